"""What needs a Windows console. Wine makes one out of a terminal of Linux, so these run from outside it."""

import json
import os

import pexpect
import pytest

from tests.classroom.classes import reference
from tests.machines.support import SAYS_IT_HAS_STARTED, started_workers
from tests.support import write_files

pytestmark = pytest.mark.machines

# Wine's console stores the setting but never obeys an escape code, so the setting is all that can be checked.
CONSOLE_AFTER_A_COMMAND = """
import ctypes, msvcrt, subprocess, sys
from ctypes import wintypes

OBEYS_ESCAPE_CODES = 4

def obeys():
    mode = wintypes.DWORD()
    assert ctypes.windll.kernel32.GetConsoleMode(wintypes.HANDLE(msvcrt.get_osfhandle(1)), ctypes.byref(mode))
    return bool(mode.value & OBEYS_ESCAPE_CODES)

before = obeys()
subprocess.run([sys.executable, "-m", "grader", "list"], check=True)
open("console.txt", "w").write(f"{before} {obeys()}")
"""

# Wine itself would read a TMPDIR that was set from outside.
GRADE_WITH_TEMPORARY_FOLDER = """
import os, runpy
os.environ["TMPDIR"] = "temporary"
runpy.run_module("grader", run_name="__main__")
"""


def in_console(windows, *args, cwd):
    environment = {**os.environ, **windows.env}
    return pexpect.spawn(windows.python[0], [*windows.python[1:], *args], timeout=300, cwd=cwd, env=environment)


def test_the_classic_console_is_asked_to_obey_escape_codes(windows, tmp_path):
    write_files(tmp_path, {"look.py": CONSOLE_AFTER_A_COMMAND})
    with in_console(windows, "look.py", cwd=tmp_path) as console:
        assert b"accuracy" in console.read()
    assert (tmp_path / "console.txt").read_text(encoding="utf-8") == "False True"


def test_ctrl_c_in_a_class_costs_nobody_a_mark(windows, tmp_path):
    slow = f"{SAYS_IT_HAS_STARTED}import time\ntime.sleep(4)\n{reference('accuracy')}"
    write_files(tmp_path / "class", {f"{number}/accuracy.py": f"number = {number}\n{slow}" for number in range(3)})
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    arguments = ["class", "class", "--out=out", "--only=accuracy", "--seed=0", "--jobs=2", "--unconfined"]
    with in_console(windows, "-c", GRADE_WITH_TEMPORARY_FOLDER, *arguments, cwd=tmp_path) as console:
        started_workers(temporary)
        console.sendintr()
        assert b"Traceback" not in console.read()
    assert console.exitstatus == 130
    assert not (tmp_path / "out" / "grades.csv").exists()
    stored = [json.loads(path.read_bytes())["score"] for path in tmp_path.glob("out/results/*.json")]
    assert [score for score in stored if score != 10] == []
    assert [student["total"] for student in windows.grade_json(*arguments, cwd=tmp_path)["students"]] == [10, 10, 10]
