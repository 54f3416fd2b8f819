"""Reading text as people save it, and showing it safely."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Given every encoding that it knows, the library misreads short files. Of two that fit as well, the earlier is taken.
CODE_PAGES = ("cp1252", "cp1251", "cp932")
# Almost any bytes are valid in these, so they count only where nothing else fits.
ANY_BYTES = "latin_1"
UNMARKED_UTF_16 = ("utf_16_le", "utf_16_be")
# Chaos is the library's measure of how unlike text a reading is. Its own limit suits prose, and rejects some code.
MOST_CHAOS = 1.0
# Any two accented or Cyrillic letters may spell a Japanese character, so a later code page has to fit clearly better.
EXTRA_CHAOS = {"cp1251": 0.05, "cp932": 0.15}
# Chaos cannot tell "Määttä" from "Mддttд", or "Ким" from "Êèì". These are the signs of the wrong one: a Latin letter
# beside one of another script, and three accented letters in a row.
MISSPELLING = re.compile(r"[A-Za-z][^\W\0-\u036f]|[^\W\0-\u036f][A-Za-z]|[À-ÿ]{3}")

# Control characters but tab and newline, marks that reorder text, and lone surrogates.
ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """The codec that a text file was most likely saved with. It reads a byte-order mark as a character.

    `declared` is the codec that the file names for itself. Only Unicode is preferred to it.
    """
    sample = _whole_characters(data)
    with suppress(UnicodeDecodeError):  # Nearly every file is UTF-8, and need not wait for the library to load.
        if "\0" not in sample.decode():
            return "utf_8"
    from charset_normalizer import from_bytes
    from charset_normalizer.utils import identify_sig_or_bom

    marked, mark = identify_sig_or_bom(data)
    if marked in ("utf_16", "utf_32"):  # These two would write the text back in this machine's byte order.
        return f"{marked}_le" if mark.startswith(b"\xff") else f"{marked}_be"
    if marked:
        return marked
    preferred = ["utf_8", declared] if declared else ["utf_8"]
    known = [*preferred, *CODE_PAGES, ANY_BYTES, *UNMARKED_UTF_16]

    def name_of(match: "CharsetMatch") -> str:
        return min(match.could_be_from_charset, key=known.index)

    def rank(match: "CharsetMatch") -> tuple[int, bool, bool, int, float, int]:
        name = name_of(match)
        misspellings = len(MISSPELLING.findall(str(match)))
        chaos = match.chaos + EXTRA_CHAOS.get(name, 0)
        place = known.index(name)
        return min(place, len(preferred)), name in UNMARKED_UTF_16, name == ANY_BYTES, misspellings, chaos, place

    matches = from_bytes(sample, cp_isolation=known, threshold=MOST_CHAOS, preemptive_behaviour=False)
    # With no match it is not text, and whoever reads it will say so.
    return name_of(min(matches, key=rank)) if matches else "utf_8"


def _whole_characters(data: bytes) -> bytes:
    """The data without its end, where a character may be cut short, unless nothing else shows the encoding."""
    end = len(data) - len(data) % 4
    while end and not data[end - 1 : end].isascii():
        end -= 4
    return data if data[:end].isascii() else data[:end]


def decode(data: bytes, declared: str | None = None) -> str:
    """A file's text, with no byte-order mark and with "\\n" ending its lines."""
    text = data.decode(encoding_of(data, declared), errors="replace")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def inert(text: str) -> str:
    """The text with whatever would steer a terminal spelled out, as in \\x1b."""
    return ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text)


def clipped(text: str, length: int) -> str:
    """The text, cut with an ellipsis if it is longer than `length`."""
    return text if len(text) <= length else text[: length - 1] + "…"


def counted(number: int, noun: str, plural: str = "") -> str:
    """As in "1 case" and "2 cases"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def as_mark(points: float) -> str:
    """As in "8" and "7.25": every digit of a mark, and none of a float's noise."""
    return f"{points:.10g}"


def listed(words: list[str] | tuple[str, ...]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def some_of(words: list[str] | tuple[str, ...], most: int) -> str:
    """As in "a, b and 7 more"."""
    return listed(words if len(words) <= most else [*words[:most], f"{len(words) - most:,} more"])


def for_shell(path: str) -> str:
    """The path as a shell takes it. Double quotes serve on Windows too."""
    return path if all(each.isalnum() or each in "./\\_-:" for each in path) else f'"{path}"'
