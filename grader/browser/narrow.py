"""Grading where NumPy's whole numbers have 32 bits, so that code which is right elsewhere can overflow."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import accumulate
from typing import Any

from grader.browser.runner import BrowserRunner
from grader.browser.widening import WIDE_FILE
from grader.course.course import DEFAULT_SEED, Course
from grader.course.deck import Deck, size_of
from grader.judging.grading import Locates, grade_submission
from grader.judging.result import ExerciseResult
from grader.running.program import Submission

OnMarked = Callable[[ExerciseResult], None]

SAFE_SAMPLES = 430  # Four counts of half as many multiply to less than 2³¹.
HUGE_SAMPLES = 46_340  # With more, even two counts can overflow, and in an array they do so with no warning.

LEFT_OUT = (
    f"Inputs of more than {SAFE_SAMPLES} samples are checked only when you hand in. In a browser NumPy's whole numbers "
    "have 32 bits, so a product of counts overflows far sooner than it will there."
)
IN_DOUBT = (
    " Your answers to them are wrong here, and may be wrong there too. To be sure, turn each count into Python's own "
    "whole number with `int(…)` before you multiply."
)


def grade_exercise(
    course: Course, runner: BrowserRunner, submission: Submission, name: str, on_marked: OnMarked | None
) -> ExerciseResult:
    """Code that fails in a way that 32 bits may have caused is tried again with its products in 64 bits.

    That settles it if it then passes, or overflows those too. If not, it is marked without the large cases.
    The faulty line can take seconds to find. It is looked for only if there is an `on_marked` to take the mark first.
    """

    def graded(locates: Locates, note: str = "") -> ExerciseResult:
        [result] = grade_submission(course, runner, submission, [name], DEFAULT_SEED, locates=locates).exercises
        return replace(result, note=note or result.note)

    def located(marked: ExerciseResult) -> ExerciseResult:
        if marked.status != "failed" or on_marked is None:
            return marked
        on_marked(marked)
        return graded("all", marked.note or "")

    runner.overflows.clear()
    whole = graded("none")
    if whole.status != "failed":
        return whole
    deck = course.deck(name, DEFAULT_SEED)
    if max(map(size_of, deck.inputs)) <= (SAFE_SAMPLES if runner.overflows else HUGE_SAMPLES):
        return located(whole)
    if not any("int32" in source for source in submission[name].sources.values()):  # That has 32 bits everywhere.
        with _widening(runner):
            wide = graded("none")
            if wide.passed or (WIDE_FILE in runner.overflows and (wide.score or 0) >= (whole.score or 0)):
                return located(wide)
    course.decks[name, DEFAULT_SEED] = _without_large_cases(deck)
    try:
        small = graded("none")
        return located(replace(small, note=LEFT_OUT if small.score == whole.score else LEFT_OUT + IN_DOUBT))
    finally:
        course.decks[name, DEFAULT_SEED] = deck


@contextmanager
def _widening(runner: BrowserRunner) -> Iterator[None]:
    runner.widens = True
    try:
        yield
    finally:
        runner.widens = False


def _without_large_cases(deck: Deck) -> Deck:
    is_kept = [size_of(case) <= SAFE_SAMPLES for case in deck.inputs]
    numbers = [0, *accumulate(is_kept)]

    def kept(values: list[Any]) -> list[Any]:
        return [value for value, wanted in zip(values, is_kept, strict=True) if wanted]

    mistakes = {
        "variants": [[each.mistake, kept(each.answers)] for each in deck.variants],
        "quantities": [[each.about, each.names, kept(each.values)] for each in deck.quantities],
        "blind_spots": {
            mistake: [numbers[case] for case in cases if is_kept[case]] for mistake, cases in deck.blind_spots.items()
        },
    }
    return replace(
        deck,
        inputs=kept(deck.inputs),
        expected=kept(deck.expected),
        groups={name: range(numbers[cases.start], numbers[cases.stop]) for name, cases in deck.groups.items()},
        twins={numbers[case]: numbers[twin] for case, twin in deck.twins.items() if is_kept[case] and is_kept[twin]},
        mistakes_json=json.dumps(deck.mistakes | mistakes),
    )
