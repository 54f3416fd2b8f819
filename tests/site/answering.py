"""Filling in a quiz's forms, with keys that are worked out here from the bank."""

from grader.quizzing.kinds.choice import ChoicePart
from grader.quizzing.kinds.matrix import MatrixPart
from grader.quizzing.marking import variant_of
from tests.quizzing.support import bank, right_text


def question_shown(learner):
    """Goes on past an intro or a worked answer first."""
    learner.find("#answer, #go-on")
    while learner.texts("#go-on"):
        learner.press("On to")
    heading = learner.find("[data-question]")
    question = bank().questions[heading.get_dom_attribute("data-question")]
    return variant_of(question, int(heading.get_dom_attribute("data-seed")))


def fill_in(learner, part, text):
    boxes = learner.browser.find_elements("css selector", "#answer input")
    if isinstance(part, ChoicePart):
        for number, box in enumerate(boxes, 1):
            if box.is_selected() != (str(number) in text.split()) and (part.takes_many or not box.is_selected()):
                box.click()
    else:
        for box, value in zip(boxes, text.split() if isinstance(part, MatrixPart) else [text], strict=True):
            box.clear()
            box.send_keys(value)
    learner.press("Answer")


def answer_rightly(learner):
    variant = question_shown(learner)
    for part in variant.parts:
        fill_in(learner, part, right_text(part))
    return variant


def begin(learner, question):
    learner.go(f"quiz/topic/{question}")
    return question_shown(learner)
