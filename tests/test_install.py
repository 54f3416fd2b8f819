import shutil
import subprocess
import zipfile

import pytest

from tests.author.support import REGRESSION
from tests.refusing import NO_LANDLOCK, can_refuse, refusing
from tests.support import CHECKOUT, grade, grade_json, write_files
from tests.wheels import install


def works_in_an_empty_folder(installation, folder):
    options = {"cwd": folder, "command": installation.grade}
    assert grade("init", "metrics", **options).returncode == 0
    options["cwd"] = folder / "metrics"
    assert not list(folder.rglob("solutions"))
    assert grade_json("accuracy", **options)["exercises"][0]["status"] == "not_started"
    shutil.copy(CHECKOUT / "solutions" / "accuracy.py", folder / "metrics" / "exercises")
    assert grade_json("accuracy", **options)["score"] == 10
    assert grade_json("doctor", **options)["course"] == str(installation.site_packages / "grader" / "bundled")


def test_the_wheel_holds_one_package_with_the_course_inside(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"grader"}
    assert "grader/bundled/solutions/checks/accuracy.py" in names
    assert any(name.startswith("grader/bundled/questions/") for name in names)


@pytest.mark.slow
def test_the_wheel_works_in_an_empty_folder(installed, tmp_path):
    works_in_an_empty_folder(installed, tmp_path)


@pytest.mark.slow
@pytest.mark.skipif(not can_refuse(), reason="needs Linux with libseccomp")
def test_the_wheel_gives_the_same_marks_with_and_without_landlock(installed, tmp_path):
    totals = []
    for name, command in {"with": installed.grade, "without": refusing(NO_LANDLOCK, installed.grade)}.items():
        folder = tmp_path / name
        folder.mkdir()
        options = {"cwd": folder, "command": command, "env": {"GRADE_CACHE_DIR": str(tmp_path / f"cache-{name}")}}
        sample = grade_json("class", "--sample", "--out", "demo", "--seed", 0, "--unconfined", **options)
        totals.append([student["total"] for student in sample["students"]])
        assert grade("init", **options).returncode == 0
        shutil.copy(CHECKOUT / "solutions" / "accuracy.py", folder / "exercises")
        result = grade_json("accuracy", **options)
        assert result["score"] == 10
    assert "landlock" not in result["guards"]
    assert totals[0] == totals[1]
    assert len(totals[0]) == 30 and min(totals[0]) < max(totals[0])


@pytest.mark.slow
def test_a_seed_deals_the_same_deck_from_a_wheel_as_from_the_checkout(installed, tmp_path):
    shutil.copytree(CHECKOUT / "solutions", tmp_path / "exercises")
    grade("recall", "--seed", 5, cwd=tmp_path, env={"GRADE_CACHE_DIR": str(tmp_path / "one")})
    elsewhere = {"GRADE_CACHE_DIR": str(tmp_path / "two"), "CI": "true"}
    grade("f1", "recall", "--seed", 5, cwd=tmp_path, env=elsewhere, command=installed.grade)
    one, two = (next((tmp_path / name).rglob("recall-5.deck")).read_bytes() for name in ("one", "two"))
    assert one == two


@pytest.mark.slow
def test_installing_from_git(tmp_path):
    repository = tmp_path / "repository"
    for part in ("grader", "solutions", "questions", "exercises"):
        shutil.copytree(CHECKOUT / part, repository / part)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, repository)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy the project"]):
        subprocess.run([*git, *step], check=True)
    installation = install(f"git+{repository.as_uri()}", tmp_path / "venv")
    assert [path.name for path in installation.site_packages.iterdir() if not path.suffix] == ["grader"]
    (tmp_path / "empty").mkdir()
    works_in_an_empty_folder(installation, tmp_path / "empty")


@pytest.mark.slow
def test_every_copy_that_is_handed_out_carries_the_licence(wheel, tmp_path):
    course = write_files(tmp_path / "course", REGRESSION)
    edition = grade_json("export", "handout", tmp_path / "handout", "--course", course)["wheel"]
    grade("export", "gradescope", tmp_path / "autograder.zip", "--course", course, "--seed", 0)
    for path in (wheel, edition, tmp_path / "autograder.zip"):
        with zipfile.ZipFile(path) as archive:
            (name,) = (each for each in archive.namelist() if each.endswith("LICENSE"))
            assert archive.read(name).split() == (CHECKOUT / "LICENSE").read_bytes().split()
