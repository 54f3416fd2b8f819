"""Reading text as people save it, and showing it safely."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Given every encoding that it knows, the library misreads short files. Of two that fit as well, the earlier is taken.
UNICODE = ("utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be")
CODE_PAGES = ("cp1252", "cp1251", "cp932")
# Chaos is the library's measure of how unlike text a reading is. Its own limit suits prose, and rejects some code.
MOST_CHAOS = 1.0
# An accented letter and the one after it often spell a Japanese character, so Shift-JIS has to fit clearly better.
EXTRA_CHAOS = {"cp932": 0.1}

# Control characters but tab and newline, marks that reorder text, and lone surrogates.
ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """The codec that a text file was most likely saved with. It reads a byte-order mark as a character.

    `declared` is the codec that the file names for itself. Only valid UTF-8 is preferred to it.
    """
    from charset_normalizer import from_bytes

    preferred = ["utf_8", declared] if declared else ["utf_8"]
    known = [*preferred, *(CODE_PAGES[:1] if declared else CODE_PAGES), *UNICODE]

    def rank(match: "CharsetMatch") -> tuple[int, float, int]:
        place = min(known.index(name) for name in match.could_be_from_charset)
        return min(place, len(preferred)), match.chaos + EXTRA_CHAOS.get(known[place], 0), place

    matches = from_bytes(_whole_characters(data), cp_isolation=known, threshold=MOST_CHAOS, preemptive_behaviour=False)
    if not matches:
        return "utf_8"  # It is not text, and whoever reads it will say so.
    codec = known[rank(min(matches, key=rank))[-1]]
    if codec in ("utf_16", "utf_32"):  # These two would write the text back in this machine's byte order.
        return f"{codec}_le" if data.startswith(b"\xff") else f"{codec}_be"
    return codec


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
