"""Completing the names of exercises, questions and labs in a shell. It is imported only then."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from grader.common.errors import GradeError
from grader.common.text import inert
from grader.course.course import Course
from grader.course.index import EVERYTHING
from grader.course.location import course_folder
from grader.learner.settings import chosen_course


def teach_names(command: click.Command) -> None:
    """An argument is completed according to what its usage line calls it."""
    for parameter in command.params:
        usage = parameter.metavar or ""
        if "EXERCISE" in usage:
            parameter.shell_complete = partial(exercises, with_tracks="..." in usage)  # type: ignore[method-assign]
        elif "TOPIC" in usage:
            parameter.shell_complete = questions  # type: ignore[method-assign]
        elif "LAB" in usage:
            parameter.shell_complete = labs  # type: ignore[method-assign]


def exercises(ctx: click.Context, incomplete: str, *, with_tracks: bool = True) -> list[CompletionItem]:
    names: dict[str, str] = {}
    # A message would land in the middle of the line being typed. The command itself will give it.
    with suppress(GradeError, OSError), Course(folder_of(ctx)) as course:
        names = {name: exercise.summary for name, exercise in course.index.exercises.items()}
        if with_tracks:
            names |= dict.fromkeys(course.index.tracks, "A track.") | {EVERYTHING: "Every exercise."}
    return matching(names, incomplete)


def questions(ctx: click.Context, incomplete: str) -> list[CompletionItem]:
    from grader.quizzing.bank import load_bank

    names: dict[str, str] = {}
    with suppress(GradeError, OSError):
        bank = load_bank(folder_of(ctx) / "questions")
        names = {name: each.title for group in (bank.topics, bank.questions) for name, each in group.items()}
    return matching(names, incomplete)


def labs(ctx: click.Context, incomplete: str) -> list[CompletionItem]:
    from grader.labs.shelf import Shelf

    names: dict[str, str] = {}
    with suppress(GradeError, OSError):
        names = Shelf(folder_of(ctx)).summaries()
    return matching(names, incomplete)


def folder_of(ctx: click.Context) -> Path:
    return course_folder(ctx.params.get("course_dir") or chosen_course())


def matching(names: dict[str, str], typed: str) -> list[CompletionItem]:
    return [CompletionItem(name, help=inert(about)) for name, about in names.items() if name.startswith(typed)]
