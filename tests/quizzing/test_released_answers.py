"""What learners answered to a released bank keeps its meaning in today's."""

import shutil

import pytest

from grader.quizzing.bank import load_bank
from grader.quizzing.kinds.choice import ChoicePart
from grader.quizzing.marking import mark_variant, variant_of
from tests.quizzing.support import bank, right_text, typed
from tests.support import CHECKOUT

COURSES = sorted(CHECKOUT.glob("tests/released/*/course.zip"))
SEEDS = 10


def wrong_texts(part):
    if isinstance(part, ChoicePart):
        return [str(number) for number, option in enumerate(part.options, 1) if not option.is_right]
    return [typed(part, slip.answer) for slip in part.slips]


def attempts_at(variant):
    """The right answer, and then that answer with each known mistake in each part."""
    right = [right_text(part) for part in variant.parts]
    yield right
    for index, part in enumerate(variant.parts):
        yield from ([*right[:index], text, *right[index + 1 :]] for text in wrong_texts(part))


def verdicts(variant, texts):
    return [part.verdict for part in mark_variant(variant, texts, may_ask=False).parts]


@pytest.mark.slow
@pytest.mark.parametrize("course", COURSES, ids=lambda path: path.parent.name)
def test_an_answer_keeps_its_marks_as_it_was_stored_and_as_it_was_typed(course, tmp_path):
    shutil.unpack_archive(course, tmp_path)
    changed = set()
    for name, question in load_bank(tmp_path / "questions").questions.items():
        for seed in range(SEEDS):
            then, now = variant_of(question, seed), variant_of(bank().questions[name], seed)
            for texts in attempts_at(then):
                stored = mark_variant(then, texts, may_ask=False).texts
                if not verdicts(then, texts) == verdicts(now, stored) == verdicts(now, texts):
                    changed.add(name)
    assert changed == set()
