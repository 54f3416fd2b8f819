"""The decks that an output folder keeps, so that its whole class is judged on the same cases for good."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from grader.classroom.marking.output import State
from grader.common.errors import CourseError, InputError
from grader.common.files import write_atomically
from grader.common.progress import counted_progress
from grader.course.course import Course, deck_file
from grader.course.index import INDEX_FILE


def stored_course(cached: Course, store: Path, names: Sequence[str], seed: int, *, is_secret: bool) -> Course:
    """The course with its decks in `store`. Those of a secret seed never pass through the user's cache."""
    copy_to(store, cached, INDEX_FILE)
    course = Course(cached.folder, store)
    undealt = [name for name in names if not (course.deck_folder / deck_file(name, seed)).exists()]
    try:
        with counted_progress("Dealing cases", len(undealt)) as advance:
            for name in undealt:
                with suppress(CourseError):  # It will hold that exercise's marks.
                    if not is_secret:
                        if not (cached.deck_folder / deck_file(name, seed)).exists():
                            cached.deck(name, seed)
                        copy_to(store, cached, deck_file(name, seed))
                    course.deck(name, seed)
                advance()
    except BaseException:
        course.close()
        raise
    return course


def course_as_graded(current: Course, store: Path, state: State) -> Course:
    """With the decks of the latest run, even if the course or the grader has changed since."""
    if state.course != current.fingerprint:
        for name in (INDEX_FILE, *(deck_file(exercise, state.seed) for exercise in state.exercises)):
            if not (store / state.course / name).is_file():
                raise InputError(
                    f"{store / state.course} lacks some of the cases that the class was graded on, and the course or "
                    "the grader has changed, so a replay would not be exact. Restore it, or grade the class again."
                )
    return Course(current.folder, store, as_of=state.course)


def copy_to(store: Path, cached: Course, name: str) -> None:
    source, target = cached.deck_folder / name, store / cached.fingerprint / name
    if source.is_file() and not target.exists():
        write_atomically(target, source.read_bytes())
