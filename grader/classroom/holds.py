"""Why a mark is not given yet, and what the instructor can do about it."""

import shlex
from dataclasses import dataclass

from grader.judging.result import Doubt

MEND_OR_OVERRIDE = "Mend that and run the same command again, or set the marks in overrides.csv."


@dataclass(frozen=True)
class Hold:
    reason: str
    remedy: str = MEND_OR_OVERRIDE
    release: str = ""
    """The word that `--release` takes to give the marks as they stand, if there is one."""


def _releasable(word: str, reason: str, remedy: str) -> Hold:
    return Hold(reason, f"{remedy}, or add --release {word} to give the marks as they stand.", word)


def missing_package(package: str) -> Hold:
    return Hold(
        f"The module {package} is not installed, or does not load.",
        "If it is a package that you trust, install it and run the same command again. If it is a misspelling, "
        f"or a file that was not handed in, add --release {shlex.quote(package)} to give the marks as they stand.",
        package,
    )


def unopened_archive(reason: str) -> Hold:
    return _releasable("unopened-archive", reason, "Put a plain zip of its files in its place in the download")


def not_marked_yet(item: str) -> Hold:
    return Hold(f"{item} is marked by hand, and has no mark yet.", "Give it in overrides.csv, and run again.")


DOUBTS: dict[Doubt, Hold] = {
    "too-slow": _releasable(
        "too-slow",
        "The code was too slow to answer every case, and may be right.",
        "Run again with more time, as in --limit cpu_seconds=200 --limit call_seconds=10",
    ),
    "library-crash": _releasable(
        "library-crash",
        "Python crashed, perhaps through a library or this machine.",
        "Run the same command again, perhaps with another installation of NumPy",
    ),
}
SEVERAL_PEOPLE = _releasable(
    "several-people",
    "This folder may hold other people's work, each under a name of its own.",
    "If it is a section's, put the word Section in its name and run again",
)
SAME_ID = _releasable(
    "same-id",
    "Another hand-in has the same name and id, and may be the same student's.",
    "Delete the one that does not count, or rename one if they are two people's",
)
UNCLEAR_ORDER = _releasable(
    "unclear-order",
    "It is unknown which attempt counts: their dates cannot be read, or they are for different assignments.",
    "Delete the other attempts from the download",
)
PARTNERS_DIFFER = _releasable(
    "partners-differ",
    "This student handed in no code, and their partners handed in different code.",
    "Leave one of the group's hand-ins in the download",
)
