"""`check`, `hint` and `quiz`."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from grader.common.errors import GradeError, InputError
from grader.common.text import clipped, inert
from grader.course.course import Course, secrets_of
from grader.course.location import course_folder
from grader.judging.grading import grade_submission
from grader.learner.hints import next_hint
from grader.learner.progress import Progress
from grader.learner.settings import chosen_course, chosen_limits
from grader.notebook.display import Answered, Checked, show_hints
from grader.notebook.session import Session
from grader.running.runner import Runner

Function = Callable[..., Any]

LONGEST_ECHO = 40

# It lasts as long as the session and is never saved: a cell's function is not the workspace's file.
progress = Progress(Path(os.devnull))


def check(function: Function | str, name: str | None = None, *, seed: int | None = None) -> Checked:
    """Check a function as `grade` does, show the result, and return it.

        check(NAME)               a function that is named after its exercise
        check(attempt, "NAME")    any other function
        check("all")              by name: an exercise, a track, or all

    The function runs in another process, so an endless loop in it does no harm here.
    """
    namespace = getattr(function, "__globals__", None) or sys._getframe(1).f_globals
    with brief_errors():
        folder = course_folder(chosen_course())
        with Runner(secrets_of(folder), chosen_limits()) as runner, Course(folder) as course:
            session = Session(namespace, course.index.exercises, runner.limits)
            if isinstance(function, str):
                session.add_named(names := course.resolve([function]))
            else:
                names = [course.exercise(name).name if name else exercise_of(function, namespace, course)]
                session.add(names[0], required_function(function))
            session.add_helpers(list(course.index.exercises))
            result = grade_submission(course, runner, session.submission, names, course.choose_seed(valid(seed)))
    progress.note(result.exercises, session.submission)
    progress.current = next((each.name for each in result.exercises if not each.passed), None)
    return Checked(result.seed, tuple(map(session.located, result.exercises)), result.guards).shown()


def hint(exercise: Function | str | None = None) -> None:
    """Show one more hint, starting from the mistake that `check` last saw.

    hint()          for the exercise last checked
    hint("NAME")
    """
    with brief_errors(), Course(course_folder(chosen_course())) as course:
        if exercise is None and (exercise := progress.next_of(list(course.index.exercises))) is None:
            raise InputError('Every exercise has passed. Name the one that you mean, as in hint("NAME").')
        name = exercise if isinstance(exercise, str) else exercise_of(exercise, sys._getframe(1).f_globals, course)
        chosen = course.exercise(name)
    show_hints(chosen.name, next_hint(chosen, progress.of(chosen.name)))


def quiz(
    *names: str,
    answer: str | float | Sequence[str | float] | None = None,
    review: bool = False,
    seed: int | None = None,
) -> Answered:
    """Ask questions as `grade quiz` does, and return the verdict on each one answered.

        quiz()                       the opening questions, and later the next topic
        quiz("TOPIC")                topics, or questions by their ids
        quiz(review=True)            what is due
        quiz("ID", answer="3/4")     mark without asking; a list has one answer a part

    In a notebook the answers are also kept in the cell's output, so they are handed in with it.
    """
    from grader.notebook.quizzes import run

    with brief_errors():
        return run(course_folder(chosen_course()), list(map(str, names)), answer, review, valid(seed))


def exercise_of(function: object, namespace: Mapping[str, Any], course: Course) -> str:
    """By the variable that holds it, which a lambda has too, or else by its own name."""
    own = getattr(required_function(function), "__name__", "")
    held = [name for name in course.index.exercises if namespace.get(name) is function]
    if held and own not in held:
        return held[0]
    try:
        return course.exercise(own).name
    except InputError:
        exercises = ", ".join(course.index.exercises)
        raise InputError(
            f'{own or "This function"} is not named after an exercise. Say which it is, as in check(function, "NAME"). '
            f"The exercises are: {exercises}."
        ) from None


def required_function(function: object) -> object:
    if not callable(function):
        given = clipped(repr(function), LONGEST_ECHO)
        raise InputError(
            f"Give the function itself, with no brackets after its name; this is {given}. "
            "If a variable has taken its name, rename the variable and run the function's cell again."
        )
    return function


def valid(seed: int | None) -> int | None:
    if seed is not None and not (type(seed) is int and seed >= 0):
        raise InputError("seed must be a whole number, 0 or more.")
    return seed


@contextmanager
def brief_errors() -> Iterator[None]:
    """IPython shows an exception's own `_render_traceback_` in place of our frames."""
    try:
        yield
    except GradeError as error:
        lines = [f"Error: {inert(str(error))}"]
        vars(error)["_render_traceback_"] = lambda: lines
        raise
