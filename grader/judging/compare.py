"""Whether an answer is the expected one."""

import math
from typing import Any

from grader.course.deck import ONE_OF, RAISES
from grader.running.run import Raised

NUMBERS = (float, int, bool)
GRID_SLACK = 1e-7  # How far float32 moves a rounded number off its grid.
DIVISION_ERRORS = ("ZeroDivisionError", "FloatingPointError", "DivisionByZero", "InvalidOperation")


def matches(got: Any, expected: Any, tolerance: float, places: int | None = None) -> bool:
    """Whole numbers, shapes and keys match exactly. With `places`, `got` must be a rounding of the rest."""
    if places is None and got == expected:
        return True
    kind = type(expected)
    if kind is float:
        if type(got) not in NUMBERS:
            return False
        if places is None:
            return bool(abs(got - expected) <= tolerance)
        return bool(abs(got - expected) <= 0.5 / 10**places + tolerance and is_rounded(got, places))
    if kind is list:
        return (
            type(got) is list
            and len(got) == len(expected)
            and all(matches(one, other, tolerance, places) for one, other in zip(got, expected, strict=True))
        )
    if kind is dict:
        return (
            type(got) is dict
            and got.keys() == expected.keys()
            and all(matches(got[key], expected[key], tolerance, places) for key in expected)
        )
    return bool(got == expected)


def is_rounded(number: float, places: int) -> bool:
    return abs(number - round(number, places)) <= GRID_SLACK * max(1, abs(number))


def matches_mistake(got: Any, mistaken: Any, tolerance: float, places: int | None) -> bool:
    """The same for a known mistake's answer, which may be one of a deck's special ones."""
    if mistaken is None:
        return not shows_division_by_zero(got)
    if type(mistaken) is float:
        if abs(mistaken) > 1:  # A mistake that multiplies the answer multiplies an epsilon's effect too.
            tolerance *= abs(mistaken)
    elif type(mistaken) is dict and RAISES in mistaken:
        return type(got) is Raised and f"{got.kind}: {got.text}".startswith(mistaken[RAISES])
    elif type(mistaken) is dict and ONE_OF in mistaken:
        return any(matches(got, each, tolerance, places) for each in mistaken[ONE_OF])
    return matches(got, mistaken, tolerance, places)


def shows_division_by_zero(got: Any) -> bool:
    if type(got) is Raised:
        return got.kind in DIVISION_ERRORS
    return type(got) is float and not math.isfinite(got)
