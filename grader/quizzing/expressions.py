"""An expression as a tree: its value, its names, and how it is shown."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from grader.quizzing import values
from grader.quizzing.values import Undefined, Unreadable, Value


@dataclass(frozen=True)
class Number:
    value: Value
    text: str


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Operation:
    """An operator or a function, applied."""

    function: str
    arguments: tuple["Expression", ...]


Expression = Number | Name | Operation

COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": values.same,
    "!=": lambda one, other: not values.same(one, other),
}
FUNCTIONS: dict[str, Callable[..., Value]] = {
    "sqrt": values.root,
    "ln": values.logarithm,
    "abs": abs,
    "round": values.rounded,
    "floor": lambda value: Fraction(math.floor(value)),
    "min": min,
    "max": max,
}
OPERATORS: dict[str, Callable[..., Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": values.power,
    "negative": operator.neg,
    "%": lambda value: value / 100,
}
BINDING = {**dict.fromkeys(COMPARISONS, 0), "+": 1, "-": 1, "*": 2, "/": 2, "negative": 2, "^": 3, "%": 4}
TIGHTEST = 5


@dataclass(frozen=True)
class Scope:
    """What names stand for. A value overrides a definition, and all that is defined from it follows."""

    given: Mapping[str, Value] = field(default_factory=dict)
    definitions: Mapping[str, Expression] = field(default_factory=dict)
    computed: dict[str, Value] = field(default_factory=dict, init=False, compare=False)

    def where(self, given: Mapping[str, Value]) -> "Scope":
        return Scope({**self.given, **given}, self.definitions)

    def value_of(self, expression: Expression) -> Value:
        if isinstance(expression, Number):
            return expression.value
        if isinstance(expression, Name):
            return self.named(expression.name)
        return _applied(expression.function, [self.value_of(each) for each in expression.arguments])

    def named(self, name: str) -> Value:
        if name in self.given:
            return self.given[name]
        if name not in self.definitions:
            raise Unreadable(f"{name} has no value in this question. Give it one under `draw` or `let`.")
        if name not in self.computed:
            self.computed[name] = self.value_of(self.definitions[name])
        return self.computed[name]

    def can_value(self, expression: Expression) -> bool:
        """Whether every name in it leads to a value."""
        return all(
            name in self.given or (name in self.definitions and self.can_value(self.definitions[name]))
            for name in names_in(expression)
        )


def _applied(function: str, arguments: list[Value]) -> Value:
    if function in COMPARISONS:
        return Fraction(COMPARISONS[function](*arguments))
    try:
        return values.bounded((OPERATORS.get(function) or FUNCTIONS[function])(*arguments))
    except ZeroDivisionError:
        raise Undefined("it divides by zero") from None
    except OverflowError:
        raise values.too_large() from None


def leaves(expression: Expression) -> Iterator[Number | Name]:
    if isinstance(expression, Operation):
        for argument in expression.arguments:
            yield from leaves(argument)
    else:
        yield expression


def names_in(expression: Expression) -> list[str]:
    return list(dict.fromkeys(leaf.name for leaf in leaves(expression) if isinstance(leaf, Name)))


def shown(expression: Expression) -> str:
    """The expression with every product marked, and the brackets that show how it is grouped."""
    match expression:
        case Number(text=text) | Name(name=text):
            return text
        case Operation("negative", (operand,)):
            return "−" + _within(operand, BINDING["^"])
        case Operation("%", (operand,)):
            return _within(operand, TIGHTEST) + "%"
        case Operation("^", (base, exponent)):
            raised = _within(exponent, TIGHTEST)
            return _within(base, TIGHTEST) + ("²" if raised == "2" else f"^{raised}")
        case Operation("/", (Number(text=top), Number(text=bottom))):
            return f"{top}/{bottom}"
        case Operation(sign, (left, right)) if sign in BINDING:
            is_quotient = sign == "*" and isinstance(left, Operation) and left.function == "/"
            written = {"*": " × ", "-": " − "}.get(sign, f" {sign} ")
            return (
                _within(left, BINDING[sign] + 1 if is_quotient else BINDING[sign])
                + written
                + _within(right, BINDING[sign] + 1)
            )
    return f"{expression.function.replace('sqrt', '√')}({', '.join(map(shown, expression.arguments))})"


def _within(expression: Expression, binding: int) -> str:
    """The expression, in brackets if it binds more loosely than its place needs."""
    own = BINDING.get(expression.function, TIGHTEST) if isinstance(expression, Operation) else TIGHTEST
    return f"({shown(expression)})" if own < binding else shown(expression)
