"""One learner and one bank: what to ask, keeping the answers, and what to study next. It reads no input."""

import secrets
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from click import style

from grader.common.console import as_typed, warn
from grader.common.errors import InputError
from grader.common.text import counted, inert
from grader.quizzing.bank import Bank, load_bank
from grader.quizzing.display import MARGIN, SIGNS, by_topic, hanging
from grader.quizzing.history import History, QuizAttempt
from grader.quizzing.kinds.part import Mark, Part
from grader.quizzing.marking import Marking, PosedQuestion, mark, mark_part, mark_variant, variant_of
from grader.quizzing.question import Question
from grader.reports.terminal import render_next

DEFAULT_SEED = 0  # For an answer given on the command line, which must mean the same every time.
MOST_TOPICS = 3  # Advice to study more than these at once goes unread.
SECONDS_A_DAY = 86_400
SEEDS = range(1, 10_000)  # Short enough to type again after --seed.
# The short ones are commands only where they cannot be read as an answer.
SKIP, QUIT = ("skip", "s"), ("quit", "exit", "q", ":q")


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

    def _unfinished(self) -> list[Question]:
        """The opening questions until all have been answered rightly, then what is left of the next topic."""
        done = {each.question for each in self.history.attempts() if each.verdict == "correct"}
        if not done.issuperset(question.id for question in self.bank.start):
            return list(self.bank.start)
        left = by_topic(question for question in self.bank.questions.values() if question.id not in done)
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
            return [question for question in due if question in named or not names]
        return named or self._unfinished()

    def answer(self, name: str, texts: Sequence[str], seed: int | None) -> Marking:
        """Mark and keep an answer that was given without a prompt."""
        question, *others = self.bank.named(name)
        if others:
            example = f"grade quiz {question.id} --answer TEXT"
            raise InputError(f"{name} has several questions, and --answer is for one, as in: {example}")
        if len(texts) != len(question.spec.parts):
            raise InputError(
                f"{question.id} has {counted(len(question.spec.parts), 'part')}, and you gave "
                f"{counted(len(texts), 'answer')}. Give one --answer for each part, in order."
            )
        marking = mark(question, DEFAULT_SEED if seed is None else seed, texts)
        if marking.verdict != "unreadable":
            self.keep(marking)
        return marking

    def keep(self, marking: Marking) -> None:
        variant = marking.variant
        self.history.record(QuizAttempt(variant.question.id, variant.seed, marking.texts, marking.verdict, time.time()))

    def nothing_to_ask(self, *, review: bool) -> str:
        if not review:
            return as_typed("You have answered every question rightly. Keep them fresh with: grade quiz --review")
        times = [due for due in self.history.due_times(self.bank.questions).values() if due > time.time()]
        if not times:
            return as_typed("Nothing is due for review. Answer some questions first with: grade quiz")
        days = round((min(times) - time.time()) / SECONDS_A_DAY)
        return f"Nothing is due. The next review is {'in ' + counted(days, 'day') if days else 'within a day'}."

    def summary(self, answered: Sequence[Marking], asked: int) -> str:
        """The score, each question's verdict, and the commands to run next."""
        missed = [marking.variant.question for marking in answered if marking.verdict != "correct"]
        score = f"{len(answered) - len(missed)} of {len(answered)} right" if answered else "Nothing answered"
        rest = f", {asked - len(answered)} not answered" if 0 < len(answered) < asked else ""
        verdicts = "\n".join(map(_verdict_line, answered))
        advice = self._to_study(missed) if missed else self._onward([marking.variant.question for marking in answered])
        return "\n\n".join(filter(None, [style(f"{score}{rest}.", bold=True), verdicts, advice]))

    def _to_study(self, missed: Sequence[Question]) -> str:
        """The weakest topics, each with its quiz and the exercise that goes with the questions missed."""
        weakest = sorted(by_topic(missed).items(), key=lambda entry: -len(entry[1]))[:MOST_TOPICS]
        entries = (
            f"{hanging('', self.bank.topics[topic].title)}\n"
            f"{' ' * 2 * MARGIN}{' · '.join(map(as_typed, [f'grade quiz {topic}', *_exercise_for(questions)]))}"
            for topic, questions in weakest
        )
        return "\n".join(["To study:", *entries, "", render_next("grade quiz --review")])

    def _onward(self, answered: Sequence[Question]) -> str:
        """When every answer was right: the exercise that goes with it, and more questions."""
        steps = _exercise_for(answered)
        if ahead := self._unfinished():
            steps.append("grade quiz" if tuple(ahead) == self.bank.start else f"grade quiz {ahead[0].topic}")
        return render_next(*steps) if steps else ""


@dataclass(frozen=True)
class Sitting:
    """One pass through some questions. A front end shows each of `variants`, and hands in what was typed."""

    study: Study
    questions: Sequence[Question]
    seed: int | None = None
    """None draws new numbers for each question."""
    answered: list[Marking] = field(default_factory=list)

    def variants(self) -> Iterator[PosedQuestion]:
        for question in self.questions:
            yield variant_of(question, secrets.choice(SEEDS) if self.seed is None else self.seed)

    def hand_in(self, variant: PosedQuestion, texts: Sequence[str]) -> Marking:
        """Mark all the parts at once, so that a later one can follow from a wrong one. A readable answer is kept."""
        marking = mark_variant(variant, texts)
        if marking.verdict != "unreadable":
            self.study.keep(marking)
            self.answered.append(marking)
        return marking

    def summary(self) -> str:
        return self.study.summary(self.answered, len(self.questions))


def meaning_of(text: str, part: Part) -> Literal["answer", "skip", "quit"] | Mark:
    """What the learner meant by the text. If that cannot be told, the mark that says why."""
    part_mark, word = mark_part(part, text), text.strip().lower()
    if part_mark.verdict != "unreadable" and word not in ("skip", "quit"):
        return "answer"
    if word in SKIP:
        return "skip"
    return "quit" if word in QUIT else part_mark


def _exercise_for(questions: Sequence[Question]) -> list[str]:
    """The command for the exercise that most of the questions point to, if they point to any."""
    exercises = Counter(question.exercise for question in questions if question.exercise)
    return [f"grade {inert(name)}" for name, _ in exercises.most_common(1)]


def _verdict_line(marking: Marking) -> str:
    causes = style(f"  ({', '.join(marking.misconceptions)})", dim=True) if marking.misconceptions else ""
    return f"{' ' * MARGIN}{SIGNS[marking.verdict]} {inert(marking.variant.question.title)}{causes}"
