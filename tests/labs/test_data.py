"""The file that `grade lab fraud --data` reads, as people really save it."""

import io
import re
import zipfile

import numpy as np
import pytest

from grader.common.errors import InputError
from grader.labs import table
from solutions.labs._payments import read_payments
from tests.labs.payments import COLUMNS, lines_of, made_up_table

TABLE = made_up_table(rows=12, frauds=4)
TABLE[0, -2] = 1234.5
CLEAN = "\n".join(lines_of(TABLE)) + "\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def each_row(change):
    return "\n".join(",".join(change(line.split(","))) for line in CLEAN.splitlines())


def with_cell(column, text, line=4):
    rows = [each.split(",") for each in CLEAN.splitlines()]
    rows[line - 1][COLUMNS.index(column)] = text
    return "\n".join(map(",".join, rows))


def with_note(note):
    """One more column, which only the first row fills."""
    header, first, *rest = CLEAN.splitlines()
    return "\n".join([f"{header},Note", f"{first},{note}", *(f"{line}," for line in rest)])


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "creditcard.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_payments(path, lambda stage, done=None: None)

    return read


SAME = {
    "clean": CLEAN,
    "windows": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "decimal commas": "sep=;\n" + EUROPEAN,
    "grouped with points": EUROPEAN.replace("1234,5", "1.234,50 €").encode("cp1252"),
    "grouped with commas": CLEAN.replace("1234.5", '"$1,234.50"'),
    "true minus": CLEAN.replace(",-", ",−"),
    "title and blank rows": "Payments, September\n\n" + CLEAN.replace("\n", "\n" + "," * 30 + "\n\n"),
    "repeated header": CLEAN + CLEAN.splitlines()[0],
    "spaces and lower case": CLEAN.lower().replace(",", " , "),
    "padded rows": each_row(lambda cells: [*cells, "", ""]),
    "columns reversed": each_row(reversed),
    "an index column": each_row(lambda cells: ["" if "Time" in cells[0] else "7", *cells]),
    "no time, and single quotes": each_row(lambda cells: cells[1:]).replace('"', "'"),
    "a note of two lines": with_note('"called twice,\nno answer"'),
    "minus one for honest": CLEAN.replace('"0"', "-1"),
    "zip from macOS": zipped({"data/creditcard.csv": CLEAN, "__MACOSX/data/._creditcard.csv": "\0", "README.txt": ""}),
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_payments(read, form):
    payments = read(SAME[form])
    np.testing.assert_allclose(payments.features, TABLE[:, 1:-1], rtol=1e-14)
    assert payments.is_fraud.tolist() == TABLE[:, -1].tolist()


REFUSED = {
    "has no column called Class": each_row(lambda cells: cells[:-1]),
    "has no column called V7 and Amount": CLEAN.replace("V7", "W7").replace("Amount", "Sum"),
    "more than one column called V2": CLEAN.replace("Time", "v2"),
    "has no header": CLEAN.partition("\n")[2],
    "has a header and no rows": CLEAN.partition("\n")[0],
    "is empty. Download": "\n",
    "only one class: Class is 0 in every row": CLEAN.replace('"1"', '"0"'),
    "only one class: Class is 1 in every row": CLEAN.replace('"0"', '"1"'),
    "only one fraud": CLEAN.replace('"1"', '"0"', 3),
    "line 4: the cell under V3 is empty": with_cell("V3", ""),
    "line 13: the cell under Class is empty": with_cell("Class", " ", line=13),
    "line 4: V1 is nan": with_cell("V1", "NaN"),
    "line 4: V1 is 1e+300": with_cell("V1", "1e300"),
    "line 4: Amount is 'n/a', which is not a number": with_cell("Amount", "n/a"),
    "line 4: Amount is '1,234', which could be two numbers": with_cell("Amount", '"1,234"'),
    "line 2: Amount is '1.234', which could be two numbers": EUROPEAN.replace("1234,5", "1.234"),
    "line 2: Amount is '1234.5', which is not a number with ','": EUROPEAN.replace("1234,5", "1234.5"),
    "line 4: Class is 2": with_cell("Class", "2"),
    "line 4: Class is -1": with_cell("Class", "-1"),
    "line 4 has 32 cells": with_cell("Amount", "1,234.50"),
    "line 13 has 29 cells": CLEAN.rsplit(",", 2)[0],
    "line 2 has a cell that does not end": with_note('"called twice'),
    "line 4 has a cell that does not end": with_cell("V1", "9" * 200_000),
    "is not a text file": bytes(range(256)),
    "damaged zip": zipped({"creditcard.csv": CLEAN})[:-40],
    "holds no .csv file": zipped({}),
    "holds 2 .csv files": zipped({"train.csv": CLEAN, "test.csv": CLEAN}),
    "spreadsheet program's own file": zipped({"[Content_Types].xml": ""}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_faulty_file_gets_a_message_that_names_the_cause(read, cause):
    with pytest.raises(InputError, match=r"creditcard\.csv.*" + re.escape(cause)):
        read(REFUSED[cause])


def test_too_many_rows_are_refused(read, monkeypatch):
    monkeypatch.setattr(table, "MOST_ROWS", len(TABLE) - 1)
    with pytest.raises(InputError, match="more than 11 rows"):
        read(CLEAN)


def test_a_zip_is_measured_by_what_it_unpacks_to(read, monkeypatch):
    monkeypatch.setattr(table, "LARGEST_MB", 1)
    with pytest.raises(InputError, match="more than 1 MB"):
        read(zipped({"creditcard.csv": CLEAN * 200}))
