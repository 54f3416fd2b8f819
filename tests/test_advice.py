"""Advice can be typed as it is printed, however the program was started."""

import os
import re
import subprocess

import pytest

from tests.support import ON_WINDOWS
from tests.wheels import install


def typed(line, folder, **variables):
    """What the system's own shell prints for the line, with no `grade` on its path."""
    path = os.pathsep.join([os.environ["SYSTEMROOT"] + r"\System32"] if ON_WINDOWS else ["/usr/bin", "/bin"])
    # Windows's cmd sets PROMPT. Wine's does so only when it is interactive.
    env = {**os.environ, "PATH": path, "PROMPT": "$P$G", "PYTHONIOENCODING": "utf-8", **variables}
    done = subprocess.run(line, shell=True, cwd=folder, env=env, input="", capture_output=True, encoding="utf-8")
    return done.stdout + done.stderr


def next_steps(shown):
    return re.search("^Next: (.*)", shown, re.MULTILINE)[1].split(" · ")


@pytest.fixture(scope="module")
def installation(wheel, tmp_path_factory):
    return install(wheel, tmp_path_factory.mktemp("advice") / "Ana Lee" / ".venv")


@pytest.mark.parametrize("start", ["grade", "python -m grader"])
def test_following_the_advice_from_an_environment_that_is_not_activated(start, installation, tmp_path):
    home = installation.folder.parent
    start = f"{installation.python.parent.relative_to(home)}{os.sep}{start}"
    move, overview = next_steps(typed(f'{start} init "{tmp_path}"', home))
    show = re.search(r"Next:\n +(.* show accuracy)", typed(f"{move} && {overview}", home))[1]
    _, grade_it = next_steps(typed(show, tmp_path))
    assert typed(grade_it, tmp_path).startswith("accuracy  0/10  not started")
    listing = re.search("`(.*)` shows them all", typed(f"{overview} nothing", tmp_path))[1]
    assert "error_rate" in typed(listing, tmp_path)


def test_advice_is_short_where_it_can_be(installation):
    home, scripts = installation.folder.parent, installation.python.parent
    relative = str(scripts.relative_to(home) / "grade")
    assert next_steps(typed(f"{relative} init", home)) == [relative]
    assert next_steps(typed("grade init", home, PATH=str(scripts))) == ["grade"]
    # This is what `uv run grade` sets. The shell that it was typed in has no `grade`.
    assert next_steps(typed("grade init", home, PATH=str(scripts), UV="uv")) == [relative]
