"""Two homeworks, as an instructor writes them."""

HOMEWORK_3 = """\
format: 1
title: Homework 3
due: Friday 12 February, 23:59
exercises:
  accuracy: 10
  error_rate: 25
quiz:
  questions: [accuracy-formula, fbeta-limits]
  points: 10
by_hand:
  discussion: 5
"""
HOMEWORK_4 = """\
title: Homework 4
exercises: [precision, recall]
quiz: {questions: [f1-formula], points: 4, count: first}
"""


def flat(text):
    return " ".join(text.split())
