"""What a release stored still opens. Each folder of released/ was written by the commit that it is named for.

The class is of the authoring page's course. `workspace/state` is a learner's `.grade`, which git would ignore.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.author.support import REGRESSION
from tests.support import grade, grade_json, write_files


@pytest.fixture(params=sorted((Path(__file__).parent / "released").iterdir()), ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


@pytest.fixture
def grade_class(stored):
    course = write_files(stored / "course", REGRESSION)
    return ["class", stored / "submissions", "--out", stored / "marks", "--course", course, "--unconfined"]


def test_progress_hints_and_quiz_history(stored):
    workspace = write_files(stored / "workspace", {"exercises/accuracy.py": "", "exercises/recall.py": ""})
    state = (workspace / "state").rename(workspace / ".grade")
    before = json.loads((state / "progress.json").read_bytes())["exercises"]

    assert grade_json(cwd=workspace)["current"] == "recall"
    assert "3. " in grade("hint", "recall", cwd=workspace).stdout
    after = json.loads((state / "progress.json").read_bytes())["exercises"]
    assert after == before | {"recall": before["recall"] | {"hints": ["early-return", "#1", "#2"]}}
    questions = grade_json("quiz", "--list", cwd=workspace)["questions"]
    assert {each["id"]: each["verdict"] for each in questions if each["verdict"]} == {"accuracy-from-rates": "correct"}


def test_a_student_is_replayed_on_the_stored_cases(stored, grade_class):
    replay = grade_json(*grade_class, "--student", "2")
    result = json.loads((stored / "marks" / "results" / "2.json").read_bytes())
    assert (replay["exercises"], replay["differences"], replay["total"]) == (result["exercises"], [], 2)
    assert "The code is not" not in grade(*grade_class, "--student", "2").stdout


def test_a_replay_is_refused_if_those_cases_are_gone(stored, grade_class):
    next(stored.glob("marks/private/*/*.deck")).unlink()
    done = grade(*grade_class, "--student", "2")
    assert done.returncode == 2 and "a replay would not be exact" in done.stderr


def test_a_class_keeps_its_marks_and_overrides(stored, grade_class):
    before = (stored / "marks" / "grades.csv").read_bytes()
    outcome = grade_json(*grade_class, "--only", "mae")
    assert (outcome["moved"], (stored / "marks" / "grades.csv").read_bytes()) == ([], before)
