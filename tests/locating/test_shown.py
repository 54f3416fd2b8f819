"""The line through the real commands: in a terminal, a hint, a class's pages, and another course."""

import json

import pytest

from tests.learner.support import SMALL_COURSE, solve
from tests.locating.support import unmarked
from tests.locating.test_lines import COUNTING
from tests.support import grade, grade_json, write_files

SETS, _ = unmarked(COUNTING.format("correct =+ 1"))


def test_the_terminal_shows_the_line_and_the_last_hint_the_mended_one(tmp_path):
    solve(tmp_path, accuracy=SETS)
    shown = grade("accuracy", cwd=tmp_path).stdout
    assert "exercises/accuracy.py, line 5" in shown
    assert "correct =+ 1" in shown
    assert "correct += 1" not in shown
    assert " of these " not in shown
    hints = [grade("hint", "accuracy", cwd=tmp_path).stdout for _ in range(3)]
    assert "line 5" in hints[0].lower()
    assert "correct += 1" not in hints[0]
    assert "correct += 1" in hints[-1]


@pytest.mark.parametrize(
    "text",
    [
        "def total(numbers):\n    s = 0\n    for n in numbers:\n        s = n  # here\n    return s",
        "def total(numbers):\n    s = 1  # here\n    for n in numbers:\n        s += n\n    return s",
        "def total(xs):\n    s = 0\n    for i in range(len(xs) - 1):  # here\n        s = s + xs[i]\n    return s",
    ],
)
def test_a_course_that_declares_nothing_gets_lines(text, tmp_path_factory, tmp_path):
    course = write_files(tmp_path_factory.getbasetemp() / "sums", SMALL_COURSE)
    code, [line] = unmarked(text)
    result = grade_json("total", "--course", course, "--limit", "search_seconds=60", cwd=solve(tmp_path, total=code))
    [diagnosis] = result["exercises"][0]["groups"][0]["diagnoses"]
    assert (diagnosis["place"]["file"], diagnosis["place"]["line"]) == ("exercises/total.py", line)


@pytest.mark.slow
def test_a_class_gets_the_line_on_each_page_and_the_cause_in_its_report(tmp_path):
    files = {"ada/accuracy.py": SETS, "ben/accuracy.py": SETS.replace("correct", "hits")}
    done = grade("class", write_files(tmp_path / "in", files), "--only", "accuracy", "--out", tmp_path / "out")
    assert done.returncode == 0
    assert "hits =+ 1" in next((tmp_path / "out").rglob("ben*.html")).read_text(encoding="utf-8")
    assert "A total is replaced where it should grow" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_code_in_the_docstring_is_pointed_out(tmp_path):
    stub = 'def accuracy(y_true, y_pred):\n    """Do it.\n    return (y_true == y_pred).mean()\n    """\n'
    solve(tmp_path, accuracy=stub + "    raise NotImplementedError\n")
    assert "inside the docstring" in grade("accuracy", cwd=tmp_path).stdout


def test_an_answer_in_a_text_cell_is_pointed_out(tmp_path):
    cells = [
        {"cell_type": "code", "source": "def accuracy(y_true, y_pred):\n    raise NotImplementedError"},
        {"cell_type": "markdown", "source": ["Mine:\n", "def accuracy(a, b):\n", "    return (a == b).mean()"]},
    ]
    write_files(tmp_path / "in", {"ada/work.ipynb": json.dumps({"cells": cells}), "ben/accuracy.py": SETS})
    grade("class", tmp_path / "in", "--only", "accuracy", "--out", tmp_path / "out")
    page = next((tmp_path / "out").rglob("ada*.html")).read_text(encoding="utf-8")
    assert "cell 2 of work.ipynb, which is a text cell" in page
