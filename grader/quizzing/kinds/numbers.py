"""A number, or a set of numbers, typed as counts, fractions, decimals, percentages or small calculations."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import pairwise

from grader.common.text import counted, listed
from grader.quizzing.expressions import Expression, Number, Operation, Scope, leaves, shown
from grader.quizzing.kinds.part import Mark, Misconception, Part, PartContext, Rejected, wrong
from grader.quizzing.parser import Lexicon, parse, sides_of
from grader.quizzing.question import range_of
from grader.quizzing.schema import NumberSpec, SetSpec
from grader.quizzing.values import (
    Undefined,
    Unreadable,
    Value,
    briefly,
    distance,
    fully,
    is_whole,
    same,
    tidied,
    with_plain_numerals,
)

NO_NAMES = Lexicon()
CLEARANCE = Fraction(3, 2)  # In the last place: a half for each rounding, and one for rounding on the way.
FLOAT_PLACES = 12  # Digits past these, pasted from Python or a calculator, are the machine's noise.

SPACED_SIGN = re.compile(r" ?([*/^]|out of) ?| ([-+]) | (?=%)")
FRAC = re.compile(r"frac ?\{([^{}]*)\} ?\{([^{}]*)\}")
# A number with a comma of its own: a decimal comma, or commas between thousands.
WITH_COMMA = re.compile(r"[-+]?[0-9]+(?:,[0-9]+%?|(?:,[0-9]{3})+)")

FEWEST_PLACES = 2  # A shorter decimal that rounds from the key may as well be a guess.

Members = tuple[Value, ...]  # In rising order.

SIMPLE_DENOMINATOR = 16  # Past this, a decimal is easier to read.
MOST_MEMBERS = 30  # Nobody wants to type more.


@dataclass(frozen=True)
class TypedNumber:
    value: Value
    expression: Expression

    @property
    def places(self) -> int | None:
        """How many decimal places it has, not counting zeros at the end; None for a calculation."""
        if not _is_numeral(self.expression):
            return None
        is_exact = (count for count in range(FLOAT_PLACES) if (self.value * 10**count) % 1 == 0)
        return next(is_exact, FLOAT_PLACES)

    @property
    def is_rough(self) -> bool:
        """Whether it may rest on rounded figures. Fractions of whole numbers are meant exactly."""
        is_percentage = isinstance(self.expression, Operation) and self.expression.function == "%"
        return is_percentage or any(isinstance(leaf, Number) and "." in leaf.text for leaf in leaves(self.expression))

    def is_value(self, value: Value, places: int) -> bool:
        """Whether it is the value itself, or the value rounded to at least so many places."""
        if same(self.value, value):
            return True
        error, own = distance(self.value, value), self.places
        if own is None:
            return self.is_rough and error <= unit(places) / 2
        # Digits beyond those asked for may be cut off as well as rounded.
        return error < unit(own) if own > places else error <= unit(places) / 2

    def __str__(self) -> str:
        if isinstance(self.expression, Number):
            return briefly(self.value) if self.places == 0 else self.expression.text
        return shown(self.expression)


def unit(places: int) -> Fraction:
    return Fraction(1, 10**places)


def _are_alike(one: Value, other: Value, places: int) -> bool:
    """Whether a decimal worked out from rounded figures could be taken for either value."""
    if places == 0 and is_whole(one) and is_whole(other):
        return one == other
    return distance(one, other) <= CLEARANCE * unit(places)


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
    expression = parse(text, NO_NAMES)
    try:
        return TypedNumber(Scope().value_of(expression), expression)
    except Undefined as error:
        raise Unreadable(f"It reads as {shown(expression)}, which has no value: {error}.") from None


def _only(figures: list[TypedNumber]) -> TypedNumber:
    if len(figures) > 1:
        one, other = (shown(figure.expression) for figure in figures)
        raise Unreadable(f"It can be read as {one} or as {other}. Type the one that you mean.")
    return figures[0]


def _how_precisely(places: int) -> str:
    return f"a fraction, or a decimal to {counted(places, 'place')}"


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


@dataclass(frozen=True)
class NumberPart(Part):
    key: Value
    places: int
    slips: tuple[Misconception[Value], ...]
    name: str | None

    @property
    def how(self) -> str:
        return f"Type {_how_precisely(self.places)}." if self.places else "Type a whole number."

    @property
    def solution(self) -> str:
        return fully(self.key, self.places)

    def mark(self, text: str) -> Mark:
        figures = self.read(text)
        right = [figure for figure in figures if figure.is_value(self.key, self.places)]
        figure = right[0] if right else _only(figures)
        mark = Mark("correct", text, str(figure)) if right else self._mark_wrong(text, figure)
        return replace(mark, claims={self.name: figure.value} if self.name else {})

    def read(self, text: str) -> list[TypedNumber]:
        figures = figures_in(tidied(text), of_count=self.places == 0)
        if self.places or not is_whole(self.key):
            return figures
        if whole := [figure for figure in figures if is_whole(figure.value)]:
            return whole
        raise Unreadable(f"It reads as {figures[0]}, and the question asks for a whole number.")

    def _mark_wrong(self, text: str, figure: TypedNumber) -> Mark:
        if slips := [slip for slip in self.slips if figure.is_value(slip.answer, self.places)]:
            return wrong(text, str(figure), slips[:1])
        self._refuse_slip_of_form(figure)
        is_close = self.places and figure.places is not None and _are_alike(figure.value, self.key, self.places)
        remark = "That is close. Keep exact fractions until the end, and round only then."
        return wrong(text, str(figure), [], *([remark] if is_close else []))

    def _refuse_slip_of_form(self, figure: TypedNumber) -> None:
        """A forgotten % sign or a digit too few shows no misunderstanding, so it costs no attempt."""
        if isinstance(figure.expression, Number) and figure.value > 1 >= self.key and self.places:
            percentage = TypedNumber(figure.value / 100, Operation("%", (figure.expression,)))
            if percentage.is_value(self.key, min(self.places, FEWEST_PLACES)):
                raise Unreadable(f"It reads as {figure}, not as {percentage}. For a percentage, add the % sign.")
        own = figure.places or 0
        if FEWEST_PLACES <= own < self.places and distance(figure.value, self.key) <= unit(own) / 2:
            raise Unreadable(f"It reads as {figure}, which has too few places. {self.how}")


def pose_number(spec: NumberSpec, context: PartContext) -> NumberPart:
    with context.needed("answer"):
        key = context.value(spec.answer)
    slips = context.slips(
        key,
        context.expression_sources(spec.answer, spec.mistakes, context.scope),
        context.scope.value_of,
        partial(_are_alike, places=spec.places),
        are_own=spec.mistakes is not None,
    )
    return NumberPart(context.text(spec.ask, "ask"), key, spec.places, slips, context.name_in(spec.answer))


@dataclass(frozen=True)
class SetPart(Part):
    key: Members
    places: int
    slips: tuple[Misconception[Members], ...]

    @property
    def how(self) -> str:
        each = f", each as {_how_precisely(self.places)}" if self.places else ""
        return f"Type the numbers with commas between them{each}."

    @property
    def solution(self) -> str:
        return self.written(self.key)

    def written(self, members: Members) -> str:
        """As fractions where they are simple, so that the pattern shows."""
        is_simple = all(isinstance(each, Fraction) and each.denominator <= SIMPLE_DENOMINATOR for each in members)
        is_tenths = all(each * 10 % 1 == 0 for each in members)
        texts = map(str if is_simple and not is_tenths else briefly, members)
        return "{" + ", ".join(texts) + "}"

    def mark(self, text: str) -> Mark:
        ways = self.read(text)
        if right := next((way for way in ways if self._is_set(way, self.key)), None):
            return Mark("correct", text, _braced(right))
        # Parted by semicolons or by a comma and a space, a number has kept any other comma as its own.
        is_clear = len(ways) == 1 or re.search(";|, ", text)
        if not is_clear or re.search(r"(?<![0-9./])0,[0-9]+,0,[0-9]", text):
            advice = "If you write decimal commas, put semicolons between the numbers."
            raise Unreadable(f"It can be read as {_braced(ways[-1])}. {advice}")
        figures = ways[0]
        slips = [slip for slip in self.slips if self._is_set(figures, slip.answer)]
        return wrong(text, _braced(figures), slips[:1], *self._differences(figures))

    def read(self, text: str) -> list[list[TypedNumber]]:
        if re.search(r"\.\.|…", text):
            raise Unreadable("Dots leave it open which numbers you mean. Type every one of them.")
        parted = re.sub(r"(?<=[0-9]) (?=[¼-¾⅐-⅞])", "  ", text)  # In a list, 1 ½ is two numbers.
        unlabelled = re.sub(r"^[^\W0-9][\w ]*[=∈:]", "", tidied(parted))
        return [
            [figures_in(member, of_count=self.places == 0)[-1] for member in cutting]
            for cutting in ways_to_split(unlabelled)
        ]

    def _missing(self, figures: list[TypedNumber], members: Members) -> list[Value]:
        return [each for each in members if not any(figure.is_value(each, self.places) for figure in figures)]

    def _extra(self, figures: list[TypedNumber], members: Members) -> list[TypedNumber]:
        return [each for each in figures if not any(each.is_value(member, self.places) for member in members)]

    def _is_set(self, figures: list[TypedNumber], members: Members) -> bool:
        return not self._missing(figures, members) and not self._extra(figures, members)

    def _differences(self, figures: list[TypedNumber]) -> list[str]:
        missing, extra = self._missing(figures, self.key), self._extra(figures, self.key)
        remarks = []
        if missing:
            remarks.append(f"{counted(len(missing), 'value is', 'values are')} missing.")
        if extra:
            names = list(dict.fromkeys(map(str, extra)))
            remarks.append(f"{listed(names)} {'is' if len(names) == 1 else 'are'} extra.")
        return remarks


def _braced(figures: list[TypedNumber]) -> str:
    return "{" + ", ".join(map(str, figures)) + "}"


def _members_of(written: str | list[str], context: PartContext) -> Members:
    values = range_of(written, context.value)
    if values.count > MOST_MEMBERS:
        raise Unreadable(f"This set has more than {MOST_MEMBERS} members. Ask for a smaller one.")
    return tuple(sorted({values.at(index) for index in range(values.count)}))


def _are_alike_sets(one: Members, other: Members, places: int) -> bool:
    return len(one) == len(other) and all(map(partial(_are_alike, places=places), one, other))


def pose_set(spec: SetSpec, context: PartContext) -> SetPart:
    with context.needed("answer"):
        key = _members_of(spec.answer, context)
    if any(_are_alike(one, other, spec.places) for one, other in pairwise(key)):
        raise Rejected(context.place.at("answer"), f"two members look the same to {spec.places} places")
    slips = context.slips(
        key,
        context.sources(spec.mistakes),
        partial(_members_of, context=context),
        partial(_are_alike_sets, places=spec.places),
    )
    return SetPart(context.text(spec.ask, "ask"), key, spec.places, slips)
