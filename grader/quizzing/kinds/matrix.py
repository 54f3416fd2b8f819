"""A table of counts to fill in."""

import operator
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_lowercase

from grader.common.text import counted, listed
from grader.quizzing.kinds.part import Mark, Misconception, Part, PartContext, Rejected, wrong
from grader.quizzing.numerals import figures_in, in_digits, ways_to_split
from grader.quizzing.schema import Grid, MatrixSpec
from grader.quizzing.values import Unreadable, Value, is_whole, tidied

Cells = tuple[Value, ...]  # Row by row.

LABEL = re.compile(r"""["']?([^\W0-9]\w*)["']? ?[=:]""")


@dataclass(frozen=True)
class MatrixPart(Part):
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    key: Cells
    slips: tuple[Misconception[Cells], ...]
    names: tuple[str | None, ...]
    takes_names: bool
    aliases: Mapping[str, str]  # Other words for the cells' names, each with its name.

    @property
    def letters(self) -> str:
        return ascii_lowercase[: len(self.key)]

    @property
    def how(self) -> str:
        return f"Type the counts row by row: {' '.join(self.letters)}."

    @property
    def solution(self) -> str:
        return self._written(self.key)

    def _by_row(self, cells: list[str]) -> list[list[str]]:
        width = len(self.columns)
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    def table(self, cells: list[str]) -> list[list[str]]:
        """The cells under their headings."""
        body = zip(self.rows, self._by_row(cells), strict=True)
        return [["", *self.columns], *([heading, *row] for heading, row in body)]

    def _written(self, cells: Cells) -> str:
        return "[" + ", ".join(f"[{', '.join(row)}]" for row in self._by_row(list(map(str, cells)))) + "]"

    def mark(self, text: str) -> Mark:
        plain = self._with_equals_signs(self._with_names(in_digits(tidied(text))))
        cells = self.read(plain)
        if cells == self.key:
            mark = Mark("correct", text, self._written(cells))
        else:
            off = [each for each, one, key in zip(self.letters, cells, self.key, strict=True) if one != key]
            remark = f"Cell {off[0]} is wrong." if len(off) == 1 else f"Cells {listed(off)} are wrong."
            mark = wrong(text, self._written(cells), [each for each in self.slips if each.answer == cells], remark)
        labels = {label.casefold() for label in LABEL.findall(plain)}
        if len(labels) > 1 and not self.takes_names and not labels.issubset(self.letters):
            mark = replace(mark, doubt=f"Those names can mean more than one cell here. {self.how}")
        return replace(mark, claims={name: cell for name, cell in zip(self.names, cells, strict=True) if name})

    def _with_names(self, text: str) -> str:
        for alias in sorted(self.aliases, key=len, reverse=True):
            text = re.sub(rf"(?i)\b{re.escape(alias)}\b", self.aliases[alias], text)
        return text

    def _with_equals_signs(self, text: str) -> str:
        """`a 3, b 1` and `3 a, 1 b` as `a=3, b=1`."""
        if LABEL.search(text):
            return text
        label = "|".join(map(re.escape, filter(None, [*self.names, *self.letters])))
        if re.match(r"\W*[0-9]", text):
            return re.sub(rf"(?i)([0-9]+(?:,[0-9]{{3}})*) ?({label})s?\b", r"\2=\1", text)
        return re.sub(rf"(?i)\b({label})s?(?: is)? ?(?=[0-9])", r"\1=", text)

    def read(self, text: str) -> Cells:
        if len(LABEL.findall(text)) > 1:
            return tuple(map(_count_in, self._in_order(text)))
        # With spaces round it, a slash parts the rows: no count is typed as a fraction.
        ways = ways_to_split(LABEL.sub("", text).replace(" / ", " "))
        for members in ways:
            if len(members) == len(self.key):
                return tuple(map(_count_in, members))
        found = f"{counted(len(ways[0]), 'count')} ({listed(ways[0])})"
        raise Unreadable(f"It reads as {found}, and the table has {len(self.key)} cells. {self.how}")

    def _in_order(self, text: str) -> list[str]:
        """The cells of `b=3 a=88 …`, labelled by their letters or by their names."""
        _, *pieces = LABEL.split(text)
        labels = [label.casefold() for label in pieces[::2]]
        for known in (list(self.letters), [(name or "").casefold() for name in self.names]):
            if sorted(labels) == sorted(known) and len(set(known)) == len(known):
                return [pieces[1::2][labels.index(label)].strip(" ,;{}").removesuffix(" and") for label in known]
        raise Unreadable(f"The labels {listed(pieces[::2])} do not name each cell once. {self.how}")


def _count_in(text: str) -> Value:
    figures = figures_in(text, of_count=True)
    counts = [figure.value for figure in figures if is_whole(figure.value) and figure.value >= 0]
    if not counts:
        raise Unreadable(f"One cell reads as {figures[0]}, which is not a count.")
    return counts[-1]


def _cells_of(grid: Grid, spec: MatrixSpec, context: PartContext) -> Cells:
    if [len(row) for row in grid] != [len(spec.columns)] * len(spec.rows):
        shape = f"{counted(len(spec.rows), 'row')} of {counted(len(spec.columns), 'cell')}"
        raise Unreadable(f"This should have {shape}, to fit `rows` and `columns`.")
    return tuple(context.value(cell) for row in grid for cell in row)


def pose_matrix(spec: MatrixSpec, context: PartContext) -> MatrixPart:
    with context.needed("answer"):
        key = _cells_of(spec.answer, spec, context)
    if not all(is_whole(cell) and cell >= 0 for cell in key):
        raise Rejected(context.place.at("answer"), "a cell is not a count")
    answer_of = partial(_cells_of, spec=spec, context=context)
    names = tuple(context.name_in(cell) for row in spec.answer for cell in row)
    aliases = context.question.vocabulary.aliases
    return MatrixPart(
        context.text(spec.ask, "ask"),
        rows=tuple(context.text(row, "rows") for row in spec.rows),
        columns=tuple(context.text(column, "columns") for column in spec.columns),
        key=key,
        slips=context.slips(key, context.sources(spec.mistakes), answer_of, operator.eq),
        names=names,
        takes_names=spec.by_name,
        aliases={alias: name for name in filter(None, names) for alias in aliases.get(name, ()) if len(alias) > 1},
    )
