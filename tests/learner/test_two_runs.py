"""Runs of `grade` that overlap keep each other's progress."""

import json
import subprocess

import pytest

from grader.learner.progress import load_progress
from tests.classroom.classes import reference
from tests.support import GRADE, write_files

NAMES = ["accuracy", "precision", "recall"]


@pytest.mark.slow
def test_runs_at_once_keep_every_result(tmp_path):
    slow = "import time\ntime.sleep(1)\n"
    write_files(tmp_path, {f"exercises/{name}.py": slow + reference(name) for name in NAMES})
    runs = [subprocess.Popen([*GRADE, name], cwd=tmp_path, stdout=subprocess.DEVNULL) for name in NAMES]
    assert [run.wait(120) for run in runs] == [0, 0, 0]
    stored = json.loads((tmp_path / ".grade" / "progress.json").read_bytes())["exercises"]
    assert {name: record["status"] for name, record in stored.items()} == dict.fromkeys(NAMES, "passed")


def test_a_hint_and_a_result_for_one_exercise_are_both_kept(tmp_path):
    grading, hinting = load_progress(tmp_path), load_progress(tmp_path)
    hinting.of("f1").hints.append("#1")
    hinting.save()
    grading.of("f1").status, grading.current = "failed", "f1"
    grading.save()
    hinting.save()
    stored = load_progress(tmp_path)
    assert (stored.of("f1").hints, stored.of("f1").status, stored.current) == (["#1"], "failed", "f1")
