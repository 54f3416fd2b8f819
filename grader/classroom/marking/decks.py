"""The decks that an output folder keeps, so that its whole class is judged on the same cases for good."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from grader.classroom.marking.output import State
from grader.common.errors import CourseError, InputError
from grader.common.files import write_atomically
from grader.common.parallel import in_parallel
from grader.common.progress import counted_progress
from grader.course.course import Course, deck_file
from grader.course.index import INDEX_FILE

MOST_DEALERS = 4  # Starting one takes as long as dealing a deck.


def stored_course(
    cached: Course, store: Path, names: Sequence[str], seed: int, *, is_secret: bool, jobs: int
) -> Course:
    """The course with its decks in `store`. Those of a secret seed never pass through the user's cache."""
    copy_to(store, cached, INDEX_FILE)
    places = [store / cached.fingerprint, *([] if is_secret else [cached.deck_folder])]
    undealt = [name for name in names if not any((place / deck_file(name, seed)).exists() for place in places)]
    if undealt:
        deal_all(cached.folder, store if is_secret else None, undealt, seed, jobs)
    for name in () if is_secret else names:
        copy_to(store, cached, deck_file(name, seed))
    return Course(cached.folder, store)


def deal_all(folder: Path, store: Path | None, names: Sequence[str], seed: int, jobs: int) -> None:
    def deal(name: str, course: Course) -> None:
        with suppress(CourseError):  # Marking will meet it again, and hold that exercise's marks.
            course.deck(name, seed)

    with ExitStack() as stack:
        courses = [stack.enter_context(Course(folder, store)) for _ in range(min(jobs, MOST_DEALERS, len(names)))]
        advance = stack.enter_context(counted_progress("Dealing cases", len(names)))
        for _ in stack.enter_context(in_parallel(deal, names, courses)):
            advance()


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
