"""What an instructor asks for, read and checked before anything is run or written."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from grader.classroom.downloads import Download, open_download
from grader.classroom.marks import QUIZ, TOTAL, Overrides, read_overrides
from grader.classroom.output import OVERRIDES, ClassState, OutputFolder
from grader.common.errors import InputError
from grader.course.course import Course
from grader.course.folder import course_folder, secrets_of
from grader.course.index import EVERYTHING
from grader.running.limits import Limits

if TYPE_CHECKING:
    from grader.classroom.quiz import QuizMarker

DEFAULT_TRACK = "lesson"


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `grade class`."""

    submissions: Path
    out: Path
    only: Sequence[str] = ()
    quiz: Sequence[str] = ()
    quiz_weight: float | None = None
    gradebook: Path | None = None
    column: str | None = None
    release: Sequence[str] = ()
    jobs: int | None = None
    seed: int | None = None
    limits: Limits = field(default_factory=Limits)
    unconfined: bool = False
    course_dir: Path | None = None


@dataclass(frozen=True)
class Assignment:
    request: Request
    course: Course
    """With its decks in the user's cache."""
    download: Download
    output: OutputFolder

    @property
    def secrets(self) -> list[Path]:
        """What no student's code may read. A folder that Python itself lies in cannot be closed to it."""
        output, submissions = self.output, self.request.submissions.resolve()
        holds_python = any(Path(each).resolve().is_relative_to(submissions) for each in (sys.prefix, sys.base_prefix))
        own = [output.results, output.feedback, *([] if holds_python else [submissions])]
        return secrets_of(self.course.folder, output.private) + own

    def quiz(self, names: Sequence[str], weight: float | None) -> "QuizMarker | None":
        if not names:
            return None
        from grader.classroom.quiz import QuizMarker

        return QuizMarker(self.course.folder, names, weight or self.course.index.max_score)

    def overrides(self, exercises: Sequence[str], quiz: "QuizMarker | None", earlier: ClassState | None) -> Overrides:
        index = self.course.index
        maxima = dict.fromkeys(exercises, index.max_score) | ({QUIZ: quiz.weight} if quiz else {})
        known = {**dict.fromkeys([*index.exercises, QUIZ]), **maxima, TOTAL: sum(maxima.values())}
        former_ids = earlier.marks if earlier else ()
        return read_overrides(self.output.root / OVERRIDES, self.download.students, former_ids, known)


@contextmanager
def open_assignment(request: Request) -> Iterator[Assignment]:
    if request.out.resolve() == request.submissions.resolve():
        raise InputError(f"{request.out} holds the submissions. Give --out a folder of its own.")
    output = OutputFolder(request.out)
    output.require_ours()
    with (
        open_full_course(request.course_dir) as course,
        open_download(request.submissions, course.index.exercises, request.out) as download,
    ):
        yield Assignment(request, course, download, output)


def open_full_course(course_dir: Path | None) -> Course:
    course = Course(course_folder(course_dir))
    if not course.has_source:
        raise InputError(
            "The student edition has only practice cases, which every student holds. "
            "Use the instructor's edition, or give --course the folder with solutions/."
        )
    return course


def chosen_exercises(course: Course, only: Sequence[str]) -> list[str]:
    return course.resolve(only or [DEFAULT_TRACK if DEFAULT_TRACK in course.index.tracks else EVERYTHING])
