import json
import shutil

import pexpect
import pytest

from tests.learner.support import RIGHT_ACCURACY, RIGHT_ERROR_RATE, RIGHT_TOTAL, WRONG_ACCURACY, in_terminal, solve
from tests.support import grade_json, write_files


def next_result(terminal):
    (exercise,) = json.loads(terminal.readline())["exercises"]
    return exercise["name"], exercise["status"]


def test_every_way_of_saving_is_graded_once(workspace):
    file, draft = workspace / "exercises/accuracy.py", workspace / "exercises/accuracy.py.tmp"
    with in_terminal("watch", "--json", cwd=workspace) as terminal:
        assert next_result(terminal) == ("accuracy", "not_started")

        file.write_text("def accuracy(:", encoding="utf-8")
        assert next_result(terminal) == ("accuracy", "error")

        file.touch()
        draft.write_text(WRONG_ACCURACY, encoding="utf-8")
        draft.replace(file)
        assert next_result(terminal) == ("accuracy", "failed")

        file.rename(file.with_name("accuracy.py~"))
        file.write_text("from helper import accuracy", encoding="utf-8")
        assert next_result(terminal) == ("accuracy", "error")

        write_files(workspace, {"helper.py": RIGHT_ACCURACY})
        assert next_result(terminal) == ("accuracy", "passed")
        assert next_result(terminal) == ("error_rate", "not_started")

        # As a sync tool or a change of branch may do: the folder that was watched is gone.
        copy = shutil.copytree(workspace / "exercises", workspace / "copy")
        (workspace / "exercises").rename(workspace / "old")
        copy.rename(workspace / "exercises")
        solve(workspace, recall="def recall(y_true, y_pred):\n    return 2")
        assert next_result(terminal) == ("recall", "failed")

        terminal.sendintr()
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 130


def test_the_keys_and_hints_given_elsewhere(workspace):
    with in_terminal("watch", cwd=solve(workspace, accuracy=WRONG_ACCURACY)) as terminal:
        terminal.expect_exact("[complement]")
        terminal.expect_exact("q quit")
        grade_json("hint", cwd=workspace)
        for key, shown in {"h": "  2. ", "s": "accuracy(y_true", "l": "0/10", "n": "Watching exercises/error_"}.items():
            terminal.send(key)
            terminal.expect_exact(shown)
        solve(workspace, error_rate=RIGHT_ERROR_RATE)
        terminal.expect_exact("This uses your accuracy")
        terminal.sendline("q")
        terminal.expect(pexpect.EOF)
        assert terminal.getecho()
    assert terminal.exitstatus == 0


@pytest.mark.slow
def test_a_large_counterexample_ends_up_as_small_as_the_command_makes_it(workspace):
    solve(workspace, accuracy="def accuracy(a, b):\n    return (a[:50] == b[:50]).mean()")
    with in_terminal("watch", "--json", cwd=workspace) as terminal:
        watched = json.loads(terminal.readline())
        terminal.sendintr()
        terminal.expect(pexpect.EOF)
    assert watched == grade_json("accuracy", cwd=workspace)


def test_it_goes_on_watching_after_the_last_pass(small_course):
    with in_terminal("watch", "--course", ".", cwd=solve(small_course, total=RIGHT_TOTAL)) as terminal:
        terminal.expect_exact("Every exercise has passed")
        solve(small_course, total="def total(numbers):\n    return -1")
        terminal.expect_exact("0 of 1 passed")
        (small_course / "exercises/total.py").unlink()
        terminal.expect_exact("grade reset total")
        terminal.sendeof()
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0
