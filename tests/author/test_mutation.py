import ast

import pytest

from grader.author.mutants import canonical, mutants_of
from tests.support import CHECKOUT


def changed_lines(body):
    return {mutant.changed for mutant in mutants_of(f"def f(a, b):\n    {body}\n")}


@pytest.mark.parametrize(
    ("body", "mutants"),
    [
        ("return a - b", {"return a + b", "return b - a", "return b - b", "return a - a"}),
        ("return x < 0", {"return x <= 0", "return x > 0", "return x < 1", "return x < -1"}),
        ("x += abs(y)", {"x -= abs(y)", "x += y"}),
        (
            "return g(x, y).min(z=True)",
            {f"return {each}" for each in ("g(y, x).min(z=True)", "g(x, y).max(z=True)", "g(x, y).min(z=False)")},
        ),
        ("if not x: return len(a)", {"if x:", "if False:"}),
        ('"""A docstring, 1 + 1."""', set()),
        ("if len(a) != len(b): raise ValueError('lengths')", set()),
    ],
)
def test_the_changes_that_are_made(body, mutants):
    assert changed_lines(body) == mutants


def test_nested_blocks_and_helpers_are_reached_but_a_demo_is_not():
    source = "K = 5\ndef g():\n    try:\n        pass\n    except E:\n        return -y\nif __name__ == 'm':\n    g(1)"
    assert [(each.line, each.changed) for each in mutants_of(source)] == [(1, "K = 6"), (1, "K = 4"), (6, "return y")]


def test_every_mutant_of_our_references_is_python_with_one_line_changed():
    """One that did not compile would count as caught, and prove nothing."""
    for path in (CHECKOUT / "solutions").glob("*.py"):
        source = path.read_text(encoding="utf-8")
        lines = ast.unparse(ast.parse(source)).splitlines()
        for mutant in mutants_of(source):
            compile(mutant.source, path.name, "exec")
            pairs = zip(lines, mutant.source.splitlines(), strict=True)
            assert [new.strip() for old, new in pairs if old != new] == [mutant.changed]


def test_a_listed_line_may_be_spelled_another_way():
    assert canonical('for (a, b) in f("x"):') == canonical(" for a,b in f('x'):") != canonical("for b, a in f('x'):")


@pytest.mark.parametrize(
    ("line", "loses_sign"),
    [
        ("x = np.mean(({}) ** 2)", True),
        ("if abs({}) < 1:", True),
        ("x = np.linalg.norm({}, axis=1)", True),
        ("x = ({}) ** 3", False),
        ("x = abs({} + c)", False),
        ("x = np.sum({})", False),
    ],
)
def test_a_turned_difference_is_the_same_only_where_it_loses_its_sign(line, loses_sign):
    one, other = (canonical(line.format(each), signs=False) for each in ("a - b", "b - a"))
    assert (one == other) == loses_sign
