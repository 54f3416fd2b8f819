"""What came of grading a class: all that the terminal, the JSON and the report tell."""

import shlex
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from grader.classroom.downloads.student import Student
from grader.classroom.gradebooks.filling import Filling
from grader.classroom.marking.marks import Hold, Marks
from grader.classroom.marking.output import Scores
from grader.classroom.marking.overrides import TOTAL
from grader.common.errors import CourseError
from grader.course.index import Index


class Move(NamedTuple):
    student: Student
    name: str
    before: float | None
    after: float | None


@dataclass
class Outcome:
    index: Index
    folder: Path
    platform: str
    everyone: list[Marks]
    graded: int
    """How many were graded in this run. The others' results were stored."""
    earlier: dict[str, Scores]
    unused: list[str]
    notices: list[str] = field(default_factory=list)
    filling: Filling | None = None
    not_returned: list[Student] = field(default_factory=list)
    """Those who have no file in the feedback zip."""

    @property
    def exit_status(self) -> int:
        return CourseError.exit_status if self.holds else 0

    @cached_property
    def holds(self) -> dict[Hold, list[Student]]:
        found: dict[Hold, list[Student]] = {}
        for marks in self.everyone:
            for hold in dict.fromkeys(marks.holds.values()):
                found.setdefault(hold, []).append(marks.student)
        return found

    @cached_property
    def published(self) -> dict[str, Scores]:
        return {each.student.id: {**each.scores, TOTAL: each.total} for each in self.everyone}

    @cached_property
    def moves(self) -> list[Move]:
        """The marks that differ from the last run's. Totals compare only if they add up the same things."""
        moves = []
        for student in (each.student for each in self.everyone):
            before, after = self.earlier.get(student.id, {}), self.published[student.id]
            shared = [name for name in after if name in before and (name != TOTAL or before.keys() == after.keys())]
            moves += [Move(student, name, before[name], after[name]) for name in shared if before[name] != after[name]]
        return moves

    @cached_property
    def gone(self) -> list[str]:
        """The ids that an earlier run graded, and that are not in this download."""
        return [identifier for identifier in self.earlier if identifier not in self.published]

    def to_json(self) -> dict[str, Any]:
        return {
            "platform": self.platform.lower(),
            "max_score": self.everyone[0].max_score,
            "graded": self.graded,
            "students": [student_json(each) for each in self.everyone],
            "moved": [
                {"id": who.id, "name": name, "from": before, "to": after} for who, name, before, after in self.moves
            ],
            "gone": self.gone,
            "unused": self.unused,
            "notices": self.notices,
            "gradebook": self.filling and {key: value for key, value in vars(self.filling).items() if key != "content"},
        }


def student_json(marks: Marks) -> dict[str, Any]:
    return {
        "student": marks.student.name,
        "id": marks.student.id,
        "late": marks.student.late,
        "scores": marks.scores,
        "total": marks.total,
        "held": {name: hold.reason for name, hold in marks.holds.items()},
        "notes": marks.warnings + marks.notes,
        "feedback": f"feedback/{marks.student.key}.html",
    }


def remedy(hold: Hold) -> str:
    if hold.package:
        return (
            "If it is a package that you trust, install it and run the same command again. If it is a misspelling, "
            f"or a file that was not handed in, add --release {shlex.quote(hold.package)} "
            "to give the marks as they stand."
        )
    as_they_stand = f"or add --release {hold.doubt} to give the marks as they stand."
    if hold.doubt == "too-slow":
        return f"Run again with more time, as in --limit cpu_seconds=200 --limit call_seconds=10, {as_they_stand}"
    if hold.doubt:
        return f"Run the same command again, perhaps with another installation of NumPy, {as_they_stand}"
    return "Mend that and run the same command again, or set the marks in overrides.csv."
