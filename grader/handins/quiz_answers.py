"""The quiz answers in what a student handed in."""

import json

from grader.common.errors import InputError
from grader.handins.files import DAMAGE
from grader.handins.unpacking import Work
from grader.quizzing.answers import LARGEST_FILE, HandedInAnswer, answers_in_notebook, merged, read_answers


def answers_in(work: Work) -> list[HandedInAnswer]:
    """From every file of answers and every notebook, oldest first. Raises InputError."""
    found: list[HandedInAnswer] = []
    for path, item in work.answer_files.items():
        try:
            found += read_answers(item.read(LARGEST_FILE + 1), path)
        except DAMAGE as error:
            raise InputError(f"{path} cannot be read.") from error
    for path, text in work.answer_notebooks.items():
        found += answers_in_notebook(json.loads(text, strict=False), path)
    is_one_record = len(work.answer_files) + len(work.answer_notebooks) == 1
    return found if is_one_record else merged(found)
