"""An exercise's task as text for a terminal."""

import textwrap

from click import style

from grader.common.console import wrapped
from grader.common.invocation import as_typed
from grader.common.text import inert
from grader.course.index import Exercise


def render_idea(exercise: Exercise) -> str:
    """A paragraph is filled to the window, unless it is indented: then it is a table or a formula."""
    paragraphs = inert(exercise.idea).split("\n\n")
    return "\n\n".join(each if each.startswith(" ") else wrapped(each) for each in paragraphs)


def render_task(exercise: Exercise) -> str:
    return f"{style(exercise.signature, bold=True)}\n\n{textwrap.indent(inert(exercise.task), '    ')}"


def render_next(*steps: str) -> str:
    return f"{style('Next:', bold=True)} {' · '.join(map(as_typed, steps))}"
