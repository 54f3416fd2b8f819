"""Saying on standard error how far a long job has got."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Protocol

from grader.common.console import say
from grader.common.text import inert

LOGGED_STEPS = 4  # A log gets a line for each quarter of a stage, where a terminal gets a bar.
REDRAWS_A_SECOND = 4  # Drawing takes the interpreter from the work that it shows.


class Progress(Protocol):
    def __call__(self, stage: str, done: float | None = None) -> None:
        """Name the work in hand, with the share of it that is done if that is known."""


@contextmanager
def shown_progress(*, logged: bool = False) -> Iterator[Progress]:
    """A bar that vanishes afterwards. Where there is no terminal: plain lines if `logged`, and else nothing."""
    if not sys.stderr.isatty():
        yield _Log() if logged else lambda stage, done=None: None
        return

    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=REDRAWS_A_SECOND,
    ) as bar:

        def show(stage: str, done: float | None = None) -> None:
            if [task.description for task in bar.tasks] != [inert(stage)]:
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(inert(stage), total=None if done is None else 1)
            bar.update(bar.task_ids[0], completed=done)

        yield show


@contextmanager
def counted_progress(stage: str, total: int) -> Iterator[Callable[[], None]]:
    """The bar for one stage of so many steps. It gives a function to call after each, from any thread."""
    steps = count(1)
    with shown_progress() as progress:
        progress(stage, 0)
        yield lambda: progress(stage, next(steps) / total)


class _Log:
    def __init__(self) -> None:
        self.last = ""

    def __call__(self, stage: str, done: float | None = None) -> None:
        steps = int((done or 0) * LOGGED_STEPS)
        line = inert(stage) + (f" {steps / LOGGED_STEPS:.0%}" if steps else "")
        if line != self.last:
            say(line, err=True)
        self.last = line
