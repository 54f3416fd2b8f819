"""Marking one student of a class, or keeping the stored result if nothing has changed."""

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from grader.classroom.downloads import Student
from grader.classroom.marks import Marks, Overrides
from grader.classroom.output import ClassState, StoredResult
from grader.common.errors import CourseError
from grader.course.course import Course
from grader.handins.assembling import Assembler, HandIn, reference_digests
from grader.handins.unpacking import open_work
from grader.judging.grading import grade_submission
from grader.judging.reference import require_passable
from grader.judging.result import Result
from grader.running.limits import Limits
from grader.running.program import Submission
from grader.running.runner import ProcessRunner

if TYPE_CHECKING:
    from grader.classroom.quiz import QuizMarker


@dataclass(frozen=True)
class MarkedStudent:
    marks: Marks
    hand_in: HandIn
    record: StoredResult
    """The same object as the earlier one, if that still stands."""


class Marker:
    """Any thread may use it."""

    def __init__(self, course: Course, state: ClassState, overrides: Overrides, quiz: "QuizMarker | None") -> None:
        self.course, self.state, self.overrides, self.quiz = course, state, overrides, quiz
        self.limits = Limits(**state.limits)
        self.assembler = Assembler(course.index.exercises, reference_digests(course), self.limits)
        terms = [state.seed, course.fingerprint, state.exercises, {k: float(v) for k, v in state.limits.items()}]
        self.terms = json.dumps(terms).encode()

    def mark(self, student: Student, runner: ProcessRunner, earlier: StoredResult | None) -> MarkedStudent:
        with open_work(student.uploads, self.limits) as work:
            hand_in = self.assembler.assemble(work, self.state.exercises)
            quiz = self.quiz.mark(work) if self.quiz else None
        digest = self.digest(hand_in.submission)
        if earlier and earlier.digest == digest and _is_final(earlier.result, self.state.released):
            record = earlier
        else:
            names, seed = self.state.exercises, self.state.seed
            for name in hand_in.submission.keys() & names:
                with suppress(CourseError):  # Grading will meet it again, and hold that exercise's marks.
                    require_passable(self.course, runner, name, seed)
            result = grade_submission(self.course, runner, hand_in.submission, names, seed, shrinks=False)
            record = StoredResult(digest, replace(result, seed=None))
        marks = Marks(
            student,
            record.result,
            quiz,
            self.overrides.by_student.get(student.id, {}),
            self.state.released,
            work.unreadable,
            handed_in=any(vars(work).values()),
            notes=student.notes + hand_in.notes + _reading_notes(record.result),
            warnings=hand_in.warnings,
        )
        return MarkedStudent(marks, hand_in, record)

    def digest(self, submission: Submission) -> str:
        """Of the code as it will run, so that a new date on a file or a notebook's new plot changes nothing."""
        texts: dict[str, int] = {}  # The programs share most of their files.
        layout = [
            [
                name,
                program.entry,
                sorted(program.aliases.items()),
                [(path, texts.setdefault(text, len(texts))) for path, text in sorted(program.sources.items())],
            ]
            + ([program.note] if program.note else [])
            for name, first in submission.items()
            for program in (first, *first.alternatives)
        ]
        data = next(iter(submission.values())).data if submission else {}
        files = [(path, hashlib.sha256(content).hexdigest()) for path, content in sorted(data.items())]
        return hashlib.sha256(self.terms + json.dumps([layout, list(texts), files]).encode()).hexdigest()


def _reading_notes(result: Result) -> list[str]:
    return [f"{each.name}: {each.note}" for each in result.exercises if each.note]


def _is_final(result: Result, released: Collection[str]) -> bool:
    """A package may have been installed since, or the machine's or the grader's fault mended."""
    problems = [each.problem for each in result.exercises if each.problem]
    is_in_doubt = any(each.package or (each.doubt and each.doubt not in released) for each in problems)
    return result.score is not None and not is_in_doubt
