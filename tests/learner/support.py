"""A learner's files, a course of one exercise, and a real terminal."""

import os
import re

import pexpect
import pytest

from tests.support import GRADE, ON_WINDOWS, write_files

RIGHT_ACCURACY = "def accuracy(y_true, y_pred):\n    return (y_true == y_pred).mean()\n"
WRONG_ACCURACY = "def accuracy(y_true, y_pred):\n    return (y_true != y_pred).mean()\n"
RIGHT_ERROR_RATE = (
    "from accuracy import accuracy\n\ndef error_rate(y_true, y_pred):\n    return 1 - accuracy(y_true, y_pred)\n"
)
RIGHT_TOTAL = "def total(numbers):\n    return numbers.sum()\n"

SMALL_COURSE = {
    "solutions/course.yaml": "title: Sums & <b>\ngroups:\n  plain: {points: 4}\ntracks:\n  first: [total]\n",
    "solutions/total.py": 'def total(numbers):\n    """Return the sum."""\n    return int(sum(numbers))  # secret\n',
    "solutions/checks/total.py": (
        "from hypothesis import strategies as st\n"
        "from grader.checks import Checks\n"
        "checks = Checks(\n"
        "    inputs=st.tuples(st.lists(st.integers(0, 99), min_size=1, max_size=5)),\n"
        "    group=lambda numbers: 'plain',\n"
        "    hints=['Add.', 'Add them up.', 'Use sum.'],\n"
        "    idea='A *sum* costs $1, as `a * b` does not.\\n\\n    1 + 2 = 3',\n"
        ")\n"
    ),
}


def solve(workspace, **sources):
    return write_files(workspace, {f"exercises/{name}.py": source for name, source in sources.items()})


def in_terminal(*args, cwd, command=GRADE, rows=24, env=None):
    """Start `grade` in a pseudo-terminal of 80 columns. Use it in a `with`."""
    if ON_WINDOWS:
        pytest.skip("pexpect needs a pseudo-terminal, which Windows lacks")
    inherited = {name: value for name, value in os.environ.items() if name not in ("LINES", "COLUMNS")}
    environment = {**inherited, "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1", **(env or {})}
    words = [*command[1:], *map(str, args)]
    return pexpect.spawn(command[0], words, 120, cwd=cwd, env=environment, encoding="utf-8", dimensions=(rows, 80))


def screen_of(*args, **options):
    """What a command that ends by itself shows in a terminal."""
    with in_terminal(*args, **options) as terminal:
        return re.sub(r"\x1b\[[\d;]*m", "", terminal.read()).replace("\r\n", "\n")
