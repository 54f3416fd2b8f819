"""Marking one student of a class, or keeping the stored result if nothing has changed."""

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from grader.classroom.marks import Marks
from grader.classroom.output import ClassState, StoredResult
from grader.classroom.overrides import Overrides
from grader.classroom.students import Student
from grader.common.errors import CourseError, InputError
from grader.course.course import Course
from grader.handins.assembling import Assembler, HandIn, reference_digests
from grader.handins.quiz_answers import answers_in
from grader.handins.unpacking import Work, open_work
from grader.homework.assignment import Assignment
from grader.judging.grading import grade_submission
from grader.judging.reference import require_passable
from grader.judging.result import Result
from grader.running.limits import Limits
from grader.running.program import Submission
from grader.running.runner import ProcessRunner

if TYPE_CHECKING:
    from grader.homework.quiz import QuizMarker, QuizMarks


@dataclass(frozen=True)
class MarkedStudent:
    marks: Marks
    hand_in: HandIn
    record: StoredResult
    """The same object as the earlier one, if that still stands."""


class Marker:
    """Any thread may use it."""

    def __init__(self, course: Course, state: ClassState, assignment: Assignment, overrides: Overrides) -> None:
        self.course, self.state, self.assignment, self.overrides = course, state, assignment, overrides
        self.limits = Limits(**state.limits)
        self.assembler = Assembler(course.index.exercises, reference_digests(course), self.limits)
        terms = [state.seed, course.fingerprint, state.exercises, {k: float(v) for k, v in state.limits.items()}]
        self.terms = json.dumps(terms).encode()
        self.quiz = None
        if assignment.quiz:
            from grader.homework.quiz import QuizMarker
            from grader.quizzing.bank import load_bank

            self.quiz = QuizMarker(load_bank(course.folder / "questions"), assignment.quiz)

    def mark(self, student: Student, runner: ProcessRunner, earlier: StoredResult | None) -> MarkedStudent:
        with open_work(student.partners_uploads or student.uploads, self.limits) as work:
            hand_in = self.assembler.assemble(work, self.state.exercises)
            quiz = quiz_marks_of(work, self.quiz)
        digest = self.digest(hand_in.submission)
        if earlier and earlier.digest == digest and _is_final(earlier.result, self.state.released):
            record = earlier
        else:
            record = StoredResult(digest, self._graded(hand_in.submission, self.state.exercises, runner))
        if not record.causes and (blamed := _blamed_and_not_set(record.result)):
            record = replace(record, causes=self._graded(hand_in.submission, blamed, runner).exercises)
        marks = Marks(
            student,
            self.assignment,
            self.assignment.weighted(record.result),
            quiz,
            self.overrides.by_student.get(student, {}),
            self.state.released,
            work.unreadable,
            work.unopened,
            handed_in=any(vars(work).values()),
            notes=student.notes + hand_in.notes + _reading_notes(record.result),
            warnings=student.warnings + (hand_in.warnings if student.uploads or student.partners_uploads else []),
            causes=record.causes,
            code=_code_digest(hand_in.submission, record.result),
        )
        return MarkedStudent(marks, hand_in, record)

    def try_reference(self, name: str, runner: ProcessRunner) -> None:
        with suppress(CourseError):  # Grading will meet it again, and hold that exercise's marks.
            require_passable(self.course, runner, name, self.state.seed)

    def _graded(self, submission: Submission, names: list[str], runner: ProcessRunner) -> Result:
        for name in submission.keys() & names:
            self.try_reference(name, runner)
        result = grade_submission(
            self.course, runner, submission, names, self.state.seed, shrinks=False, locates="unnamed"
        )
        return replace(result, seed=None)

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


def quiz_marks_of(work: Work, marker: "QuizMarker | None") -> "QuizMarks | None":
    if marker is None:
        return None
    try:
        return marker.mark(answers_in(work))
    except (InputError, CourseError) as error:
        return marker.unmarked(str(error))


def _blamed_and_not_set(result: Result) -> list[str]:
    graded = {each.name for each in result.exercises}
    return list(dict.fromkeys(name for each in result.exercises for name in each.blocked_by if name not in graded))


def _code_digest(submission: Submission, result: Result) -> str:
    """The same for two hand-ins whose started exercises differ only in blank lines and in spaces at a line's end."""
    started = [each.name for each in result.exercises if each.status not in ("missing", "not_started")]
    texts = [submission[name].sources[submission[name].entry] for name in started if name in submission]
    lines = [line.rstrip() for text in texts for line in text.split("\n") if line.strip()]
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest() if lines else ""


def _reading_notes(result: Result) -> list[str]:
    return [f"{each.name}: {each.note}" for each in result.exercises if each.note]


def _is_final(result: Result, released: Collection[str]) -> bool:
    """A package may have been installed since, or the machine's or the grader's fault mended."""
    problems = [each.problem for each in result.exercises if each.problem]
    is_in_doubt = any(each.package or (each.doubt and each.doubt not in released) for each in problems)
    return result.score is not None and not is_in_doubt
