"""Which attempt earns a question's mark."""

import pytest

from grader.homework.assignment import QuizTerms
from grader.homework.quiz import QuizMarker
from grader.quizzing.answers import MOST_ATTEMPTS, HandedInAnswer, thinned, to_hand_in
from grader.quizzing.history import QuizAttempt
from tests.quizzing.support import bank

TYPED = {"wrong": ("R", "P"), "partial": ("P", "P"), "correct": ("P", "R")}


def score(answers, count):
    return QuizMarker(bank(), QuizTerms(("fbeta-limits", "f1-formula"), 8, count)).mark(answers).score


@pytest.mark.parametrize(("count", "expected"), [("first", 0), ("best", 4), ("latest", 2)])
def test_the_attempt_that_counts_is_handed_in_however_much_is_practised(count, expected):
    verdicts = ["wrong", "correct", *["wrong"] * 2 * MOST_ATTEMPTS, "partial"]
    attempts = [QuizAttempt("fbeta-limits", 0, TYPED[each], each, time) for time, each in enumerate(verdicts)]
    assert score(thinned(to_hand_in(attempts)), count) == expected


@pytest.mark.parametrize("count", ["first", "best", "latest"])
def test_what_cannot_be_read_is_no_attempt(count):
    texts = ["((", "2PR/(P+R)", "(("]
    assert score([HandedInAnswer("f1-formula", 0, (text,), time) for time, text in enumerate(texts)], count) == 4
