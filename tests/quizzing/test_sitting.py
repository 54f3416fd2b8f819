"""Being asked questions: through a pipe, from Python, and in a real terminal."""

import os
import signal

import pytest

from grader.quizzing.history import History, count_due
from grader.quizzing.prompt import run_quiz
from tests.quizzing.support import QUESTIONS, flat, quiz
from tests.support import GRADE, needs_terminal

FIVE = ["0 1/4 1/2 3/4 1", "2", "recall", "precision", "P", "R", "1/2", "1/2", "1/2"]


def lines(*texts):
    return "".join(f"{text}\n" for text in texts)


def answered(state):
    return [(each.question, each.verdict) for each in History(state, pytest.fail).attempts()]


def in_terminal(*args):
    import pexpect

    env = {**os.environ, "PYTHONIOENCODING": "utf-8", "TERM": "xterm"}
    terminal = pexpect.spawn(GRADE[0], [*GRADE[1:], "quiz", *args], env=env, encoding="utf-8", timeout=60)
    terminal.delaybeforesend = None
    return terminal


def type_in(terminal, *texts):
    for text in texts:
        terminal.expect_exact("> ")
        terminal.sendline(text)


@needs_terminal
def test_a_whole_quiz_in_a_real_terminal(state):
    terminal = in_terminal()
    type_in(terminal, "0, 1/4, 1/2, 3/4, 1", "banana")
    terminal.expect_exact("banana is none of the 4 options")
    type_in(terminal, "3")
    terminal.expect_exact("TP + FN is the number of cases that really are positive")
    type_in(terminal, "recall", "precision", "precision", "sensitivity")
    terminal.expect(r"0\.900 +0\.643 +0\.450 +0\.346 +0\.300")
    type_in(terminal, "½", "50%", "0,5")
    summary = flat(terminal.read())
    terminal.close()
    assert "4 of 5 right" in summary
    assert "grade quiz accuracy · grade accuracy" in summary
    assert terminal.exitstatus == 1
    assert [verdict for _, verdict in answered(state)] == ["correct", "wrong", "correct", "correct", "correct"]


@needs_terminal
@pytest.mark.parametrize("ending", ["ctrl-c", "ctrl-d", "kill"])
def test_no_ending_loses_an_answer(ending, state):
    terminal = in_terminal()
    type_in(terminal, *FIVE[:3])
    terminal.expect_exact("> ")
    {"ctrl-c": terminal.sendintr, "ctrl-d": terminal.sendeof, "kill": lambda: terminal.kill(signal.SIGKILL)}[ending]()
    rest = terminal.read()
    terminal.close()
    assert answered(state) == [("accuracy-values", "correct"), ("accuracy-formula", "correct")]
    assert terminal.exitstatus == {"ctrl-c": 130, "ctrl-d": 0, "kill": None}[ending]
    assert ("2 of 2 right, 3 not answered" in rest) == (ending != "kill")


def test_skip_quit_and_unreadable_lines_cost_no_attempt(state):
    done = quiz(stdin=lines("skip", "", "7", "2", "recall", "s", "Quit", "P"))
    assert answered(state) == [("accuracy-formula", "correct")]
    assert "1 of 1 right, 4 not answered" in done.output
    assert done.exit_code == 0


def test_no_part_is_marked_until_all_are_in():
    output = quiz("fraud-scores", stdin=lines("0.8", "0.6", "0.686")).output
    assert output.index("What is its F1?") < output.index("Right answer")
    assert "It follows from your own earlier answer" in output


def test_after_the_opening_five_comes_the_next_topic():
    first = quiz(stdin=lines(*FIVE))
    assert first.exit_code == 0
    assert "5 of 5 right" in first.output
    assert "grade quiz accuracy" in first.output
    assert "(accuracy-from-labels, seed" in quiz(stdin="").output


def test_options_are_shuffled_and_the_seed_that_is_shown_brings_them_back():
    outputs = [quiz("f1-facts", stdin="").output for _ in range(8)]
    assert len({output.split("1) ", 1)[1] for output in outputs}) > 1
    seed = outputs[0].split("seed ")[1].split(")")[0]
    assert quiz("f1-facts", "--seed", seed, stdin="").output == outputs[0]


def test_review_asks_what_was_missed_until_it_is_right(state):
    assert "Nothing is due" in quiz("--review").output
    quiz("accuracy-values", "accuracy-formula", stdin=lines(FIVE[0], "1"))
    assert count_due(state) == 1
    assert "Nothing is due" in quiz("--review", "curves").output
    review = quiz("--review", stdin=lines("2")).output
    assert "(accuracy-formula)" in review
    assert "(accuracy-values)" not in review
    assert count_due(state) == 0
    assert "The next review is in 1 day" in quiz("--review").output


def test_from_python_with_plain_input(state, monkeypatch, capsys):
    texts = iter(["recall", "recall"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(texts))
    (marks,) = run_quiz(QUESTIONS, state, ["which-metric"])
    assert (marks.verdict, marks.misconceptions) == ("partial", ("precision-recall-swapped",))
    assert "Partly right: 1 of 2 parts." in capsys.readouterr().out
