"""Rounding, at the end or on the way, and all that an answer may then come to."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from grader.checks import OneOf, Rounding
from solutions.checks._inputs import Counts
from solutions.checks._slips import of_counts

ROUNDED = Rounding(
    id="rounded",
    title="The answer is rounded",
    message="Your answers are right to a few decimal places and no further. Return the number as it is, "
    "and leave rounding to whoever prints it.",
    hint="Take out every round(), also in the functions that this one calls.",
    costs="edges",
)


def roundings(number: float) -> set[float]:
    """The number and its roundings. A half may go either way, depending on who rounds."""
    return {number, *(round(number + nudge, places) for places in (2, 3, 4) for nudge in (-2e-6, 2e-6))}


def rounded_on_the_way(formula: Callable[..., float]) -> Rounding:
    """For a formula in (precision, recall, …)."""

    def from_rounded(c: Counts, *rest: Any) -> OneOf:
        parts = [(p, r) for p in roundings(c.p) for r in roundings(c.r)] if c.tp else [(0, 0)]
        return OneOf(sorted({round(formula(p, r, *rest), 8) if p and r else 0.0 for p, r in parts}))

    return replace(ROUNDED, like=of_counts(from_rounded))


def rounded_steps(answers: Callable[..., Iterable[float]]) -> Rounding:
    """For a metric whose steps are rounded. `answers(*arguments)` gives all that it may then come to."""
    return replace(
        ROUNDED, like=[lambda *arguments: OneOf(sorted({round(float(each), 8) for each in answers(*arguments)}))]
    )


def rounded_parts(parts: Callable[..., Iterable[float]], combine: Callable[..., float]) -> Rounding:
    """For a metric that is `combine(its parts, *arguments)`, when each part is rounded first."""
    return rounded_steps(lambda *arguments: (combine(each, *arguments) for each in all_rounded(parts(*arguments))))


def all_rounded(parts: Iterable[float]) -> set[tuple[float, ...]]:
    """The parts, all rounded alike, in each of the ways that there are."""
    exact = [float(part) for part in parts]
    return {tuple(way(part, places) for part in exact) for places in (2, 3, 4) for way in WAYS_TO_ROUND}


# Python's, NumPy's, and either of them after an epsilon in the denominator. They differ on halves.
WAYS_TO_ROUND: list[Callable[[float, int], float]] = [
    round,
    lambda number, places: round(number * 10**places) / 10**places,
    lambda number, places: round(number - 1e-9, places),
]
