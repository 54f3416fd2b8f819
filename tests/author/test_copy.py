"""`grade author copy`, and dropping exercises from the copy."""

import pytest

from tests.author.support import check, edit, faults_in
from tests.support import CHECKOUT, grade, grade_json, write_files


def test_a_copy_has_the_whole_course_and_replaces_nothing(tmp_path):
    course = write_files(tmp_path / "my course", {"notes.md": "Mine."})
    done = grade("author", "copy", course)
    assert (done.returncode, f'--course "{course}"' in done.stdout) == (0, True)
    for pattern in ("exercises/*.py", "solutions/**/*.py", "solutions/*.yaml", "questions/*.yaml"):
        ours, copied = ({path.relative_to(root) for path in root.glob(pattern)} for root in (CHECKOUT, course))
        assert ours and ours == copied
    edit(course, "solutions/accuracy.py", "Return", "Give")
    again = grade("author", "copy", course)
    assert (again.returncode, "already there" in again.stderr) == (2, True)
    assert "Give" in (course / "solutions/accuracy.py").read_text(encoding="utf-8")


@pytest.mark.slow
def test_an_exercise_is_dropped_by_one_line(installed, tmp_path):
    course = tmp_path / "course"
    assert grade("author", "copy", course, command=installed.grade).returncode == 0
    outline = course / "solutions/course.yaml"
    kept = ["accuracy", "f1", "fbeta"]
    lines = outline.read_text(encoding="utf-8").splitlines(keepends=True)
    outline.write_text("".join(line for line in lines if not line.startswith("    - ") or line.split()[1] in kept))

    findings = check(course)
    assert faults_in(findings) == []
    assert [each["name"] for each in findings["exercises"]] == kept and "precision" in findings["dropped"]
    sample = grade_json("class", "--sample", "--out", tmp_path / "demo", "--course", course, "--unconfined")
    assert list(sample["students"][0]["scores"]) == kept
    assert grade("init", tmp_path / "work", "--course", course).returncode == 0
    assert sorted(path.stem for path in tmp_path.glob("work/exercises/*.py")) == kept
    assert grade("lab", "breast-cancer", "--course", course, cwd=tmp_path / "work").returncode == 0
    assert grade("export", "handout", tmp_path / "handout", "--course", course).returncode == 0
