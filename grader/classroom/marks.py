"""One student's marks: what the work earned, what is held, and what the instructor's overrides make of it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from grader.classroom.holds import DOUBTS, Hold, missing_package, not_marked_yet, unopened_archive
from grader.classroom.output import Scores
from grader.classroom.overrides import Override, is_set, overridden
from grader.classroom.students import Student
from grader.homework.assignment import BONUS, PLACES, QUIZ, TOTAL, Assignment
from grader.judging.result import ExerciseResult, Result

if TYPE_CHECKING:
    from grader.homework.quiz import QuizMarks


@dataclass(frozen=True)
class Marks:
    student: Student
    assignment: Assignment
    result: Result
    """In the assignment's points."""
    quiz: "QuizMarks | None" = None
    overrides: dict[str, list[Override]] = field(default_factory=dict)
    released: Collection[str] = ()
    unreadable: str = ""
    unopened: str = ""
    """As in `Work`."""
    handed_in: bool = True
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    causes: tuple[ExerciseResult, ...] = ()
    """The exercises that are not set, and whose mistakes show in some that are."""
    code: str = ""
    """A digest of the code for the exercises that are set. Empty if none of them was started."""

    @cached_property
    def earned(self) -> Scores:
        """By item: before holds and overrides."""
        scores: Scores = {each.name: each.score for each in self.result.exercises}
        return scores | ({QUIZ: self.quiz.score} if self.quiz else {}) | dict.fromkeys(self.assignment.by_hand, 0.0)

    @cached_property
    def holds(self) -> dict[str, Hold]:
        """A mark that the instructor sets is no longer held."""
        if is_set(self.overrides.get(TOTAL, ())):
            return {}
        holds = {}
        for name in self.earned:
            standing = [each for each in self._doubts_on(name) if each.release not in self.released]
            if standing and not is_set(self.overrides.get(name, ())):
                holds[name] = standing[0]
        return holds

    def _doubts_on(self, name: str) -> list[Hold]:
        if name in self.assignment.by_hand:
            return [not_marked_yet(name)] if self.handed_in else []
        doubts = [self.student.hold]
        is_full = self.earned[name] == self.assignment.points[name]
        if exercise := next((each for each in self.result.exercises if each.name == name), None):
            problem = exercise.problem
            if exercise.score is None:
                doubts.append(Hold(problem.message if problem else "The grader failed."))
            if problem and problem.package:
                doubts.append(missing_package(problem.package))
            if problem and problem.doubt:
                doubts.append(DOUBTS[problem.doubt])
        elif self.quiz and self.quiz.problem:
            doubts.append(Hold(self.quiz.problem))
        if self.unreadable and (exercise or not is_full):
            doubts.append(Hold(self.unreadable))
        if self.unopened and not is_full:
            doubts.append(unopened_archive(self.unopened))
        return list(filter(None, doubts))

    @cached_property
    def scores(self) -> Scores:
        """The marks that count, by item."""
        points = self.assignment.points
        return {
            name: None if name in self.holds else overridden(score, points[name], self.overrides.get(name, ()))
            for name, score in self.earned.items()
        }

    @cached_property
    def bonus(self) -> float:
        """A percentage is of the assignment's points."""
        lines = self.overrides.get(BONUS, ())
        return round(sum(each.points + self.max_score * each.percent / 100 for each in lines), PLACES)

    @cached_property
    def total(self) -> float | None:
        """Only a bonus takes it over the maximum."""
        added = None if self.holds else round(sum(score or 0.0 for score in self.scores.values()), 2 * PLACES)
        total = overridden(added, self.max_score, self.overrides.get(TOTAL, ()))
        return None if total is None else round(total + self.bonus, 2 * PLACES)

    @property
    def max_score(self) -> float:
        return self.assignment.max_score

    def is_short(self, name: str) -> bool:
        """Whether the item has a mark, and that is less than it is worth."""
        score = self.scores[name]
        return score is not None and score < self.assignment.points[name]

    def standing(self, name: str) -> Literal["good", "part", "bad", "none", "held"]:
        score = self.scores[name]
        if score is None:
            return "held"
        if score:
            return "part" if self.is_short(name) else "good"
        untried = [each.name for each in self.result.exercises if each.status in ("missing", "not_started")]
        untried += [QUIZ] if self.quiz and not self.quiz.answered else []
        return "none" if name in untried or not self.handed_in else "bad"
