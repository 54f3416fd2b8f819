"""One student's marks: what the code earned, what is held, and what the instructor has set."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from grader.classroom.downloads.student import Student
from grader.classroom.marking.output import Scores
from grader.classroom.marking.overrides import TOTAL, Override
from grader.judging.result import Doubt, ExerciseResult, Result

QUIZ = "quiz"
PLACES = 2  # Of a mark, so that the columns of grades.csv add up to its total.

DOUBTS: dict[Doubt, str] = {
    "too-slow": "The code was too slow to answer every case, and may be right.",
    "library-crash": "Python crashed, perhaps through a library or this machine.",
}


@dataclass(frozen=True)
class QuestionMarks:
    id: str
    title: str
    share: float | None
    """What the latest attempt earned, from 0 to 1. None if there was no attempt."""
    right_at_first: bool = False
    misconceptions: tuple[str, ...] = ()
    """Those of the first attempt."""
    typed: tuple[str, ...] = ()
    feedback: tuple[str, ...] = ()


@dataclass(frozen=True)
class QuizMarks:
    weight: float
    questions: tuple[QuestionMarks, ...]
    problem: str = ""
    """Why the answers could not be marked."""

    @property
    def score(self) -> float:
        return round(self.weight * sum(each.share or 0 for each in self.questions) / len(self.questions), PLACES)


@dataclass(frozen=True)
class Hold:
    """Why a mark is not given yet."""

    reason: str
    package: str = ""
    doubt: Doubt | None = None


@dataclass(frozen=True)
class Marks:
    student: Student
    result: Result
    quiz: QuizMarks | None
    overrides: dict[str, Override]
    released: Collection[str]
    unreadable: str
    handed_in: bool
    notes: list[str]
    warnings: list[str]

    @cached_property
    def earned(self) -> Scores:
        """By exercise, and `quiz`: before holds and overrides."""
        scores: Scores = {each.name: each.score for each in self.result.exercises}
        return scores | ({QUIZ: self.quiz.score} if self.quiz else {})

    @cached_property
    def holds(self) -> dict[str, Hold]:
        """An override settles a hold."""
        holds = {each.name: self.hold_on(each) for each in self.result.exercises}
        if self.quiz and self.quiz.score < self.quiz.weight and (reason := self.quiz.problem or self.unreadable):
            holds[QUIZ] = Hold(reason)
        return {name: hold for name, hold in holds.items() if hold and not self.overrides.keys() & {name, TOTAL}}

    def hold_on(self, exercise: ExerciseResult) -> Hold | None:
        problem = exercise.problem
        if exercise.score is None:
            return Hold(problem.message if problem else "The grader failed.")
        if problem and problem.package and problem.package not in self.released:
            return Hold(f"The module {problem.package} is not installed, or does not load.", problem.package)
        if problem and problem.doubt and problem.doubt not in self.released:
            return Hold(DOUBTS[problem.doubt], doubt=problem.doubt)
        return Hold(self.unreadable) if self.unreadable else None

    @cached_property
    def scores(self) -> Scores:
        """The marks that count."""
        given = {name: each.mark for name, each in self.overrides.items()}
        return {name: None if name in self.holds else given.get(name, score) for name, score in self.earned.items()}

    @cached_property
    def total(self) -> float | None:
        if TOTAL in self.overrides:
            return self.overrides[TOTAL].mark
        return None if self.holds else round(sum(score or 0.0 for score in self.scores.values()), 2 * PLACES)

    @property
    def max_score(self) -> float:
        return self.result.max_score + (self.quiz.weight if self.quiz else 0)
