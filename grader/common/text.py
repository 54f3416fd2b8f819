"""Reading text as people save it, and showing it safely."""

import codecs
import re

# Given every encoding that it knows, the library misreads short files. The order is that of preference.
ENCODINGS = ("cp1252", "cp1251", "cp932", "latin_1", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
# A Latin letter beside one of another script, as in "Mддttд"; three accented letters in a row, as in "Êèì"; or a
# sign that text seldom holds, as in "‘¾˜Y" and a byte-order mark read backwards.
MISSPELLING = re.compile(r"[A-Za-z][^\W\0-\u036f]|[^\W\0-\u036f][A-Za-z]|[À-ÿ]{3}|[ƒˆ˜‚†‡‰‹›\x80-\x9f\ufffe]")

# Control characters but tab and newline, marks that reorder text, and lone surrogates.
ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """The codec that a text file was most likely saved with. It reads a byte-order mark as a character.

    `declared` is the codec that the file names for itself. Only UTF-8 is preferred to it.
    """
    from charset_normalizer import from_bytes

    trusted = ["utf_8", declared or "utf_8"]
    known = [*trusted, *ENCODINGS]
    matches = from_bytes(data, cp_isolation=known, threshold=1, preemptive_behaviour=False)
    # The library's own first choice reads "João" as Japanese and "Määttä" as Russian.
    readings = {name: str(match) for match in matches for name in match.could_be_from_charset}
    faults = {name: 0 if name in trusted else len(MISSPELLING.findall(text)) for name, text in readings.items()}
    return min(readings, key=lambda name: (faults[name], known.index(name)), default="utf_8")


def decode(data: bytes, declared: str | None = None) -> str:
    """A file's text, with no byte-order mark and with "\\n" ending its lines."""
    data = data.removeprefix(codecs.BOM_UTF8)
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
