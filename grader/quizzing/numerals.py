"""Reading typed numbers: counts, fractions, decimals, percentages, words, small calculations, and lists of them."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from grader.quizzing.expressions import Expression, Number, Operation, Scope, leaves, shown
from grader.quizzing.parser import Lexicon, parse, sides_of
from grader.quizzing.values import Undefined, Unreadable, Value, briefly, distance, same, with_plain_numerals

NO_NAMES = Lexicon()
FLOAT_PLACES = 12  # Digits past these, pasted from Python or a calculator, are the machine's noise.

SPACED_SIGN = re.compile(r" ?([*/^]|out of) ?| ([-+]) | (?=%)")
FRAC = re.compile(r"frac ?\{([^{}]*)\} ?\{([^{}]*)\}")
# A number with a comma of its own: a decimal comma, or commas between thousands.
WITH_COMMA = re.compile(r"[-+]?[0-9]+(?:,[0-9]+%?|(?:,[0-9]{3})+)")
TRAILING_DOTS = re.compile(r"(\.[0-9]+) ?\.{2,}( ?%)?$")

SMALL_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
NUMBER_WORDS = {
    **{word: number for number, word in enumerate(SMALL_NUMBERS)},
    **{word: 10 * tens for tens, word in enumerate(TENS, 2)},
    **{f"{word}-{SMALL_NUMBERS[ones]}": 10 * tens + ones for tens, word in enumerate(TENS, 2) for ones in range(1, 10)},
    "none": 0,
    "nought": 0,
    "nil": 0,
    "a hundred": 100,
    "one hundred": 100,
}
DENOMINATORS = {
    "half": 2,
    "halve": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "sixth": 6,
    "seventh": 7,
    "eighth": 8,
    "ninth": 9,
    "tenth": 10,
}
NUMBER_WORD = re.compile(
    rf"\b(?:{'|'.join(sorted(NUMBER_WORDS, key=len, reverse=True))})\b".replace("-", "[- ]"), re.IGNORECASE
)
FRACTION_WORDS = re.compile(rf"(?:\b(?:an?|(?<![./])([0-9]+))[- ])?\b({'|'.join(DENOMINATORS)})s?\b", re.IGNORECASE)

COMMON_UNITS = ("sample", "case")
# After a number, these change its value or hedge it.
NO_UNITS = (
    *("hundred", "thousand", "million", "billion", "dozen", "cent", "point", "percentage", "twice", "double"),
    *("plus", "minus", "squared", "root", "or", "not", "more", "less", "fewer", "least", "most", "above", "below"),
)


@dataclass(frozen=True)
class TypedNumber:
    value: Value
    expression: Expression
    is_cut: bool = False  # It ended in dots, so its last digit may not have been rounded.

    @property
    def places(self) -> int | None:
        """How many decimal places it has, not counting zeros at the end; None for a calculation."""
        if not _is_numeral(self.expression):
            return None
        is_exact = (count for count in range(FLOAT_PLACES) if (self.value * 10**count) % 1 == 0)
        return next(is_exact, FLOAT_PLACES)

    @property
    def written_places(self) -> int:
        """As `places`, but counting zeros at the end. A percentage has two more than it shows."""
        numeral = next(leaves(self.expression))
        decimals = re.search(r"\.([0-9]+)$", numeral.text) if isinstance(numeral, Number) else None
        return max(self.places or 0, (len(decimals[1]) if decimals else 0) + (2 if self._is_percentage else 0))

    @property
    def _is_percentage(self) -> bool:
        return isinstance(self.expression, Operation) and self.expression.function == "%"

    @property
    def is_rough(self) -> bool:
        """Whether it may rest on rounded figures. Fractions of whole numbers are meant exactly."""
        has_decimals = any(isinstance(leaf, Number) and "." in leaf.text for leaf in leaves(self.expression))
        return self._is_percentage or has_decimals

    def as_percentage(self) -> "TypedNumber":
        """A bare numeral as if it had a % sign. Anything else stays as it is."""
        if not isinstance(self.expression, Number):
            return self
        return TypedNumber(self.value / 100, Operation("%", (self.expression,)), self.is_cut)

    def is_value(self, value: Value, places: int) -> bool:
        """Whether it is the value itself, or the value rounded to at least so many places."""
        if same(self.value, value):
            return True
        error, own = distance(self.value, value), self.places
        if own is None:
            return self.is_rough and error <= unit(places) / 2
        if self.written_places >= places and self._is_start_of(value):
            return True
        # Digits beyond those asked for may be cut off as well as rounded.
        return error < unit(own) if own > places else error <= unit(places) / 2

    def is_short_for(self, value: Value, places: int) -> bool:
        """Whether it is the value to one place or more, but to fewer than these."""
        if self.places is None or not 0 < self.written_places < places:
            return False
        return distance(self.value, value) <= unit(self.written_places) / 2 or self._is_start_of(value)

    def _is_start_of(self, value: Value) -> bool:
        is_on_its_side = 0 <= self.value <= value or value <= self.value <= 0
        return self.is_cut and is_on_its_side and distance(self.value, value) < unit(self.written_places)

    def __str__(self) -> str:
        if isinstance(self.expression, Number):
            return briefly(self.value) if self.places == 0 else self.expression.text
        return shown(self.expression)


def unit(places: int) -> Fraction:
    return Fraction(1, 10**places)


def _is_numeral(expression: Expression) -> bool:
    if isinstance(expression, Operation):
        return expression.function in ("negative", "%") and _is_numeral(expression.arguments[0])
    return True


def figures_in(text: str, *, of_count: bool = False) -> list[TypedNumber]:
    """What tidied text may mean: one figure, or two if its commas can be read in two ways."""
    figures: dict[Value, TypedNumber] = {}
    for reading in with_plain_numerals(text, of_count=of_count):
        figure = _result_of(sides_of(reading))
        figures.setdefault(figure.value, figure)
    return list(figures.values())


def _result_of(sides: list[str]) -> TypedNumber:
    """Of `a/(a+b) = 2/3 = 0.67`, the first exact figure, or else the last. The figures must agree."""
    last = _figure_of(sides[-1])
    working = []
    for side in sides[:-1]:
        with suppress(Unreadable):
            working.append(_figure_of(side))
    for figure in working:
        if not last.is_value(figure.value, last.places or 0) and not figure.is_value(last.value, figure.places or 0):
            raise Unreadable(f"{figure} is not equal to {last}. Type one of them.")
    return next((figure for figure in working if not figure.is_rough), last)


def _figure_of(text: str) -> TypedNumber:
    text, dots = TRAILING_DOTS.subn(r"\1\2", text)
    expression = parse(text, NO_NAMES)
    try:
        return TypedNumber(Scope().value_of(expression), expression, is_cut=dots > 0)
    except Undefined as error:
        raise Unreadable(f"It reads as {shown(expression)}, which has no value: {error}.") from None


def ways_to_split(text: str) -> list[list[str]]:
    """The ways to cut tidied text: keeping commas inside numbers if they can be, then at every comma."""
    text = FRAC.sub(r"((\1)/(\2))", text.removesuffix("."))
    text = re.sub(r"\b(?:and|or|array|set)\b|&", " ", text, flags=re.IGNORECASE)
    text = re.sub(r"[\[\]{}|]", " ", _without_list_brackets(text))
    text = SPACED_SIGN.sub(lambda match: (match[1] or match[2] or "").replace("out of", "/"), text)
    chunks = [chunk.strip(",") for chunk in re.split(r"[ ;]+", text) if chunk.strip(",")]
    if not chunks:
        raise Unreadable("There is no number in it.")
    at_every_comma = [member for chunk in chunks for member in chunk.split(",") if member]
    is_kept = all(WITH_COMMA.fullmatch(chunk) for chunk in chunks if "," in chunk) and len(chunks) > 1
    return [chunks, at_every_comma] if is_kept and chunks != at_every_comma else [at_every_comma]


def _without_list_brackets(text: str) -> str:
    """Round brackets that hold a list are dropped, and those of a calculation are kept."""
    characters, opened = list(text), []
    for position, character in enumerate(text):
        if character == "(":
            opened.append(position)
        elif character == ")" and opened:
            start = opened.pop()
            if re.search(r"[,;]|[0-9%)] +[0-9(.]", text[start + 1 : position]):
                characters[start] = characters[position] = " "
    return "".join(characters)


def in_digits(text: str) -> str:
    """Tidied text with `zero` as 0 and `two thirds` as (2/3)."""

    def number(match: re.Match[str]) -> str:
        word = match[0].lower()
        return str(NUMBER_WORDS.get(word, NUMBER_WORDS.get(word.replace(" ", "-"), match[0])))

    def fraction(match: re.Match[str]) -> str:
        return f"({match[1] or 1}/{DENOMINATORS.get(match[2].lower(), match[2])})"

    return FRACTION_WORDS.sub(fraction, NUMBER_WORD.sub(number, text))


def words_of(text: str) -> frozenset[str]:
    """In small letters, and without the s of a plural."""
    return frozenset(word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", text.lower()))


def without_units(text: str, units: Collection[str]) -> str:
    """`12 letters a day` as 12, if the words that follow the number are all among the units."""
    text = re.sub("[€£¥]", "", text).strip()
    match = re.fullmatch(r"(.*[0-9%).]) ?([^\W\d_]{3,}(?: [^\W\d_]+)*)\.?", text)
    if match is None:
        return text
    words = words_of(match[2])
    are_units = words <= {*units, *COMMON_UNITS} and words.isdisjoint(words_of(" ".join(NO_UNITS)))
    return match[1] if are_units else text
