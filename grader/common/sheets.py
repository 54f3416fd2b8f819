"""CSV files as platforms and spreadsheets save them. They are read so that one cell can change and no other byte."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from grader.common.errors import InputError
from grader.common.text import encoding_of

LARGEST_SHEET_MB = 64
DEEPEST_HEADER = 30  # Rows of titles and blanks that may come first.
SEPARATORS = ",;\t|"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

PLAIN_NUMBER = re.compile(r"\+?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d{1,2})?")
GROUPED_NUMBER = re.compile(r"\d{1,3}(?P<group>[., '])\d{3}(?:(?P=group)\d{3})*(?!(?P=group))[.,]\d+")
FORMULA_START = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")


@dataclass(frozen=True)
class Cell:
    text: str
    """Without quotes, and without space around it."""
    start: int
    end: int


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[Cell]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column].text if column is not None and column < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


@dataclass(frozen=True)
class Sheet:
    path: Path
    data: bytes
    text: str
    codec: str
    separator: str
    header: Row
    rows: list[Row]
    """Those under the header that are not blank."""

    def column(self, *titles: str) -> int | None:
        """The place of the first of these titles that the header has."""
        spelled = [heading(text) for text in self.header.texts]
        for title in map(heading, titles):
            if spelled.count(title) > 1:
                raise self.fault(self.header, f"two columns are called {title}. Remove one.")
            if title in spelled:
                return spelled.index(title)
        return None

    def fault(self, row: Row, message: str) -> InputError:
        return InputError(f"{self.path}, line {row.line}: {message}")

    def with_column(self, column: int, texts: Mapping[int, str]) -> bytes:
        """The file with new texts in one column, by line."""
        # The rest is copied as bytes, because a codec may have two ways to write one character.
        pieces, done, original = [], 0, io.BytesIO(self.data)
        for row in (each for each in self.rows if each.line in texts):
            cell, text = row.cells[min(column, len(row.cells) - 1)], texts[row.line]
            if self.separator in text or self.text.startswith('"', cell.start):
                text = f'"{text}"'
            lacking = column + 1 - len(row.cells)
            start = cell.end if lacking > 0 else cell.start
            pieces.append(original.read(len(self._encoded(self.text[done:start]))))
            pieces.append(self._encoded(self.separator * lacking + text))
            original.seek(len(self._encoded(self.text[start : cell.end])), io.SEEK_CUR)
            done = cell.end
        return b"".join([*pieces, original.read()])

    def _encoded(self, text: str) -> bytes:
        return text.encode(self.codec, "surrogateescape")


def read_sheet(path: Path, is_header: Callable[[list[str], list[str]], bool]) -> Sheet | None:
    """`is_header` is given a row's headings and the cells of the row below. None if no row will do."""
    if path.stat().st_size > LARGEST_SHEET_MB << 20:
        raise InputError(f"{path} is larger than {LARGEST_SHEET_MB} MB, so it is no list of marks. Check the path.")
    data = path.read_bytes()
    if data.startswith(WORKBOOKS):
        raise InputError(f"{path} is a workbook or a zip. Save it as CSV, and give that file.")
    codec = encoding_of(data)
    try:
        text = data.decode(codec, "surrogateescape")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not text, or is cut short. Save it again as CSV.") from error
    for separator in SEPARATORS:
        rows = (row for row in rows_of(text, separator) if any(row.texts))
        top = [row for _, row in zip(range(DEEPEST_HEADER), rows, strict=False)]
        for place, row in enumerate(top):
            below = top[place + 1].texts if place + 1 < len(top) else []
            if is_header([heading(each) for each in row.texts], below):
                body = [each for each in (*top[place + 1 :], *rows) if each.texts != row.texts]
                return Sheet(path, data, text, codec, separator, row, body)
    return None


def rows_of(text: str, separator: str) -> Iterator[Row]:
    """The csv module does not tell where a cell lies, which is what keeps the rest of a file untouched."""
    mark = re.escape(separator)
    cell = re.compile(rf'( *"(?P<quoted>[^"]*(?:""[^"]*)*)" *|[^{mark}\r\n]*)(?P<end>{mark}|\r*\n|\r|\Z)')
    position, line, first_line = int(text.startswith("\ufeff")), 1, 1
    cells: list[Cell] = []
    while position < len(text) or cells:
        match = cell.match(text, position)
        assert match
        content = match[1] if match["quoted"] is None else match["quoted"].replace('""', '"')
        cells.append(Cell(content.replace("\u200b", "").strip(), *match.span(1)))
        position, line = match.end(), line + content.count("\n")
        if match["end"] != separator:
            yield Row(first_line, cells)
            cells, line, first_line = [], line + 1, line + 1


def heading(text: str) -> str:
    return " ".join(text.replace("_", " ").casefold().split())


def number_in(text: str) -> Decimal | None:
    """With either decimal mark. None if it is no number."""
    text = re.sub(r"\s", " ", text.removeprefix("'")).replace("．", ".")
    if grouped := GROUPED_NUMBER.fullmatch(text):
        text = text.replace(grouped["group"], "")
    return Decimal(text.replace(",", ".")) if PLAIN_NUMBER.fullmatch(text) else None


def comparable(identifier: str) -> str:
    """An id, whatever a spreadsheet has done to it: dropped its zeros, or made it 17.0, 1,017 or ="17"."""
    text = re.sub(r'^="(.*)"$', r"\1", identifier).removeprefix("'").casefold()
    if number := re.fullmatch(r"(\d+|\d{1,3}(?:[,.\s']\d{3})+)(?:[.,]0{1,2})?", text):
        return re.sub(r"\D", "", number[1]).lstrip("0") or "0"
    return text


def as_text(text: str) -> str:
    """A cell that no spreadsheet takes for a formula."""
    return f"'{text}" if text.lstrip(" ").startswith(FORMULA_START) else text


def csv_text(rows: Iterable[Iterable[object]], line_end: str = "\r\n") -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(rows)
    return text.getvalue()
