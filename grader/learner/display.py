"""What the learner's commands show: lists, hints, lessons and references."""

import ast
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import replace

from click import style, unstyle

from grader.common.console import aligned, as_typed, wrapped
from grader.common.python import parse
from grader.common.text import clipped, counted, inert
from grader.course.course import simplified
from grader.course.index import Exercise
from grader.homework.expected import ExpectedMark, render_expected, render_heading
from grader.learner.progress import Hints, Standing
from grader.reports.terminal import (
    STATUS_WORDS,
    counted_points,
    fraction,
    mark_of,
    render_idea,
    render_next,
    render_task,
)

BAR_WIDTH = 20
TASK_MARGIN = 4
SHORTEST_LINE = 20


def render_passed(rows: Sequence[Standing]) -> str:
    passed = sum(row.status == "passed" for row in rows)
    filled = BAR_WIDTH * passed // max(len(rows), 1)
    bar = style("█" * filled, fg="green") + style("░" * (BAR_WIDTH - filled), dim=True)
    return f"{bar}  {passed} of {len(rows)} passed"


def state_of(row: Standing) -> str:
    """A few words on an exercise."""
    if row.status == "started":
        return "edited, not graded yet"
    if row.status == "failed":
        return f"{fraction(row.score, row.max_score)}  {inert(', '.join(row.mistakes))}".rstrip()
    return STATUS_WORDS.get(row.status, "")


def render_homework(rows: Sequence[Standing], expected: ExpectedMark) -> str:
    _, _, exercises = render_list(rows, with_marks=True, with_worth=True).partition("\n")
    return f"{render_heading(expected.assignment)}\n{exercises}\n\n{render_expected(expected)}"


def render_list(rows: Sequence[Standing], *, with_marks: bool, with_worth: bool = False) -> str:
    """Each exercise on one line, under its track."""

    def cells(row: Standing) -> list[str]:
        graded = row.status not in ("not_started", "missing", "started")
        score = fraction(row.score, row.max_score) if graded else "edited" if row.status == "started" else ""
        if with_worth and not graded:
            score = ", ".join(filter(None, [counted_points(row.max_score), score]))
        return [f"{mark_of(row.status)} {row.name}", score] if with_marks else [row.name]

    # The last cell makes every line as long as the longest, and its summary then takes that cell's place.
    heads = [line[:-1] for line in aligned([[*cells(row), "|"] for row in rows], 2).splitlines()]
    lines: list[str] = []
    for place, (row, head) in enumerate(zip(rows, heads, strict=True)):
        if place == 0 or rows[place - 1].track != row.track:
            lines.append(style(inert(row.track), bold=True))
        room = max(SHORTEST_LINE, _window().columns - len(unstyle(head)) - 1)
        lines.append(head + clipped(inert(row.summary), room))
    return "\n".join(lines)


def render_hints(hints: Hints) -> str:
    """The earlier ones are dimmed."""
    if not hints.given:
        return "  This exercise has no hints."
    return "\n".join(
        style(f"  {number}. {_hint_text(inert(hint))}", dim=number < len(hints.given))
        for number, hint in enumerate(hints.given, 1)
    ).rstrip()


def _hint_text(hint: str) -> str:
    """An indented paragraph at its end is code, and is kept as it is."""
    prose, gap, code = hint.partition("\n\n    ")
    return wrapped(as_typed(prose), 5).lstrip() + textwrap.indent(gap + code, " " * 5) + ("\n" if code else "")


def render_hint_screen(name: str, hints: Hints, *, has_solution: bool) -> str:
    if hints.remaining:
        further = f"grade hint {name} ({counted(hints.remaining, 'hint')} left)"
    else:
        further = f"grade {'solution' if has_solution else 'show'} {name}"
    return "\n\n".join((style(name, bold=True), render_hints(hints), render_next(f"grade {name}", further)))


def render_lesson(exercise: Exercise, rest: str, spare_lines: int | None) -> str:
    """The idea, then as much of the task as fits the window with some lines to spare; all of it if None.

    `rest` says where the whole task is.
    """
    paragraphs = [_refilled(each) for each in exercise.task.split("\n\n")]
    for kept in range(len(paragraphs), 0, -1):
        task = render_task(replace(exercise, task="\n\n".join(paragraphs[:kept])))
        pointer = style(wrapped(rest, 4), dim=True) if kept < len(paragraphs) else ""
        text = "\n\n".join(filter(None, (render_idea(exercise), task, pointer)))
        if spare_lines is None or height(text) + spare_lines <= _window().lines:
            break
    return text


def _refilled(paragraph: str) -> str:
    """A task's prose or list, filled anew if the window would break its lines. Formulas and examples stay."""
    width = _window().columns - TASK_MARGIN - 1
    if paragraph.startswith((" ", ">>>")) or max(map(len, paragraph.split("\n"))) <= width:
        return paragraph
    items = (" ".join(each.split()) for each in re.split(r"\n(?=- )", paragraph))
    return "\n".join(
        textwrap.fill(each, max(width, SHORTEST_LINE), subsequent_indent="  " if each.startswith("- ") else "")
        for each in items
    )


def _window() -> os.terminal_size:
    """A pipe or a file has room for anything."""
    return shutil.get_terminal_size() if sys.stdout.isatty() else os.terminal_size((sys.maxsize, sys.maxsize))


def height(text: str) -> int:
    return sum(max(len(line) - 1, 0) // _window().columns + 1 for line in unstyle(text).split("\n"))


def without_task(source: str, name: str) -> str:
    """A reference without its docstring, which is the task that the learner has already read."""
    lines, module = source.split("\n"), parse(source)
    for node in module.body if module else ():
        if (
            isinstance(node, ast.FunctionDef | ast.ClassDef)
            and simplified(node.name) == simplified(name)
            and ast.get_docstring(node)
        ):
            task = node.body[0]
            del lines[task.lineno - 1 : task.end_lineno]
            break
    return "\n".join(lines)


def highlighted(source: str) -> str:
    """In the terminal's own colours, with every line as it is, so that it can be copied."""
    text = inert(source).rstrip("\n")
    if not sys.stdout.isatty():
        return text
    from rich.console import Console
    from rich.syntax import Syntax

    console = Console(color_system="standard", legacy_windows=False)
    with console.capture() as captured:
        console.print(Syntax(text, "python", theme="ansi_dark").highlight(text), soft_wrap=True)
    return captured.get().rstrip("\n")
