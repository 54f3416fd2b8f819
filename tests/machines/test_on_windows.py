"""What only Windows does. These are among the default tests there, and .ci/run runs them under Wine."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig

import psutil
import pytest

from tests.classroom.classes import read_grades, reference
from tests.classroom.support import grade_class
from tests.machines.support import SAYS_IT_HAS_STARTED, started_workers
from tests.support import CHECKOUT, GRADE, ON_WINDOWS, grade, grade_json, write_files
from tests.test_advice import next_steps, typed

pytestmark = pytest.mark.skipif(not ON_WINDOWS, reason="needs Windows")

RIGHT = reference("accuracy")
LOOP_INSIDE_C = "import itertools\n\ndef accuracy(y_true, y_pred):\n    return sum(itertools.repeat(0))\n"
LEAVES_A_READ_ONLY_FILE = """
import os, stat
os.mkdir("notes")
open("notes/kept.txt", "x").close()
os.chmod("notes/kept.txt", stat.S_IREAD)
"""


def test_the_recipe_in_the_readme_and_the_step_after_it(tmp_path):
    """It differs in two ways: Python is named in place of `py`, and the libraries are borrowed, not downloaded."""
    readme = (CHECKOUT / "README.md").read_text(encoding="utf-8")
    make_environment, install, grade_it = re.search("```bat\n(.*?)```", readme, re.DOTALL)[1].splitlines()
    left_out = shutil.ignore_patterns(".*", "__pycache__", "tests", "docs")
    folder = shutil.copytree(CHECKOUT, tmp_path / "unpacked", ignore=left_out)
    typed(make_environment.replace("py", f'"{sys._base_executable}"', 1), folder)
    write_files(folder, {".venv/Lib/site-packages/libraries.pth": sysconfig.get_path("purelib")})
    # pip reads this 0 as "no isolation".
    assert "Successfully installed metrics-grader" in typed(
        install, folder, PIP_NO_INDEX="1", PIP_NO_BUILD_ISOLATION="0"
    )
    _, grade_again = next_steps(typed(grade_it, folder))
    write_files(folder, {"exercises/accuracy.py": RIGHT})
    assert "accuracy  10/10" in typed(grade_again, folder)


def test_brackets_in_a_name_are_not_a_pattern(tmp_path):
    (tmp_path / "hw1").mkdir()
    assert grade("init", "hw[1]", cwd=tmp_path).returncode == 0
    assert [path.parent.name for path in tmp_path.glob("*/exercises")] == ["hw[1]"]


def test_a_star_and_the_home_folder_are_expanded(tmp_path):
    write_files(tmp_path, {"hw[1]/exercises/accuracy.py": RIGHT, "hw[1]/exercises/recall.py": reference("recall")})
    result = grade_json(r"~\hw[1]\exercises\*.py", "--dir", r"~\hw[1]", env={"USERPROFILE": str(tmp_path)})
    assert [(each["name"], each["score"]) for each in result["exercises"]] == [("accuracy", 10), ("recall", 10)]


@pytest.mark.parametrize("name", ["~draft", "$OS", "100%%"])
def test_other_signs_in_an_argument_stay_as_they_are(name, tmp_path):
    home = {"USERPROFILE": str(tmp_path / "users" / "ana"), "USERNAME": "ana"}
    assert grade("init", name, cwd=tmp_path, env=home).returncode == 0
    assert (tmp_path / name / "exercises").is_dir()


@pytest.mark.parametrize("file", ["grades.csv", "feedback.zip"])
def test_a_file_that_is_open_in_another_program(file, tmp_path):
    submissions = write_files(tmp_path / "class", {"Ana Lee_1_assignsubmission_file/accuracy.py": RIGHT})
    out = tmp_path / "out"
    grade_class(submissions, out)
    with (out / file).open("rb"):
        error = grade_class(submissions, out, status=2).stderr
    assert f"{out / file}: " in error and "open in another program" in error
    grade_class(submissions, out)
    assert [row["total"] for row in read_grades(out).values()] == ["10"]


@pytest.mark.parametrize(("arguments", "unbuffered"), [("list", ""), ("list --json", "1"), ("--help", "")])
def test_a_closed_pipe_ends_the_command_quietly(arguments, unbuffered, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run([*GRADE, *arguments.split()], cwd=tmp_path, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_read_only_scratch_file_costs_no_mark_and_is_removed(tmp_path):
    code = {f"exercises/{name}.py": LEAVES_A_READ_ONLY_FILE + reference(name) for name in ("accuracy", "recall")}
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    result = grade_json("accuracy", "recall", cwd=write_files(tmp_path, code), env={"TMPDIR": str(temporary)})
    assert result["score"] == 20
    assert list(temporary.iterdir()) == []


def test_a_loop_inside_c_is_ended_by_the_limit_on_one_call_and_gives_its_line(tmp_path):
    workspace = write_files(tmp_path, {"exercises/accuracy.py": LOOP_INSIDE_C})
    exercise = grade_json("accuracy", "--limit", "call_seconds=1", cwd=workspace)["exercises"][0]
    assert (exercise["status"], exercise["score"]) == ("timeout", 0)
    assert exercise["problem"]["place"]["line"] == 4


def test_a_worker_does_not_outlive_a_killed_grader(tmp_path):
    code = f"{SAYS_IT_HAS_STARTED}import time\ntime.sleep(120)\n{RIGHT}"
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    with subprocess.Popen(
        [*GRADE, "accuracy", "--limit", "idle_seconds=200"],
        cwd=write_files(tmp_path, {"exercises/accuracy.py": code}),
        env={**os.environ, "TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
    ):
        worker = psutil.Process(started_workers(temporary)[0])
        # In a virtual environment, python.exe only starts the real Python. It is the real one that must be killed.
        next(each for each in worker.parents() if "--limit" in each.cmdline()).kill()
        _, alive = psutil.wait_procs([worker], timeout=30)
        for process in alive:
            process.kill()
    assert alive == []
