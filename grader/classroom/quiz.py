"""Marking a student's quiz answers again, from what was typed."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from grader.classroom.marks import QuestionMarks, QuizMarks
from grader.common.errors import CourseError, InputError
from grader.common.text import clipped
from grader.handins.files import DAMAGE
from grader.handins.unpacking import Work
from grader.quizzing.answers import LARGEST_FILE, HandedInAnswer, answers_in_notebook, read_answers, thinned
from grader.quizzing.bank import load_bank
from grader.quizzing.marking import Marking, mark
from grader.quizzing.question import Question

REMEMBERED_MARKINGS = 1024  # A question with no variants is answered alike by most of a class.
LONGEST_SHOWN = 300

marked = lru_cache(REMEMBERED_MARKINGS)(mark)


class QuizMarker:
    """The questions that count, each as much as any other."""

    def __init__(self, course: Path, names: Sequence[str], weight: float) -> None:
        self.questions = load_bank(course / "questions").select(names)
        self.weight = weight

    def mark(self, work: Work) -> QuizMarks:
        try:
            answers = _answers_in(work)
            return QuizMarks(self.weight, tuple(_question_marks(each, answers) for each in self.questions))
        except (InputError, CourseError) as error:
            unmarked = tuple(QuestionMarks(each.id, each.title, None) for each in self.questions)
            return QuizMarks(self.weight, unmarked, str(error))

    def advice(self, question: str, misconception: str) -> str:
        return next(each for each in self.questions if each.id == question).misconceptions.get(misconception, "")


def _answers_in(work: Work) -> list[HandedInAnswer]:
    """From every file of answers and every notebook, oldest first."""
    found: list[HandedInAnswer] = []
    for path, item in work.answer_files.items():
        try:
            found += read_answers(item.read(LARGEST_FILE + 1), path)
        except DAMAGE as error:
            raise InputError(f"{path} cannot be read.") from error
    for path, text in work.answer_notebooks.items():
        found += answers_in_notebook(json.loads(text, strict=False), path)
    is_one_record = len(work.answer_files) + len(work.answer_notebooks) == 1
    return found if is_one_record else thinned(sorted(found, key=lambda answer: answer.time))


def _question_marks(question: Question, answers: list[HandedInAnswer]) -> QuestionMarks:
    """The latest attempt counts. An answer that cannot be read is no attempt."""
    own = [each for each in answers if each.question == question.id]
    first, last = _first_readable(question, own), _first_readable(question, own[::-1])
    if first is None or last is None:
        return QuestionMarks(question.id, question.title, None)
    return QuestionMarks(
        question.id,
        question.title,
        float(last.score),
        first.verdict == "correct",
        first.misconceptions,
        tuple(clipped(text, LONGEST_SHOWN) for text in last.texts),
        tuple(dict.fromkeys(line for part in last.parts if part.verdict == "wrong" for line in part.feedback)),
    )


def _first_readable(question: Question, answers: list[HandedInAnswer]) -> Marking | None:
    attempts = (marked(question, each.seed, each.texts) for each in answers)
    return next((each for each in attempts if each.verdict != "unreadable"), None)
