"""Noticing that a learner's code has been saved."""

import time
from collections.abc import Iterator
from contextlib import suppress

import watchfiles

from grader.learner.desk import Desk
from grader.running.program import Submission

QUIET_MS = 10  # A save is taken as complete after this long with no event. The library's default is five times that.
TICK_MS = 40  # How soon a key is answered.
RESCAN_SECONDS = 1  # Network drives and some containers send no events.
# An editor that saves by renaming, or by emptying the file first, leaves a gap that must not be graded.
GAP_SECONDS, LOOK_SECONDS = 0.5, 0.01


def saves(desk: Desk, known: Submission) -> Iterator[Submission | None]:
    """The code each time that it has changed, and None many times a second in between.

    An event only says when to look. The text decides, so swap files and a bare `touch` count for nothing.
    """
    scanned = time.monotonic()
    for woken in events(desk):
        if woken or time.monotonic() - scanned > RESCAN_SECONDS:
            found, scanned = settled(desk, known), time.monotonic()
            if found != known:
                known = found
                yield found
                continue
        yield None


def events(desk: Desk) -> Iterator[bool]:
    """Not recursively, because a workspace may hold a virtual environment. The rescan covers deeper folders."""
    folders = desk.workspace.root, desk.workspace.exercises
    with suppress(OSError, RuntimeError):  # The system may have no watches left to give.
        yield from map(
            bool,
            watchfiles.watch(
                *folders, step=QUIET_MS, debounce=TICK_MS, rust_timeout=TICK_MS, yield_on_timeout=True, recursive=False
            ),
        )
    while True:
        time.sleep(TICK_MS / 1000)
        yield False


def settled(desk: Desk, known: Submission) -> Submission:
    """The code, once no file is in the middle of being saved."""
    deadline = time.monotonic() + GAP_SECONDS
    found = known
    while time.monotonic() < deadline:
        with suppress(FileNotFoundError, PermissionError):
            found = desk.submission()
            if written(found) >= written(known):
                break
        time.sleep(LOOK_SECONDS)
    return found


def written(submission: Submission) -> set[str]:
    """The files that have something in them. All of a workspace's programs share their modules."""
    sources = next((each.sources for each in submission.values()), {})
    return {path for path, text in sources.items() if text and path.endswith(".py")}


def edited(before: Submission, after: Submission) -> list[str]:
    """The exercises whose own file was changed or added."""

    def text(submission: Submission, name: str) -> str | None:
        return submission[name].sources[submission[name].entry] if name in submission else None

    return [name for name in after if text(before, name) != text(after, name)]
