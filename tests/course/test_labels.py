"""Wherever a task allows any labels, its deck has each kind that code mishandles."""

import pytest

from grader.course.course import Course
from tests.support import CHECKOUT

STUBS = sorted((CHECKOUT / "exercises").glob("*.py"))


def labels_in(case):
    """Those of its flat lists. A list of lists holds features or positions."""
    return {label for each in case if type(each) is list for label in each if type(label) is not list}


@pytest.mark.slow
@pytest.mark.parametrize("name", [path.stem for path in STUBS if "strings" in path.read_text(encoding="utf-8")])
def test_the_deck_has_gaps_among_labels_that_are_not_negative(name):
    with Course(CHECKOUT) as course:
        inputs = course.deck(name, 0).inputs
    numbers = [labels for labels in map(labels_in, inputs) if all(type(label) is int for label in labels)]
    assert sum(min(labels) == 0 and max(labels) >= len(labels) for labels in numbers) >= 10
