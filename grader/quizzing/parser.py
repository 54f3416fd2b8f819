"""A small grammar for arithmetic and formulas. Where notation has two readings, it refuses to pick one.

comparison = ratio [("<" | "=" | …) ratio]          (for authors only)
ratio      = sum ["out of" sum]
sum        = product {("+" | "-") product}
product    = signed {["*" | "/"] signed}
signed     = {"+" | "-"} power
power      = atom ["%"] ["^" signed]
atom       = number | name | bracketed | "|" ratio "|" | function atom | "frac" atom atom
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from typing import Literal, NamedTuple

from grader.common.errors import suggestion
from grader.common.text import clipped, listed
from grader.quizzing.expressions import COMPARISONS, FUNCTIONS, Expression, Name, Number, Operation, shown
from grader.quizzing.values import Unreadable, bounded, tidied, too_large

WORD = r"[^\W0-9]\w*"
NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?"
SIGN = r"out of\b|(?<=[0-9] )(?:in|of)\b|[<>!]=|[-+*/^%()\[\]{}|,<>=]"
FUNCTION_WORDS = {**{name: name for name in FUNCTIONS}, "log": "ln", "frac": "frac"}
LONGEST_RUN = 40  # Letters in a product typed without signs, such as "widthheight".

DEEPEST = 30  # Brackets, powers and signs inside one another. Real answers stay under 6.
MOST_TOKENS = 200  # A long sum is a deep tree, which must stay well within Python's stack.
LARGEST_EXPONENT = 400  # After the e of 1e-5. Fraction would try to write out 1e999999999.
CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Token(NamedTuple):
    kind: Literal["number", "name", "function", "sign", "end"]
    text: str


@dataclass(frozen=True)
class Lexicon:
    """The names that may be used, and how they may be spelled.

    An author's lexicon is strict: a name is written just as it was declared, so that a typo is an error.
    """

    allowed: tuple[str, ...] = ()
    aliases: Mapping[str, list[str]] = field(default_factory=dict)  # Of every known name, allowed or not.
    strict: bool = False

    @cached_property
    def _spellings(self) -> dict[str, str]:
        known = (*self.aliases, *self.allowed)
        also = {tidied(each).casefold(): name for name in known for each in self.aliases.get(name, ())}
        return {} if self.strict else also | {name.casefold(): name for name in known}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        phrases = sorted((each for each in self._spellings if not re.fullmatch(WORD, each)), key=len)[::-1]
        word = "|".join([*(re.escape(phrase) + r"(?!\w)" for phrase in phrases), WORD])
        return re.compile(rf"(?P<number>{NUMBER})|(?P<sign>{SIGN})|(?P<word>{word})|\S", re.IGNORECASE)

    def tokens(self, text: str) -> Iterator[Token]:
        if not self.strict and "x" not in self._spellings:
            text = re.sub(r"(?<=[0-9) ])[xX](?=[0-9(. ])", "*", text)
        for match in self._pattern.finditer(text):
            if match["number"]:
                yield Token("number", match[0])
            elif match["sign"]:
                yield Token("sign", "out of" if match[0][0].isalpha() else match[0])
            elif match["word"]:
                yield from self._word_tokens(match[0])
            else:
                raise Unreadable(f"The sign {match[0]} has no meaning here.")
        yield Token("end", "")

    def _word_tokens(self, word: str) -> list[Token]:
        folded = word.casefold()
        if word in self.allowed:
            return [Token("name", word)]
        if folded in FUNCTION_WORDS and folded not in self._spellings:
            return [Token("function", FUNCTION_WORDS[folded])]
        names = (self._spellings[folded],) if folded in self._spellings else self._product_in(word)
        for name in names:
            if name not in (*self.allowed, "*"):
                raise Unreadable(f"{name} cannot be used in this answer. {self.advice()}")
        return [Token("sign" if name == "*" else "name", name) for name in names]

    def _product_in(self, word: str) -> tuple[str, ...]:
        """The names that were run together into the word, as in 2ab or axb."""
        pieces = {} if self.strict or len(word) > LONGEST_RUN else {"x": "*", **self._spellings}

        @cache
        def cuts(rest: str) -> list[tuple[str, ...]]:
            """The two ways to cut it into the fewest names. A name twice over is some other word."""
            found = {
                (name, *others)
                for piece, name in pieces.items()
                if piece and rest.startswith(piece)
                for others in cuts(rest[len(piece) :])
                if name == "*" or name not in others
            }
            return sorted(found, key=lambda cut: (len(cut), cut))[:2] if rest else [()]

        ways = cuts(word.casefold())
        if not ways:
            near = suggestion(word, self.allowed) or suggestion(word.casefold(), self._allowed_spellings())
            raise Unreadable(f"{clipped(word, LONGEST_RUN)} is not a name here.{near} {self.advice()}")
        if len(ways) > 1 and len(ways[0]) == len(ways[1]):
            one, other = (" × ".join(way) for way in ways)
            raise Unreadable(f"{word} can be read as {one} or as {other}. Put * between the names.")
        return ways[0]

    def _allowed_spellings(self) -> list[str]:
        return [spelling for spelling, name in self._spellings.items() if name in self.allowed]

    def advice(self) -> str:
        if self.strict:
            return "Declare it under `draw` or `let`, or put * between two names."
        return f"Write it with {listed(self.allowed)}." if self.allowed else "Type a number, such as 0.75 or 3/4."


def parse(text: str, lexicon: Lexicon) -> Expression:
    """The tree of some tidied text, or else Unreadable."""
    parser = _Parser(text, lexicon)
    expression = parser.comparison()
    if parser.next.kind != "end":
        is_closer = parser.next.text in CLOSERS.values()
        problem = "closes no bracket" if is_closer else "does not belong there"
        raise Unreadable(f"It reads as {shown(expression)}, and then comes a {parser.next.text} that {problem}.")
    return expression


def parse_authored(text: str, lexicon: Lexicon) -> Expression:
    """The tree of an expression in a bank, where a comma only ever parts a function's arguments."""
    return parse(tidied(text), lexicon)


def sides_of(text: str) -> list[str]:
    """The sides of a tidied answer's equals signs, but for a label such as `y =`."""
    sides = [side.strip() for side in text.removesuffix(".").split("=") if side.strip()]
    if len(sides) > 1 and _is_label(sides[0]):
        del sides[0]
    if not sides:
        raise Unreadable("There is no answer in it.")
    return sides


def _is_label(text: str) -> bool:
    return text[0].isalpha() and not re.search(r"[+*/]|\b(?:frac|sqrt|ln|log|min|max|abs)\b", text)


class _Parser:
    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.tokens = list(lexicon.tokens(text))
        if len(self.tokens) > MOST_TOKENS:
            raise Unreadable(f"That has more than {MOST_TOKENS} numbers, names and signs.")
        self.may_compare = lexicon.strict
        self.position = 0
        self.depth = 0
        self.is_within_bars = False

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def _take(self, *signs: str) -> str | None:
        """The next token's sign, which is then passed, if it is one of these."""
        token = self.next
        if token.kind != "sign" or token.text not in signs:
            return None
        self.position += 1
        return token.text

    def comparison(self) -> Expression:
        left = self._ratio()
        sign = self._take(*COMPARISONS) if self.may_compare else None
        return Operation(sign, (left, self._ratio())) if sign else left

    def _ratio(self) -> Expression:
        left = self.sum()
        return Operation("/", (left, self.sum())) if self._take("out of") else left

    def sum(self) -> Expression:
        left = self._product()
        while sign := self._take("+", "-"):
            left = Operation(sign, (left, self._product()))
        return left

    def _product(self) -> Expression:
        left, sign = self.signed(), None
        while True:
            follows_division, sign = sign == "/", self._take("*", "/")
            if sign:
                left = Operation(sign, (left, self.signed()))
            elif self._is_at_factor():
                left = self._implied_product(left, follows_division)
            else:
                return left

    def _is_at_factor(self) -> bool:
        if self.next.kind == "sign":
            return self.next.text in CLOSERS or (self.next.text == "|" and not self.is_within_bars)
        return self.next.kind != "end"

    def _implied_product(self, left: Expression, follows_division: bool) -> Expression:
        before, first = self.tokens[self.position - 1], self.next
        if first.kind == "number" and before.text not in CLOSERS.values():
            raise Unreadable(f"There is no sign between {before.text} and {first.text}.")
        right = self.signed()
        product = Operation("*", (left, right))
        if follows_division and isinstance(left, Operation):
            top, bottom = left.arguments
            # Textbooks write 1/2(a + b) for half of a sum, and never for the other reading.
            is_coefficient = isinstance(top, Number) and isinstance(bottom, Number) and first.text == "("
            if not is_coefficient:
                other = Operation("/", (top, Operation("*", (bottom, right))))
                raise Unreadable(f"It can be read as {shown(other)} or as {shown(product)}. Add brackets.")
        return product

    def signed(self) -> Expression:
        self._descend()
        sign = self._take("+", "-")
        operand = self.signed() if sign else self._power()
        self.depth -= 1
        return Operation("negative", (operand,)) if sign == "-" else operand

    def _descend(self) -> None:
        self.depth += 1
        if self.depth > DEEPEST:
            raise Unreadable(f"That is nested more than {DEEPEST} deep.")

    def _power(self) -> Expression:
        base = self._atom()
        if self._take("%"):
            base = Operation("%", (base,))
        return Operation("^", (base, self.signed())) if self._take("^") else base

    def _atom(self) -> Expression:
        if opener := self._take(*CLOSERS):
            return self._closed(self.comparison(), CLOSERS[opener])
        if not self.is_within_bars and self._take("|"):
            self.is_within_bars = True
            inside = self._closed(self._ratio(), "|")
            self.is_within_bars = False
            return Operation("abs", (inside,))
        token = self.next
        if token.kind in ("sign", "end"):
            place = f"before the {token.text}" if token.text else "at the end"
            raise Unreadable(f"A number or a name is missing {place}.")
        self.position += 1
        if token.kind == "function":
            return self.call(token.text)
        return Name(token.text) if token.kind == "name" else _number(token.text)

    def _closed(self, inside: Expression, closer: str) -> Expression:
        if not self._take(closer):
            raise Unreadable(f"A {closer} is missing after {shown(inside)}.")
        return inside

    def call(self, function: str) -> Expression:
        self._descend()
        if function == "frac":
            call = Operation("/", (self._atom(), self._atom()))
        elif function in ("min", "max"):
            call = Operation(function, self.arguments(function))
        else:
            is_bracketed = self.next.text in CLOSERS
            call = Operation(function, (self._atom(),))
            if not is_bracketed and self.next.kind in ("name", "number"):
                raise Unreadable(f"It is not clear how far the {function} reaches. Add brackets.")
        self.depth -= 1
        return call

    def arguments(self, function: str) -> tuple[Expression, ...]:
        arguments = [self.comparison()] if self._take("(") else []
        while arguments and self._take(","):
            arguments.append(self.comparison())
        if len(arguments) < 2 or not self._take(")"):
            raise Unreadable(f"{function} takes two values or more, as in {function}(1, 2).")
        return tuple(arguments)


def _number(text: str) -> Number:
    _, _, exponent = text.lower().partition("e")
    if abs(int(exponent or 0)) > LARGEST_EXPONENT:
        raise too_large()
    return Number(bounded(Fraction(text)), text)
