"""One learner and one bank: what to ask, and keeping the answers. It reads no input."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path

from grader.common.console import warn
from grader.common.errors import InputError
from grader.common.text import counted
from grader.quizzing.bank import EVERYTHING, Bank, Topic, load_bank
from grader.quizzing.history import History, QuizAttempt
from grader.quizzing.marking import Marking, PosedQuestion, mark_variant, variant_of
from grader.quizzing.question import Question, by_topic, shuffled

DEFAULT_SEED = 0  # For an answer given on the command line, which must mean the same every time.
SECONDS_A_DAY = 86_400


@dataclass(frozen=True)
class Study:
    bank: Bank
    history: History

    @classmethod
    def open(cls, questions_folder: Path, state_folder: Path) -> "Study":
        return cls(load_bank(questions_folder), History(state_folder, warn))

    def verdicts(self) -> dict[str, str]:
        """The verdict on each question's latest attempt."""
        return {attempt.question: attempt.verdict for attempt in self.history.attempts()}

    def unfinished(self) -> list[Question]:
        """The opening questions until all have been answered rightly, then what is left of the next topic."""
        done = {each.question for each in self.history.attempts() if each.verdict == "correct"}
        if not done.issuperset(question.id for question in self.bank.start):
            return list(self.bank.start)
        left = by_topic(question for question in self.bank.named(EVERYTHING) if question.id not in done)
        return next(iter(left.values()), [])

    def due(self) -> list[Question]:
        """What is due for review, the longest due first."""
        times, now = self.history.due_times(self.bank.questions), time.time()
        return [self.bank.questions[name] for name, due in times.items() if due <= now]

    def to_ask(self, names: Sequence[str], *, review: bool) -> list[Question]:
        """The named questions and topics, or with no names those that come next. In a review, only what is due."""
        named = self.bank.select(names)
        due = self.due()  # This also finds a history that cannot be used, before any answer could be lost to it.
        if review:
            within = self.bank.with_stand_ins(named)
            return [question for question in due if question in within or not names]
        return named or self.unfinished()

    def for_exam(self, names: Sequence[str], length: int, seed: int | None) -> list[Question]:
        """A question from each topic in turn, the weakest topic first, and in a topic what was missed first."""
        self.due()  # As in `to_ask`.
        latest = {self.bank.original_of(each.question): each.verdict for each in self.history.attempts()}

        def mastery(question: Question) -> int:
            return {"correct": 2, None: 1}.get(latest.get(question.id), 0)

        def strength(questions: list[Question]) -> Fraction:
            """The share that is right, with one right and one wrong added, so that an untried topic has 1/2."""
            tried = [latest[each.id] for each in questions if each.id in latest]
            return Fraction(tried.count("correct") + 1, len(tried) + 2)

        mixed = shuffled(self.bank.select(names or [EVERYTHING]), secrets.token_hex() if seed is None else seed)
        topics = [sorted(each, key=mastery) for each in sorted(by_topic(mixed).values(), key=strength)]
        in_turn = (question for turn in zip_longest(*topics) for question in turn if question)
        return list(dict.fromkeys(map(self.bank.with_new_numbers, in_turn)))[:length]

    def has_begun(self, topic: Topic) -> bool:
        return not self.verdicts().keys().isdisjoint(question.id for question in topic.questions)

    def first_texts(self, variant: PosedQuestion) -> tuple[str, ...] | None:
        """Of the first attempt at this question with this seed, if there is one."""
        same = (variant.question.id, variant.seed)
        return next((each.texts for each in self.history.attempts() if (each.question, each.seed) == same), None)

    def variant_for(self, name: str, texts: Sequence[str], seed: int | None) -> PosedQuestion:
        """The one question that texts given without a prompt are meant for."""
        question, *others = self.bank.named(name)
        if others:
            example = f"grade quiz {question.id} --answer TEXT"
            raise InputError(f"{name} has several questions, and --answer is for one, as in: {example}")
        if len(texts) != len(question.spec.parts):
            raise InputError(
                f"{question.id} has {counted(len(question.spec.parts), 'part')}, and you gave "
                f"{counted(len(texts), 'answer')}. Give one --answer for each part, in order."
            )
        return variant_of(question, DEFAULT_SEED if seed is None else seed)

    def answer(self, name: str, texts: Sequence[str], seed: int | None) -> Marking:
        """Mark and keep an answer that was given without a prompt."""
        marking = mark_variant(self.variant_for(name, texts, seed), texts)
        if marking.verdict != "unreadable":
            self.keep(marking)
        return marking

    def keep(self, marking: Marking) -> None:
        variant = marking.variant
        self.history.record(QuizAttempt(variant.question.id, variant.seed, marking.texts, marking.verdict, time.time()))

    def days_to_review(self) -> int | None:
        """Until the next question falls due. None if no review lies ahead."""
        times = [due for due in self.history.due_times(self.bank.questions).values() if due > time.time()]
        return round((min(times) - time.time()) / SECONDS_A_DAY) if times else None
