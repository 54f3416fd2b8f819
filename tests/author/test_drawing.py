"""A course's strategy gives a full and varied deck, however it is written."""

import re
import shutil
from pathlib import Path

import hypothesis
import pytest

from grader.common.errors import CourseError
from grader.course.course import Course
from grader.course.folder import PACKAGE, dealing_code
from tests.support import write_files

CHECKS = """
from hypothesis import assume, strategies as st
from grader.checks import Checks

NUMBERS = st.integers(-99, 99)
LENGTH = st.shared(st.integers(1, 9))
COLUMN = LENGTH.flatmap(lambda length: st.lists(NUMBERS, min_size=length, max_size=length))

def pair(numbers):
    return list(numbers), [0] * len(numbers)

@st.composite
def choosy(draw):
    numbers = draw(st.lists(NUMBERS, min_size=1))
    assume(numbers[0] % 2)
    return pair(numbers)

checks = Checks(inputs={}, draws=60, group=lambda a, b: "ordinary" if len(a) > 1 else "edges", hints=["Try."])
"""


def dealt(course, strategy, seed=0):
    write_files(course, {"solutions/checks/mae.py": CHECKS.format(strategy)})
    with Course(course) as opened:
        return opened.deck("mae", seed)


@pytest.mark.parametrize(
    "strategy",
    [
        "st.tuples(COLUMN, COLUMN)",
        "choosy()",
        "st.lists(NUMBERS, min_size=1).filter(lambda numbers: sum(numbers) % 3 == 1).map(pair)",
        "(st.lists(NUMBERS, min_size=1) | st.lists(NUMBERS, min_size=150, max_size=200)).map(pair)",
    ],
    ids=["shared", "assumed", "filtered", "large"],
)
def test_the_cases_are_as_many_as_asked_and_of_many_sizes(course, strategy):
    deck = dealt(course, strategy)
    assert deck.drawn == len({repr(case) for case in deck.inputs}) == 60
    assert len({len(y_true) for y_true, _ in deck.inputs}) > 5


def test_a_small_strategy_gives_all_that_it_has(course):
    deck = dealt(course, "st.lists(st.integers(0, 1), min_size=1, max_size=2).map(pair)")
    assert sorted(y_true for y_true, _ in deck.inputs) == [[0], [0, 0], [0, 1], [1], [1, 0], [1, 1]]


def test_the_simplest_case_is_always_dealt(course):
    deck = dealt(course, "st.tuples(*[NUMBERS] * 6).map(lambda numbers: pair(numbers if any(numbers) else [0]))")
    assert [deck.inputs[case] for case in deck.groups["edges"]] == [[[0], [0]]]


def test_a_strategy_with_no_case_is_the_courses_fault(course):
    with pytest.raises(CourseError, match="Unsatisfiable"):
        dealt(course, "NUMBERS.map(lambda number: pair([number])).filter(lambda case: False)")


def test_a_filter_that_runs_dry_keeps_the_cases_that_passed(course):
    few = "(lambda left: lambda case: len(case[0]) in left and not left.remove(len(case[0])))([1, 2])"
    deck = dealt(course, f"st.lists(NUMBERS, min_size=1, max_size=2).map(pair).filter({few})")
    assert [len(y_true) for y_true, _ in deck.inputs] == [2, 1]


def test_the_seed_alone_decides_the_cases(course, tmp_path):
    strategy = "st.lists(st.integers(-9999, 9999), min_size=1).map(pair)"
    first = dealt(course, strategy)
    with Course(course, tmp_path / "store") as opened:
        opened.deck("r2", 0)
        assert opened.deck("mae", 0).inputs == first.inputs != opened.deck("mae", 1).inputs


@pytest.mark.slow
@pytest.mark.parametrize("strategy", ["st.tuples(COLUMN, COLUMN)", "choosy()"], ids=["shared", "plain"])
def test_the_cases_stay_when_hypothesis_renames_its_private_attributes(course, tmp_path, monkeypatch, strategy):
    before = dealt(course, strategy)
    copy = shutil.copytree(Path(hypothesis.__file__).parent, tmp_path / "site-packages" / "hypothesis")
    for path in copy.rglob("*.py"):
        path.write_bytes(re.sub(rb"_shared_strategy_draws|_seen_modules", rb"\g<0>_renamed", path.read_bytes()))
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    with Course(course, tmp_path / "store") as opened:
        assert opened.deck("mae", 0).inputs == before.inputs


def test_all_of_our_code_that_shapes_a_deck_is_in_its_fingerprint():
    """Every module that the dealer imports from running/ changes what the reference is given, or what it returns."""
    imported = re.findall(r"from grader\.(running[\w.]+)", "".join(map(read, (PACKAGE / "dealing").glob("*.py"))))
    assert imported and {PACKAGE / f"{name.replace('.', '/')}.py" for name in imported} <= set(dealing_code())


def read(path):
    return path.read_text(encoding="utf-8")
