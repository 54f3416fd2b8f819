"""The numbers of a quiz: computing with them exactly, writing them out, and tidying what is typed for them."""

import decimal
import math
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import partial

# A float is what an irrational root or logarithm leaves. Everything else stays a fraction.
Value = Fraction | float

MOST_BITS = 2000  # About 600 digits: beyond any real answer, and still instant to compute with.
FLOAT_TOLERANCE = Fraction(1, 10**12)  # What a few dozen operations can lose, with room to spare.
LONGEST_DECIMAL = 6  # A number that needs more places than this reads better as a fraction.

LONGEST = 400  # Several times the longest real answer.

SIGNS = str.maketrans(
    {
        **dict.fromkeys("×·⋅∙•∗✕", "*"),
        **dict.fromkeys("÷⁄∕", "/"),
        **dict.fromkeys("−–—‐‑", "-"),
        **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff$`", ""),
        "≈": "=",
        "~": "=",
        "≤": "<=",
        "≥": ">=",
        "≠": "!=",
        "√": " sqrt ",
        "’": "'",
        "٫": ".",
        "ß": "β",
    }
)
SUPERSCRIPTS = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
VULGAR_FRACTION = re.compile("(?:(?<![0-9.,^/])([0-9]+) ?)?([¼-¾⅐-⅞])")
REWRITINGS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"\\(?:text|mathrm|mathit|operatorname)\s*\{([^{}]*)\}", r" \1 "),
        (r"\\(?:left|right|displaystyle|[()\[\],;:! ])", " "),
        (r"\\[dt]?frac\s*([0-9])([0-9])", r"\\frac{\1}{\2}"),
        (r"(?<![\w.,^])([0-9]+) ?\\[dt]?frac\{([0-9]+)\}\{([0-9]+)\}", r"(\1+\2/\3)"),
        (r"\\[dt]?frac", " frac "),
        (r"\\(?:cdot|times)|\b(?:times|multiplied by)\b", "*"),
        (r"\\div|\b(?:over|divided by)\b", "/"),
        (r"\\approx|^\s*(?:about|approximately|approx)\b\.?", "="),
        (r"\\%|(?<![^\W0-9])per ?cent\b", "%"),
        (r"\\([{}])", r"\1"),
        (r"\\(?=[a-z])|\b(?:np|numpy|math)\.", " "),
        (r"\*\*", "^"),
        (r"==", "="),
        (r"\{,\}", ","),
        (r"_\{(\w+)\}", r"_\1"),
        (r"\s+", " "),
    ]
]

# Digits in threes, parted by one mark throughout, and not within a longer number.
GROUPED = re.compile(r"(?<![\w.,])[1-9][0-9]{0,2}([ '_,.])[0-9]{3}(?:\1[0-9]{3})*(?![0-9])([.,][0-9]+)?( ?%)?")


class Unreadable(Exception):
    """The text has no single meaning. The message says why, to whoever typed it."""


class Undefined(Exception):
    """The expression has no value here, as with a division by zero."""


def too_large() -> Unreadable:
    return Unreadable("That makes a number with too many digits to work with.")


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def bounded(value: Value) -> Value:
    is_too_large = _bits(value) > MOST_BITS if isinstance(value, Fraction) else not math.isfinite(value)
    if is_too_large:
        raise too_large()
    return value


def same(one: Value, other: Value) -> bool:
    if isinstance(one, Fraction) and isinstance(other, Fraction):
        return one == other
    return distance(one, other) <= FLOAT_TOLERANCE * (1 + distance(one, 0))


def distance(one: Value, other: Value) -> Fraction:
    return abs(Fraction(one) - Fraction(other))


def is_whole(value: Value) -> bool:
    return Fraction(value).denominator == 1


def _approximately(function: Callable[..., decimal.Decimal], *arguments: Value) -> float:
    """A function of the decimal module, which unlike the C library gives the same digits everywhere."""
    with decimal.localcontext(decimal.Context(prec=30)):
        try:
            exact = [Fraction(each) for each in arguments]
            return float(function(*(decimal.Decimal(each.numerator) / each.denominator for each in exact)))
        except decimal.Overflow:
            raise too_large() from None


def power(base: Value, exponent: Value) -> Value:
    if is_whole(exponent):
        # Checked beforehand, because computing the result is what would hang.
        if abs(int(exponent)) * max(1, _bits(Fraction(base)) - 1) > MOST_BITS:
            raise too_large()
        return base ** int(exponent)
    if base < 0 or (base == 0 and exponent < 0):
        raise Undefined("it takes a root that is not a real number")
    return root(base) if exponent == Fraction(1, 2) else _approximately(pow, base, exponent)


def root(value: Value) -> Value:
    if value < 0:
        raise Undefined("it takes the root of a negative number")
    if isinstance(value, Fraction):
        candidate = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
        if candidate * candidate == value:
            return candidate
    return _approximately(decimal.Decimal.sqrt, value)


def logarithm(value: Value) -> Value:
    if value <= 0:
        raise Undefined("it takes the logarithm of a number that is not positive")
    return Fraction(0) if value == 1 else _approximately(decimal.Decimal.ln, value)


def rounded(value: Value, places: int = 0) -> Fraction:
    """Rounded as at school: a half goes away from zero."""
    steps = math.floor(abs(Fraction(value)) * 10**places + Fraction(1, 2))
    return Fraction(steps if value >= 0 else -steps, 10**places)


def in_places(value: Value, places: int) -> str:
    """As in "0.667" and "71,077"."""
    steps = int(rounded(value, places) * 10**places)
    whole, rest = divmod(abs(steps), 10**places)
    return ("-" if steps < 0 else "") + f"{whole:,}" + (f".{rest:0{places}}" if places else "")


def as_decimal(value: Value) -> str | None:
    """The value as a short decimal, if one is exactly equal to it."""
    places = (count for count in range(LONGEST_DECIMAL + 1) if same(value, rounded(value, count)))
    return next((in_places(value, count) for count in places), None)


def briefly(value: Value) -> str:
    """As in "71,077", "0.25" and "2/3"."""
    return as_decimal(value) or (str(value) if isinstance(value, Fraction) else in_places(value, 3))


def fully(value: Value, places: int = 3) -> str:
    """As in "71,077", "1/4 = 0.25" and "2/3 ≈ 0.667"."""
    exact = as_decimal(value)
    is_readable = isinstance(value, Fraction) and 1 < value.denominator < (100 if exact else 1000)
    if is_readable:
        return f"{value} = {exact}" if exact else f"{value} ≈ {in_places(value, places)}"
    return exact or in_places(value, places)


def tidied(text: str) -> str:
    """The text on one line, with ASCII signs and digits and no LaTeX."""
    if len(text) > LONGEST:
        raise Unreadable(f"That is longer than {LONGEST} characters.")
    # These two come first, because NFKC would turn β² into β2 and 1½ into 11⁄2.
    text = SUPERSCRIPTS.sub(lambda match: f"^({match[0]})", text)
    text = VULGAR_FRACTION.sub(lambda match: f"({match[1]}+{match[2]})" if match[1] else f"({match[2]})", text)
    text = unicodedata.normalize("NFKC", text).translate(SIGNS)
    text = re.sub(r"\d", lambda match: str(unicodedata.decimal(match[0])), text)
    for pattern, replacement in REWRITINGS:
        text = pattern.sub(replacement, text)
    return text.strip()


def with_plain_numerals(text: str, *, of_count: bool = False) -> list[str]:
    """Tidied text with plain numerals. There are two if it holds one like 1,234, which may be 1.234."""

    def plain(match: re.Match[str], prefer_thousands: bool) -> str:
        numeral, mark, decimals, percent = match[0], match[1], match[2], match[3]
        if decimals and decimals[0] == mark:
            return numeral
        is_certain = mark not in ",." or numeral.count(mark) > 1 or decimals or (of_count and mark == ",")
        is_possible = not percent and (mark == "," or of_count)
        return numeral.replace(mark, "") if is_certain or (is_possible and prefer_thousands) else numeral

    either = (GROUPED.sub(partial(plain, prefer_thousands=way), text) for way in (True, False))
    return list(dict.fromkeys(re.sub(r"(?<![^\W0-9]),(?=[0-9])", ".", each) for each in either))
