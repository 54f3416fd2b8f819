"""A QTI 1.2 package that Canvas imports as one quiz, laid out as Canvas lays out its own."""

import hashlib
from collections.abc import Iterator
from fractions import Fraction
from xml.etree.ElementTree import Element

from grader.common.files import zipped
from grader.common.text import as_mark
from grader.export.lms import (
    ChoiceField,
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
from grader.quizzing.marking import PosedQuestion

QTI_NAMESPACE = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
MANIFEST_NAMESPACE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
CANVAS_NAMESPACE = "http://canvas.instructure.com/xsd/cccv1p0"
META_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"

RESPONSE = "response1"
# Canvas sorts feedback by words in its id, such as "all" and "correct". So options go by bare numbers.
GENERAL_FEEDBACK = "general_fb"
FIRST_OPTION = 1001
MOST_PLACES = 4  # Canvas rounds what is typed in a numerical box to these.
RANGE_PLACES = 15  # More than any key or tolerance has.


def _qti_zip(quiz: ExportedQuiz) -> bytes:
    # Canvas replaces what it imported before under the same identifier, so that comes from the content.
    ident = "g" + hashlib.sha256(xml_bytes(_assessment(quiz, "draft"))).hexdigest()[:32]
    questions_path, meta_path = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    files = {
        "imsmanifest.xml": _manifest(ident, questions_path, meta_path),
        questions_path: _assessment(quiz, ident),
        meta_path: _settings(quiz, ident),
    }
    return zipped({name: xml_bytes(root) for name, root in files.items()})


def _manifest(ident: str, questions_path: str, meta_path: str) -> Element:
    root = Element("manifest", identifier=f"{ident}_manifest", xmlns=MANIFEST_NAMESPACE)
    metadata = add(root, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(root, "organizations")
    resources = add(root, "resources")
    questions = add(resources, "resource", identifier=ident, type="imsqti_xmlv1p2")
    add(questions, "file", href=questions_path)
    add(questions, "dependency", identifierref=f"{ident}_meta")
    meta = add(resources, "resource", identifier=f"{ident}_meta", type=META_TYPE, href=meta_path)
    add(meta, "file", href=meta_path)
    return root


def _settings(quiz: ExportedQuiz, ident: str) -> Element:
    root = Element("quiz", identifier=ident, xmlns=CANVAS_NAMESPACE)
    entries = {
        "title": quiz.title,
        "description": "",
        # Canvas can shuffle the options of every question or of none, and some must keep their order.
        "shuffle_answers": "false",
        "scoring_policy": "keep_latest" if quiz.terms and quiz.terms.count == "latest" else "keep_highest",
        "quiz_type": "assignment",
        "points_possible": as_mark(sum(map(quiz.points_of, quiz.pools))),
        "allowed_attempts": "-1" if _may_retry(quiz) else "1",
        "available": "false",
    }
    for tag, text in entries.items():
        add(root, tag, text)
    return root


def _may_retry(quiz: ExportedQuiz) -> bool:
    return quiz.terms is not None and quiz.terms.count != "first"


def _assessment(quiz: ExportedQuiz, ident: str) -> Element:
    root = Element("questestinterop", xmlns=QTI_NAMESPACE)
    test = add(root, "assessment", ident=ident, title=quiz.title)
    _add_metadata(test, cc_maxattempts="unlimited" if _may_retry(quiz) else "1")
    section = add(test, "section", ident="root_section")
    for number, pool in enumerate(quiz.pools):
        parts = len(pool.question.spec.parts)
        for index in range(parts):
            _add_part(section, f"{ident}_{number}_{index}", pool, index, as_mark(quiz.points_of(pool) / parts))
    return root


def _add_part(section: Element, ident: str, pool: Pool, index: int, points: str) -> None:
    """One part of a question: an item, or a group from which Canvas picks one."""
    part = f", part {index + 1}" if len(pool.question.spec.parts) > 1 else ""
    if len(pool.items) > 1:
        section = add(section, "section", ident=ident, title=pool.question.id + part)
        selection = add(section, "selection_ordering/selection")
        add(selection, "selection_number", "1")
        add(selection, "selection_extension/points_per_item", points)
    for number, item in enumerate(pool.items):
        _add_item(section, f"{ident}_{number}", pool.name_of(item) + part, item.variant, item.fields[index], points)


def _changes(pool: Pool) -> Iterator[str]:
    fields = [field for item in pool.items for field in item.fields]
    if len(pool.question.spec.parts) > 1:
        yield "Each part became a question of its own, with the whole text and its own pick of a variant"
    if any(isinstance(field, NumberField) and len(field.answers) > 1 for field in fields):
        yield "A wrong number gets the explanation, but not its misconception's feedback"
    if any(part.kind == "number" and part.places > MOST_PLACES for part in pool.question.spec.parts):
        yield f"Canvas keeps only {MOST_PLACES} decimal places, so it may mark these wrongly. Ask for fewer"


CANVAS = Platform(
    suffix=".zip",
    write=_qti_zip,
    changes=_changes,
    next_step="Import it in the course's settings, as a QTI .zip file. Read the quiz through before you publish it.",
)


def _add_item(section: Element, ident: str, title: str, variant: PosedQuestion, field: Field, points: str) -> None:
    item = add(section, "item", ident=ident, title=title)
    _add_metadata(add(item, "itemmetadata"), question_type=_type_of(field), points_possible=points)
    presentation, processing = add(item, "presentation"), add(item, "resprocessing")
    gaps = grid_html(field, [f"[{name}]" for name in _blanks(field)]) if isinstance(field, GridField) else ""
    _add_html(presentation, prose_html(variant.text) + ask_html(field) + gaps)
    add(processing, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    rule, condition = _add_rule(processing, goes_on=True)
    add(condition, "other")
    _add_feedback(item, rule, GENERAL_FEEDBACK, prose_html(variant.explanation))
    if isinstance(field, ChoiceField):
        _add_options(item, presentation, processing, field)
    elif isinstance(field, NumberField):
        _add_range(presentation, processing, field)
    else:
        _add_blanks(presentation, processing, field)


def _type_of(field: Field) -> str:
    if isinstance(field, ChoiceField):
        return "multiple_answers_question" if field.takes_many else "multiple_choice_question"
    return "numerical_question" if isinstance(field, NumberField) else "fill_in_multiple_blanks_question"


def _add_metadata(parent: Element, **entries: str) -> None:
    metadata = add(parent, "qtimetadata")
    for label, entry in entries.items():
        field = add(metadata, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)


def _add_html(parent: Element, html: str) -> None:
    add(parent, "material/mattext", f"<div>{html}</div>", texttype="text/html")


def _add_label(choices: Element, ident: str, text: str) -> None:
    add(add(choices, "response_label", ident=ident), "material/mattext", text, texttype="text/plain")


def _add_rule(processing: Element, *, goes_on: bool) -> tuple[Element, Element]:
    """A rule, and the element that holds its condition."""
    rule = add(processing, "respcondition", **{"continue": "Yes" if goes_on else "No"})
    return rule, add(rule, "conditionvar")


def _add_full_marks(processing: Element) -> Element:
    """The element that holds the condition for full marks."""
    rule, condition = _add_rule(processing, goes_on=False)
    add(rule, "setvar", "100", action="Set", varname="SCORE")
    return condition


def _add_feedback(item: Element, rule: Element, ident: str, html: str) -> None:
    add(rule, "displayfeedback", feedbacktype="Response", linkrefid=ident)
    _add_html(add(add(item, "itemfeedback", ident=ident), "flow_mat"), html)


def _add_options(item: Element, presentation: Element, processing: Element, pick: ChoiceField) -> None:
    cardinality = "Multiple" if pick.takes_many else "Single"
    choices = add(add(presentation, "response_lid", ident=RESPONSE, rcardinality=cardinality), "render_choice")
    answers = {str(number): answer for number, answer in enumerate(pick.answers, FIRST_OPTION)}
    for ident, answer in answers.items():
        _add_label(choices, ident, answer.text)
        if answer.feedback:
            rule, condition = _add_rule(processing, goes_on=True)
            add(condition, "varequal", ident, respident=RESPONSE)
            _add_feedback(item, rule, f"{ident}_fb", escaped(answer.feedback))
    condition = _add_full_marks(processing)
    condition = add(condition, "and") if pick.takes_many else condition
    for ident, answer in answers.items():
        if answer.is_right or pick.takes_many:
            add(condition, "varequal" if answer.is_right else "not/varequal", ident, respident=RESPONSE)


def _add_range(presentation: Element, processing: Element, box: NumberField) -> None:
    """Only the key's range, since Canvas gives full marks to every range that it reads."""
    response = add(presentation, "response_str", ident=RESPONSE, rcardinality="Single")
    add(add(response, "render_fib", fibtype="Decimal"), "response_label", ident="answer1")
    key, tolerance = Fraction(box.answers[0].text), Fraction(box.tolerance)
    condition = _add_full_marks(processing)
    add(condition, "vargte", plain(key - tolerance, RANGE_PLACES), respident=RESPONSE)
    add(condition, "varlte", plain(key + tolerance, RANGE_PLACES), respident=RESPONSE)


def _blanks(grid: GridField) -> list[str]:
    return [f"cell_{letter}" for letter in grid.matrix.letters]


def _add_blanks(presentation: Element, processing: Element, grid: GridField) -> None:
    """A blank is compared as text, so it lists the count both with commas and without."""
    share = plain(Fraction(100, len(grid.keys)), 2)
    for index, (name, key) in enumerate(zip(_blanks(grid), grid.keys, strict=True)):
        response = add(presentation, "response_lid", ident=f"response_{name}")
        add(response, "material/mattext", name)
        choices, first = add(response, "render_choice"), FIRST_OPTION + 2 * index
        for number, spelling in enumerate(dict.fromkeys([key, f"{int(key):,}"]), first):
            _add_label(choices, str(number), spelling)
        rule, condition = _add_rule(processing, goes_on=True)
        add(condition, "varequal", str(first), respident=f"response_{name}")
        add(rule, "setvar", share, action="Add", varname="SCORE")
