"""Opening the file that --data names: plain text, or a zip that holds it."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from grader.common.errors import InputError
from grader.common.text import encoding_of
from grader.running.limits import MEGABYTE

LARGEST_MB = 1024  # Unpacked. A lab holds the whole table in memory.
HEAD_BYTES = 64_000  # Enough to show the encoding, the header and how numbers are written.
TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
SAVE_AS_CSV = "Save the table as CSV, and give that file or a zip of it."


@dataclass(frozen=True)
class DataFile:
    text: IO[str]
    head: str
    """The start of the text."""
    raw: IO[bytes]
    size: int

    @property
    def share_read(self) -> float:
        return self.raw.tell() / self.size


@contextmanager
def open_data(path: Path) -> Iterator[DataFile]:
    """Whatever goes wrong with the file while it is open becomes an InputError."""
    try:
        with ExitStack() as stack:
            raw: IO[bytes] = stack.enter_context(path.open("rb"))
            size = path.stat().st_size
            if raw.read(4) in (b"PK\3\4", b"PK\5\6"):
                archive = stack.enter_context(zipfile.ZipFile(raw))
                member = table_in(archive, path)
                raw, size = stack.enter_context(archive.open(member)), member.file_size
            yield as_text(raw, size, path)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise InputError(f"{path} is a damaged zip, perhaps cut short. Download it again.") from error
    except NotImplementedError as error:
        raise InputError(f"{path} is packed in a way that Python cannot read. Unpack it, and give the CSV.") from error
    except OSError as error:
        raise InputError(
            f"{path} cannot be read: {error.strerror or error}. Give --data a CSV file or a zip."
        ) from error


def table_in(archive: zipfile.ZipFile, path: Path) -> zipfile.ZipInfo:
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        raise InputError(f"{path} is a spreadsheet program's own file. {SAVE_AS_CSV}")
    # macOS adds a hidden twin of each file that it packs.
    visible = [each for each in archive.infolist() if not PurePosixPath(each.filename).name.startswith(".")]
    for suffix in TABLE_SUFFIXES:
        tables = [each for each in visible if each.filename.lower().endswith(suffix)]
        if len(tables) > 1:
            raise InputError(f"{path} holds {len(tables)} {suffix} files. Unpack it, and give the one that you mean.")
        if tables and tables[0].flag_bits & 1:
            raise InputError(f"{path} is locked with a password. Unpack it, and give the CSV.")
        if tables:
            return tables[0]
    raise InputError(f"{path} holds no .csv file. {SAVE_AS_CSV}")


def as_text(raw: IO[bytes], size: int, path: Path) -> DataFile:
    if size > LARGEST_MB * MEGABYTE:
        raise InputError(f"{path} holds more than {LARGEST_MB:,} MB, which is the most that a lab reads. Give a part.")
    raw.seek(0)
    start = raw.read(HEAD_BYTES)
    raw.seek(0)
    encoding = encoding_of(start)
    text = io.TextIOWrapper(raw, encoding, errors="replace", newline="")
    head = start.decode(encoding, errors="replace")
    if head.startswith("\ufeff"):  # A byte-order mark is no part of the header.
        head = head[1:]
        text.read(1)
    if not head.strip():
        raise InputError(f"{path} is empty. Download or save it again.")
    if "\0" in head:
        raise InputError(f"{path} is not a text file. {SAVE_AS_CSV}")
    return DataFile(text, head, raw, size)
