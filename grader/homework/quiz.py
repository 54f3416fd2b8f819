"""Marking a homework's quiz from what was typed. A learner's expected mark and a class's both come from here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grader.homework.assignment import PLACES, QuizTerms
from grader.quizzing.answers import HandedInAnswer, to_hand_in
from grader.quizzing.bank import Bank
from grader.quizzing.marking import Marking, mark
from grader.quizzing.question import Question
from grader.quizzing.study import Study

REMEMBERED_MARKINGS = 1024  # A question with no variants is answered alike by most of a class.

marked = lru_cache(REMEMBERED_MARKINGS)(mark)


@dataclass(frozen=True)
class QuestionMarks:
    question: Question
    first: Marking | None = None
    counted: Marking | None = None
    """The attempt that earns the mark. Both are None if there was no attempt."""

    @property
    def share(self) -> float | None:
        """From 0 to 1."""
        return float(self.counted.score) if self.counted else None


@dataclass(frozen=True)
class QuizMarks:
    terms: QuizTerms
    questions: tuple[QuestionMarks, ...]
    problem: str = ""
    """Why the answers could not be marked."""

    @property
    def score(self) -> float:
        return round(self.terms.points * sum(each.share or 0 for each in self.questions) / len(self.questions), PLACES)

    @property
    def answered(self) -> int:
        return sum(each.counted is not None for each in self.questions)

    @property
    def left(self) -> list[str]:
        """The ids of the questions at which another attempt could earn more."""
        may_retry = self.terms.count != "first"
        return [each.question.id for each in self.questions if each.share is None or (may_retry and each.share < 1)]


class QuizMarker:
    def __init__(self, bank: Bank, terms: QuizTerms) -> None:
        self.terms, self.questions = terms, bank.select(terms.questions)

    def mark(self, answers: Sequence[HandedInAnswer]) -> QuizMarks:
        """The answers are oldest first."""
        return QuizMarks(self.terms, tuple(self._question_marks(each, answers) for each in self.questions))

    def unmarked(self, problem: str) -> QuizMarks:
        return QuizMarks(self.terms, tuple(map(QuestionMarks, self.questions)), problem)

    def _question_marks(self, question: Question, answers: Sequence[HandedInAnswer]) -> QuestionMarks:
        own = [each for each in answers if each.question == question.id]
        first = next(_attempts(question, own), None)
        if first is None or self.terms.count == "first":
            return QuestionMarks(question, first, first)
        latest_first = _attempts(question, reversed(own))
        counted = next(latest_first) if self.terms.count == "latest" else _best_of(latest_first)
        return QuestionMarks(question, first, counted)


def homework_marks(study: Study, terms: QuizTerms) -> QuizMarks:
    """From a learner's history, as it would be handed in."""
    return QuizMarker(study.bank, terms).mark(to_hand_in(study.history.attempts()))


def _attempts(question: Question, answers: Iterable[HandedInAnswer]) -> Iterator[Marking]:
    """An answer that cannot be read is no attempt."""
    markings = (marked(question, each.seed, each.texts) for each in answers)
    return (each for each in markings if each.verdict != "unreadable")


def _best_of(attempts: Iterator[Marking]) -> Marking:
    best = next(attempts)
    while best.score < 1 and (other := next(attempts, None)):
        best = other if other.score > best.score else best
    return best
