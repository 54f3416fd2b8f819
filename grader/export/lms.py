"""What the quiz exports to Moodle and Canvas share: the fields that both have, their HTML, and the account given."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from grader.common.console import wrapped
from grader.common.errors import InputError
from grader.common.files import write_atomically
from grader.common.text import counted, inert
from grader.homework.assignment import Assignment, QuizTerms
from grader.quizzing.bank import EVERYTHING, load_bank
from grader.quizzing.kinds.choice import ChoicePart
from grader.quizzing.kinds.formula import FormulaPart
from grader.quizzing.kinds.matrix import MatrixPart
from grader.quizzing.kinds.numbers import NumberPart, SetPart
from grader.quizzing.kinds.part import Part
from grader.quizzing.marking import PosedQuestion, variant_of
from grader.quizzing.numerals import unit
from grader.quizzing.prose import Block, Bullets, Code, ProseTable, blocks_of
from grader.quizzing.question import Question, shuffled
from grader.quizzing.values import Value, in_places, is_whole

# A key is written to more places than are asked for, so that its range holds every right rounding of it.
SPARE_PLACES = 3

TRIES_A_VARIANT = 20  # Seeds to try for each variant wanted, since some repeat the numbers of another.

CONVERSIONS = {
    "formula": "A typed formula became a choice between the key and its misconceptions",
    "set": "A typed set became a choice between the key and its misconceptions",
}

# The platforms keep inline styles, and give a bare table neither lines nor room.
CELL_STYLE = "border: 1px solid #999; padding: 0.25em 0.75em; text-align: left"


class _Unconvertible(Exception):
    """The part has no sound form on a platform. The message says why."""


@dataclass(frozen=True)
class AcceptedAnswer:
    text: str
    is_right: bool
    feedback: str = ""


@dataclass(frozen=True)
class ChoiceField:
    """Options to choose from."""

    ask: str
    answers: tuple[AcceptedAnswer, ...]
    takes_many: bool = False
    may_shuffle: bool = True


@dataclass(frozen=True)
class NumberField:
    """A box for a number. The first answer is the key, and the others are those of misconceptions."""

    ask: str
    how: str
    answers: tuple[AcceptedAnswer, ...]
    tolerance: str


@dataclass(frozen=True)
class GridField:
    """A table with a box for a count in each cell."""

    ask: str
    matrix: MatrixPart

    @property
    def keys(self) -> list[str]:
        return [plain(cell, 0) for cell in self.matrix.key]


Field = ChoiceField | NumberField | GridField


def plain(value: Value, places: int) -> str:
    """A decimal with no commas and no zeros at its end."""
    text = in_places(value, places).replace(",", "")
    return text.rstrip("0").removesuffix(".") if places else text


def _field_of(part: Part, *labels: object) -> Field:
    """The part as a field. The labels fix the order of options that it did not have before."""
    match part:
        case ChoicePart():
            answers = tuple(AcceptedAnswer(each.text, each.is_right, each.feedback) for each in part.options)
            return ChoiceField(part.ask, answers, part.takes_many, part.may_shuffle)
        case NumberPart():
            return _number_field_of(part)
        case MatrixPart():
            return GridField(part.ask, part)
        case FormulaPart():
            wrong = (AcceptedAnswer(part.written(each.answer), False, each.feedback) for each in part.slips)
            return _choice_among(part, wrong, "formula", labels)
        case SetPart():
            wrong = (AcceptedAnswer(part.written(each.answer), False, each.feedback) for each in part.slips)
            return _choice_among(part, wrong, "set", labels)
    raise _Unconvertible("it has a kind of answer that cannot be exported")


def _number_field_of(part: NumberPart) -> NumberField:
    places = part.places + SPARE_PLACES
    wrong = (AcceptedAnswer(plain(slip.answer, places), False, slip.feedback) for slip in part.slips)
    # The platforms' boxes read 3/4 as 3 and 75% as 75.
    rounding = f"Give a decimal to {counted(part.places, 'place')}, not a fraction or a percentage."
    how = rounding if part.places else "Give a whole number, in digits alone."
    tolerance = 0 if part.places == 0 and is_whole(part.key) else unit(part.places) / 2
    return NumberField(part.ask, how, (AcceptedAnswer(plain(part.key, places), True), *wrong), plain(tolerance, places))


def _choice_among(part: Part, wrong: Iterable[AcceptedAnswer], kind: str, labels: tuple[object, ...]) -> ChoiceField:
    """A choice between the key and the answers of its misconceptions."""
    answers = [AcceptedAnswer(part.solution, True), *wrong]
    if len(answers) == 1:
        raise _Unconvertible(f"its {kind} has no `mistakes` to offer as wrong options")
    return ChoiceField(f"{part.ask}\n\nChoose the right {kind}.".strip(), tuple(shuffled(answers, *labels)))


@dataclass(frozen=True)
class ExportedQuestion:
    """One variant of a question."""

    variant: PosedQuestion
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class Pool:
    """A question's variants, of which each student gets one."""

    question: Question
    items: tuple[ExportedQuestion, ...]

    def name_of(self, item: ExportedQuestion) -> str:
        return f"{self.question.id} (seed {item.variant.seed})" if len(self.items) > 1 else self.question.id


@dataclass(frozen=True)
class ExportedQuiz:
    title: str
    pools: tuple[Pool, ...]
    terms: QuizTerms | None = None

    def points_of(self, pool: Pool) -> float:
        """A homework's questions share its points equally. Otherwise each part is worth one."""
        return self.terms.points / len(self.pools) if self.terms else len(pool.question.spec.parts)


@dataclass(frozen=True)
class Platform:
    suffix: str
    write: Callable[[ExportedQuiz], bytes]
    changes: Callable[[Pool], Iterator[str]]  # How a question behaves differently there.
    next_step: str
    settings: Callable[[QuizTerms], str] = lambda terms: ""  # What the file cannot say of a homework's quiz.


def export_quiz(
    platform: Platform,
    folder: Path,
    path: Path,
    names: Sequence[str],
    variants: int,
    first_seed: int,
    assignment: Assignment | None = None,
) -> str:
    """Write the named questions and topics of a bank, or all of them, and return an account for the instructor."""
    if path.exists() and path.suffix.lower() != platform.suffix:
        raise InputError(f"{path} exists, and is not a {platform.suffix} file. Give another name.")
    terms = assignment.quiz if assignment else None
    if assignment and not terms:
        raise InputError(f"{assignment.title} has no quiz. Add one to its file, or leave out --assignment.")
    bank, names = load_bank(folder), terms.questions if terms else names
    pools: list[Pool] = []
    notes: dict[str, list[str]] = {}
    for question in bank.select(names) if names else bank.with_stand_ins(bank.named(EVERYTHING)):
        try:
            pools.append(_pool_of(question, variants, first_seed))
            remarks = [*_conversions(pools[-1], variants), *platform.changes(pools[-1])]
        except _Unconvertible as reason:
            remarks = [f"Left out, because {reason}"]
        for remark in dict.fromkeys(remarks):
            notes.setdefault(remark, []).append(question.id)
    if not pools:
        raise InputError(f"Nothing was written, since no question can be exported.\n{_render_notes(notes)}")
    titles = list(dict.fromkeys(bank.topics[pool.question.topic].title for pool in pools))
    title = assignment.title if assignment else titles[0] if len(titles) == 1 else path.stem
    write_atomically(path, platform.write(ExportedQuiz(title, tuple(pools), terms)))
    items = sum(len(pool.items) for pool in pools)
    extent = counted(len(pools), "question") + (f" in {items:,} variants" if items > len(pools) else "")
    sections = [
        inert(f"Wrote {extent} to {path}."),
        _render_notes(notes),
        wrapped(f"{platform.next_step} {platform.settings(terms) if terms else ''}"),
    ]
    return "\n\n".join(filter(None, sections))


def _pool_of(question: Question, wanted: int, first_seed: int) -> Pool:
    """As many different variants as are wanted, or as the question has."""
    items: dict[tuple[str, ...], ExportedQuestion] = {}
    for seed in range(first_seed, first_seed + (wanted * TRIES_A_VARIANT if question.has_variants else 1)):
        variant = variant_of(question, seed)
        fields = tuple(_field_of(part, question.id, seed, index) for index, part in enumerate(variant.parts))
        items.setdefault(variant.wording, ExportedQuestion(variant, fields))
        if len(items) == wanted:
            break
    return Pool(question, tuple(items.values()))


def _conversions(pool: Pool, wanted: int) -> Iterator[str]:
    """What changes on any platform."""
    kinds = [part.kind for part in pool.question.spec.parts]
    yield from (remark for kind, remark in CONVERSIONS.items() if kind in kinds)
    if len(kinds) > 1:
        yield "Each part is marked against its key alone, and never follows from an earlier answer"
    if "matrix" in kinds:
        yield "Each cell of a matrix earns its own share of the mark, with no feedback on misconceptions"
    if "choices" in kinds:
        yield "A question with many choices gives part of the mark for a partly right answer"
    if pool.question.has_variants and len(pool.items) < wanted:
        yield f"Fewer than {wanted} different variants were found"


def _render_notes(notes: dict[str, list[str]]) -> str:
    left_out_first = sorted(notes.items(), key=lambda note: not note[0].startswith("Left out"))
    return "\n".join(f"{wrapped(remark + ':')}\n{wrapped(', '.join(ids), 2)}" for remark, ids in left_out_first)


def escaped(text: str) -> str:
    return html.escape(text, quote=False)


def prose_html(text: str) -> str:
    """Braces go as entities, so that nothing in the text is taken for one of Moodle's gaps."""
    return "".join(map(_block_html, blocks_of(text))).replace("{", "&#123;")


def _block_html(block: Block) -> str:
    if isinstance(block, ProseTable):
        return _table_html([[escaped(cell) for cell in row] for row in block.rows])
    if isinstance(block, Code):
        return "<pre>" + escaped("\n".join(block.lines)) + "</pre>"
    if isinstance(block, Bullets):
        return "<ul>" + "".join(f"<li>{escaped(item)}</li>" for item in block.items) + "</ul>"
    return f"<p>{escaped(block.text)}</p>"


def _table_html(rows: Sequence[Sequence[str]]) -> str:
    """A table of cells that are HTML already. An empty corner shows that the first row is a heading."""

    def cell_html(cell: str, row: int, column: int) -> str:
        tag = "th" if column == 0 or (row == 0 and not rows[0][0]) else "td"
        return f'<{tag} style="{CELL_STYLE}">{cell}</{tag}>'

    lines = (
        "".join(cell_html(cell, row, column) for column, cell in enumerate(cells)) for row, cells in enumerate(rows)
    )
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table style="border-collapse: collapse; margin-bottom: 1em">{body}</table>'


def ask_html(field: Field) -> str:
    return prose_html(f"{field.ask}\n\n{field.how}" if isinstance(field, NumberField) else field.ask)


def grid_html(grid: GridField, gaps: list[str]) -> str:
    """The table to fill in, with the platform's mark for a gap in each cell."""
    heading, *body = grid.matrix.table(gaps)
    table = _table_html([[escaped(cell) for cell in heading], *([escaped(row[0]), *row[1:]] for row in body)])
    return f"<p>Give whole numbers, in digits alone.</p>{table}"


def add(parent: Element, path: str, text: str | None = None, **attributes: str) -> Element:
    """Add new elements, each inside the last, as in `name/text`. The innermost gets the text and attributes."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def xml_bytes(root: Element) -> bytes:
    ElementTree.indent(root)
    # XML has no way to hold a control character, or these two.
    text = re.sub("[\ufffe\uffff]", "\ufffd", inert(ElementTree.tostring(root, encoding="unicode")))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
