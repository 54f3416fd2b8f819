"""Expanding arguments on Windows, whose shells leave that to each program.

Click's own expansion takes `hw[1]` for a pattern that matches `hw1`, and `~0.5` for someone's home folder.
"""

import glob
from pathlib import Path


def expanded(arguments: list[str]) -> list[str]:
    """The arguments, with the home folder in place of `~`, and the matching paths in place of a pattern."""
    return [path for argument in arguments for path in matches(with_home(argument))]


def with_home(argument: str) -> str:
    if argument == "~" or argument.startswith(("~/", "~\\")):
        return str(Path.home()) + argument[1:]
    return argument


def matches(argument: str) -> list[str]:
    """Only `*` and `?` make a pattern, since no name on Windows can hold them. One that matches nothing stays."""
    if "*" not in argument and "?" not in argument:
        return [argument]
    pattern = argument.replace("[", "[[]")
    return sorted(glob.glob(pattern, recursive=True)) or [argument]  # noqa: PTH207 (the pattern may be absolute)
