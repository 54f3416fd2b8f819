"""Marks and diagnoses stay the same when the kernel really refuses a call that a guard or the runner needs."""

import os
import sys

import pytest

from tests.classroom.classes import reference, version
from tests.goldens import marks_by_name
from tests.support import CHECKOUT, GRADE, grade_json, write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these calls")

# Long enough to be looked at by the watchdog, and with a temporary file.
ACCURACY = """
import tempfile, time
time.sleep(0.2)
with tempfile.TemporaryFile() as file:
    file.write(b"notes")
"""

REFUSALS = {
    "landlock_create_ruleset=ENOSYS": {"landlock"},
    "landlock_create_ruleset=EOPNOTSUPP": {"landlock"},
    "landlock_create_ruleset=EPERM": {"landlock"},
    "landlock_add_rule=EBADFD": {"landlock"},
    "landlock_restrict_self=E2BIG": {"landlock"},
    "prctl:22=EINVAL": {"seccomp"},
    "prctl:38=EINVAL": {"landlock", "seccomp"},
    "prctl:1=EPERM": set(),
    "chown=EINVAL,fchownat=EINVAL": {"user"},
    "setgroups=EPERM": {"user"},
    "setgid=EINVAL": {"user"},
    "setuid=EPERM": {"user"},
    "prlimit64=EPERM,setrlimit=EPERM": {"rlimits"},
    "prlimit64=ENOSYS,setrlimit=ENOSYS": {"rlimits"},
    "memfd_create=ENOSYS": set(),
    "sched_getaffinity=EPERM,sched_setaffinity=EPERM": set(),
    "setitimer=EPERM": set(),
    "socketpair=EPERM": set(),
    "flock=ENOLCK": set(),
    "landlock_create_ruleset=ENOSYS,prctl=EINVAL,setuid=EPERM,prlimit64=EPERM": {
        *("landlock", "seccomp", "user", "rlimits")
    },
}
QUICK = ("landlock_create_ruleset=ENOSYS", "prlimit64=EPERM,setrlimit=EPERM")


@pytest.mark.parametrize(
    "refusal", [each if each in QUICK else pytest.param(each, marks=pytest.mark.slow) for each in REFUSALS]
)
def test_grading_goes_on_without_the_guard(refusal, guards, tmp_path):
    files = {"accuracy.py": ACCURACY + reference("accuracy"), "precision.py": version("precision", 0)}
    write_files(tmp_path / "exercises", files)
    command = [sys.executable, os.fspath(CHECKOUT / "tests" / "refusing.py"), refusal, *GRADE]
    result = grade_json("accuracy", "precision", cwd=tmp_path, command=command)
    assert marks_by_name(result) == {
        "accuracy": ("passed", 10, [], []),
        "precision": ("failed", 0, ["swapped-fp-fn"], []),
    }
    assert set(result["guards"]) - {"audit"} == set(guards) - {"audit"} - REFUSALS[refusal]
    assert ("audit" in result["guards"]) == (not {"landlock", "seccomp"} <= set(result["guards"]))
