"""`check`, `hint` and `quiz`."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from click import style

from grader.common.console import say
from grader.common.errors import GradeError, InputError
from grader.common.text import clipped, counted, inert
from grader.course.course import Course
from grader.course.folder import course_folder, secrets_of
from grader.judging.grading import grade_submission
from grader.learner.progress import LearnerProgress, next_hint
from grader.learner.session import chosen_course, chosen_limits
from grader.learner.workspace import find_workspace, state_folder
from grader.notebook.capture import NotebookSession, ipython
from grader.notebook.display import Answered, Checked, publish, show_hints
from grader.quizzing.answers import ANSWERS_MIME, answers_json, as_answer
from grader.quizzing.display import render_answered
from grader.quizzing.prompt import run_quiz
from grader.quizzing.study import Study
from grader.running.runner import ProcessRunner

Function = Callable[..., Any]

LONGEST_ECHO = 40

# It lasts as long as the session and is never saved: a cell's function is not the workspace's file.
progress = LearnerProgress(Path(os.devnull))

TRANSLATION = 'In Python, `grade quiz TOPIC` is quiz("TOPIC"), and `grade quiz --review` is quiz(review=True).'


def check(function: Function | str, name: str | None = None, *, seed: int | None = None) -> Checked:
    """Check a function as `grade` does, show the result, and return it.

        check(NAME)               a function that is named after its exercise
        check(attempt, "NAME")    any other function
        check("all")              by name: an exercise, a track, or all

    The function runs in another process, so an endless loop in it does no harm here.
    """
    namespace = getattr(function, "__globals__", None) or sys._getframe(1).f_globals
    with _brief_errors():
        folder = course_folder(chosen_course())
        with ProcessRunner(secrets_of(folder), chosen_limits()) as runner, Course(folder) as course:
            session = NotebookSession(namespace, course.index.exercises, runner.limits)
            if isinstance(function, str):
                session.add_named(names := course.resolve([function]))
            else:
                names = [course.exercise(name).name if name else _exercise_of(function, namespace, course)]
                session.add(names[0], _required_function(function))
            session.add_helpers(list(course.index.exercises))
            result = grade_submission(course, runner, session.submission, names, course.choose_seed(_valid(seed)))
    progress.note(result.exercises, session.submission)
    progress.current = next((each.name for each in result.exercises if not each.passed), None)
    return Checked(result.seed, tuple(map(session.located, result.exercises)), result.guards).shown()


def hint(exercise: Function | str | None = None) -> None:
    """Show one more hint, starting from the mistake that `check` last saw.

    hint()          for the exercise last checked
    hint("NAME")
    """
    with _brief_errors(), Course(course_folder(chosen_course())) as course:
        if exercise is None and (exercise := progress.next_of(list(course.index.exercises))) is None:
            raise InputError('Every exercise has passed. Name the one that you mean, as in hint("NAME").')
        name = exercise if isinstance(exercise, str) else _exercise_of(exercise, sys._getframe(1).f_globals, course)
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

    with _brief_errors():
        return _take_quiz(course_folder(chosen_course()), list(map(str, names)), answer, review, _valid(seed))


def _exercise_of(function: object, namespace: Mapping[str, Any], course: Course) -> str:
    """By the variable that holds it, which a lambda has too, or else by its own name."""
    own = getattr(_required_function(function), "__name__", "")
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


def _required_function(function: object) -> object:
    if not callable(function):
        given = clipped(repr(function), LONGEST_ECHO)
        raise InputError(
            f"Give the function itself, with no brackets after its name; this is {given}. "
            "If a variable has taken its name, rename the variable and run the function's cell again."
        )
    return function


def _valid(seed: int | None) -> int | None:
    if seed is not None and not (type(seed) is int and seed >= 0):
        raise InputError("seed must be a whole number, 0 or more.")
    return seed


@contextmanager
def _brief_errors() -> Iterator[None]:
    """IPython shows an exception's own `_render_traceback_` in place of our frames."""
    try:
        yield
    except GradeError as error:
        lines = [f"Error: {inert(str(error))}"]
        vars(error)["_render_traceback_"] = lambda: lines
        raise


def _take_quiz(course: Path, names: list[str], answer: object, review: bool, seed: int | None) -> Answered:
    folders = course / "questions", state_folder(find_workspace())
    study = Study.open(*folders)
    if answer is not None and (review or len(names) != 1):
        raise InputError('An answer goes with one question and no review, as in quiz("ID", answer="3/4").')
    try:
        if answer is None:
            answered = run_quiz(*folders, names, review=review, seed=seed)
            say(style(TRANSLATION, dim=True))
        else:
            answered = [study.answer(names[0], _texts_of(answer), seed)]
            say(render_answered(answered[0]))
    finally:
        _keep_in_output(study)
    verdicts = Answered({marking.variant.question.id: marking.verdict for marking in answered})
    verdicts.mark_shown()
    return verdicts


def _texts_of(answer: object) -> list[str]:
    return [str(each) for each in answer] if isinstance(answer, list | tuple) else [str(answer)]


def _keep_in_output(study: Study) -> None:
    """All the attempts so far, because running a cell again throws its old output away."""
    if hasattr(ipython(), "kernel"):
        answers = [as_answer(each) for each in study.history.attempts() if each.question in study.bank.questions]
        if questions := {each.question for each in answers}:
            note = f"This output holds your answers to {counted(len(questions), 'question')}. Keep it to hand them in."
            publish({"text/plain": note, ANSWERS_MIME: answers_json(answers)})
