"""The golden submissions. Each folder of golden/ is a workspace, with the marks that it must get in expected.yaml."""

import shutil
from pathlib import Path

import yaml

FOLDERS = sorted(path.parent for path in (Path(__file__).parent / "golden").glob("*/expected.yaml"))


def expected_marks(folder):
    """By exercise. The status may be left out where it is `passed` or `failed`, and so may an empty list."""
    entries = yaml.safe_load((folder / "expected.yaml").read_text(encoding="utf-8"))
    return {
        name: marks(
            {"status": "passed" if entry["score"] == 10 else "failed", "mistakes": [], "blocked_by": []} | entry
        )
        for name, entry in entries.items()
    }


def marks(exercise):
    """The part of one exercise's JSON that a golden folder pins."""
    if exercise["status"] == "passed":
        assert not any(group["diagnoses"] for group in exercise.get("groups", ())), exercise
    return exercise["status"], exercise["score"], sorted(exercise["mistakes"]), sorted(exercise["blocked_by"])


def marks_by_name(result):
    return {exercise["name"]: marks(exercise) for exercise in result["exercises"]}


def copy_of(folder, tmp_path):
    """Grading writes progress into a workspace, so it is done on a copy."""
    return shutil.copytree(folder, tmp_path / folder.name)
