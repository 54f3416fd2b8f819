"""Moodle XML. A question of one part uses Moodle's own type for it, and any other is a cloze question."""

import math
from collections.abc import Iterator
from fractions import Fraction
from xml.etree.ElementTree import Element

from grader.common.text import as_mark
from grader.export.lms import (
    AcceptedAnswer,
    ChoiceField,
    ExportedQuestion,
    ExportedQuiz,
    Field,
    GridField,
    NumberField,
    Platform,
    Pool,
    add,
    ask_html,
    escaped,
    grid_html,
    plain,
    prose_html,
    xml_bytes,
)
from grader.homework.assignment import QuizTerms

# Moodle takes only the percentages on its own list. 100/k to five places is on it for every k up to 10,
# and a question has no more options than that.
FRACTION_PLACES = 5
GAP_ESCAPES = str.maketrans({"}": r"\}", "#": r"\#", "~": "&#126;", "\\": "&#92;"})


def _moodle_xml(quiz: ExportedQuiz) -> bytes:
    root, current = Element("quiz"), None
    for pool in quiz.pools:
        # Moodle draws a random question from a category, so a pool needs one to itself.
        category = pool.question.topic + (f"/{pool.question.id}" if len(pool.items) > 1 else "")
        if category != current:
            add(add(root, "question", type="category"), "category/text", f"$course$/top/{category}")
        current = category
        for item in pool.items:
            _add_question(root, pool.name_of(item), item)
    return xml_bytes(root)


def _add_question(root: Element, name: str, item: ExportedQuestion) -> None:
    first = item.fields[0]
    only = None if len(item.fields) > 1 or isinstance(first, GridField) else first
    kind = "cloze" if only is None else "multichoice" if isinstance(only, ChoiceField) else "numerical"
    question = add(root, "question", type=kind)
    add(question, "name/text", name)
    body = _cloze_html(item.fields) if only is None else ask_html(only)
    _add_html(question, "questiontext", prose_html(item.variant.text) + body)
    _add_html(question, "generalfeedback", prose_html(item.variant.explanation))
    if isinstance(only, ChoiceField):
        _add_options(question, only)
    if isinstance(only, NumberField):
        _add_numbers(question, only)


def _add_html(parent: Element, tag: str, html: str, **attributes: str) -> Element:
    element = add(parent, tag, format="html", **attributes)
    add(element, "text", html)
    return element


def _add_options(question: Element, pick: ChoiceField) -> None:
    add(question, "defaultgrade", "1")
    add(question, "single", str(not pick.takes_many).lower())
    add(question, "shuffleanswers", str(pick.may_shuffle).lower())
    add(question, "answernumbering", "123")
    for answer in pick.answers:
        fraction = plain(_percentage(answer, pick), FRACTION_PLACES)
        element = _add_html(question, "answer", escaped(answer.text), fraction=fraction)
        _add_html(element, "feedback", escaped(answer.feedback))


def _percentage(answer: AcceptedAnswer, pick: ChoiceField) -> Fraction:
    """Right options share the mark. Wrong ones share its loss, so that ticking everything earns nothing."""
    share = Fraction(100, sum(other.is_right == answer.is_right for other in pick.answers))
    return share if answer.is_right else -share if pick.takes_many else Fraction(0)


def _add_numbers(question: Element, box: NumberField) -> None:
    add(question, "defaultgrade", "1")
    for answer in box.answers:
        element = add(question, "answer", fraction="100" if answer.is_right else "0", format="plain_text")
        add(element, "text", answer.text)
        _add_html(element, "feedback", escaped(answer.feedback))
        add(element, "tolerance", box.tolerance)


def _cloze_html(fields: tuple[Field, ...]) -> str:
    """Weights are whole numbers, chosen so that a part is worth the same however many gaps it has."""
    worth = math.lcm(*(len(field.keys) for field in fields if isinstance(field, GridField)))
    return "".join(ask_html(field) + _gaps_html(field, worth) for field in fields)


def _gaps_html(field: Field, worth: int) -> str:
    if isinstance(field, GridField):
        return grid_html(field, [f"{{{worth // len(field.keys)}:NUMERICAL:={key}:0}}" for key in field.keys])
    if isinstance(field, NumberField):
        kind, tolerance = "NUMERICAL", f":{field.tolerance}"
    else:
        # Check boxes, or else buttons one above another: a drop-down list cuts long options short.
        kind, tolerance = ("MR" if field.takes_many else "MCV") + ("S" if field.may_shuffle else ""), ""
    alternatives = (
        _credit(answer, field) + _in_gap(answer.text) + tolerance + (answer.feedback and f"#{_in_gap(answer.feedback)}")
        for answer in field.answers
    )
    return f"<div>{{{worth}:{kind}:{'~'.join(alternatives)}}}</div>"


def _credit(answer: AcceptedAnswer, field: ChoiceField | NumberField) -> str:
    if answer.is_right:
        return "="  # Of several, Moodle gives each an equal share.
    # Older versions read only whole percentages in a gap.
    return f"%{math.floor(_percentage(answer, field)) if isinstance(field, ChoiceField) else 0}%"


def _in_gap(text: str) -> str:
    """Escaped twice, because Moodle decodes a gap's entities once before it treats the text as HTML."""
    return escaped(escaped(text)).translate(GAP_ESCAPES)


def _changes(pool: Pool) -> Iterator[str]:
    if len(pool.items) > 1:
        yield "The variants have a category of their own, from which to add one random question to a quiz"


def _settings(terms: QuizTerms) -> str:
    method = {"best": "Highest grade", "first": "First attempt", "latest": "Last attempt"}[terms.count]
    return (
        f"Give the quiz a maximum grade of {as_mark(terms.points)}, every question the same mark, "
        f"and the grading method {method}."
    )


MOODLE = Platform(
    settings=_settings,
    suffix=".xml",
    write=_moodle_xml,
    changes=_changes,
    next_step="Import it into the course's question bank as Moodle XML, getting the categories from the file.",
)
