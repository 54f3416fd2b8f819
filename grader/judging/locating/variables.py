"""What a function's variables hold, and suspects that put a quantity that the course knows in a value's place."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.course.deck import DealtQuantity
from grader.judging.answers import matches
from grader.judging.locating.source import Explanation, Function, MeantValue, Suspect, names_set
from grader.judging.locating.trials import Trials
from grader.running.job import KNOWN_VALUE, SHOW_VALUE

WRONG_VALUE = Explanation("wrong-value", "A value on the way is wrong", "")
MOST_PARTS = 12  # Of formulas, that are each replaced by every quantity.
FILLER_WORDS = ("n", "num", "number", "of", "count", "total")


@dataclass(frozen=True)
class Variable:
    """One of a function's own variables, as it is once the function has finished setting it."""

    function: Function
    name: str
    after: ast.stmt
    """The last of the function's outermost statements that sets it."""

    @property
    def setters(self) -> list[ast.stmt]:
        """The statements that set it, with the `if`s and loops that they stand in."""
        return [each for each in self.function.all(ast.stmt) if self.name in names_set(each)]

    def is_named_for(self, quantity: DealtQuantity) -> bool:
        """As `fp`, `n_fp` and `numFP` are for a quantity called fp."""
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", self.name.removeprefix("self.")).lower().split("_")
        spellings = {"".join(words), "".join(word.removesuffix("s") for word in words if word not in FILLER_WORDS)}
        return any(name.lower().replace("_", "") in spellings for name in quantity.names)

    def shown(self) -> Suspect:
        """A copy with this change answers with the variable's value."""
        splice = self.function.insert_after(self.after, f"{SHOW_VALUE}({self.name})")
        return Suspect(self.function, self.after, (splice,), WRONG_VALUE)

    def set_to(self, quantity: int) -> Suspect:
        """It points at the last line that sets the variable; or, if that only counts, at the `if` above it."""
        line = self.setters[-1]
        parent = self.function.parents[line]
        only_counts = isinstance(line, ast.AugAssign) and isinstance(line.value, ast.Constant)
        if only_counts and isinstance(parent, ast.If) and line in parent.body:
            line = parent
        splice = self.function.insert_after(self.after, f"{self.name} = {KNOWN_VALUE}({quantity}, {self.name})")
        return Suspect(
            self.function, line, (splice,), WRONG_VALUE, MeantValue(f"`{self.name}`", self.shown(), quantity)
        )


class Values:
    """The variables of some functions, held against the course's quantities on a sample of the deck."""

    def __init__(self, trials: Trials, functions: Sequence[Function]) -> None:
        self.trials, self.functions, self.quantities = trials, functions, trials.deck.quantities
        self.variables = [variable for function in functions for variable in _variables_of(function)]

    @cached_property
    def _held(self) -> dict[Variable, list[int]]:
        """The quantities that each variable equals on every case that gets as far as it."""
        cases, tolerance = self.trials.sample, self.trials.table.exercise.tolerance
        values = self.trials.values([(each.shown(),) for each in self.variables], cases) if self.quantities else []
        held: dict[Variable, list[int]] = {variable: [] for variable in self.variables}
        for variable, seen in zip(self.variables, values, strict=False):
            reached = [(case, value) for case, value in zip(cases, seen, strict=True) if value is not None]
            if len(reached) > len(cases) / 2:
                for number, quantity in enumerate(self.quantities):
                    if all(matches(value, quantity.values[case], tolerance) for case, value in reached):
                        held[variable].append(number)
        return held

    @cached_property
    def misnamed(self) -> dict[Variable, Suspect]:
        """The variables that are named for a quantity and do not hold it, each with the change that gives it that."""
        found = {}
        for variable in self.variables:
            meant = [number for number, quantity in enumerate(self.quantities) if variable.is_named_for(quantity)]
            if meant and set(meant).isdisjoint(self._held[variable]):
                found[variable] = variable.set_to(meant[0])
        return found

    @cached_property
    def right(self) -> list[Variable]:
        """Those that hold what their names say."""
        return [
            each
            for each, held in self._held.items()
            if any(each.is_named_for(self.quantities[number]) for number in held)
        ]

    @cached_property
    def innocent(self) -> set[ast.stmt]:
        """The statements that set nothing but variables that are right."""
        right = {(each.function, each.name) for each in self.right}
        return {
            statement
            for function in self.functions
            for statement in function.all(ast.stmt)
            if (names := _results_of(statement)) and all((function, name) in right for name in names)
        }

    def suspects(self) -> Iterator[Suspect]:
        """A variable whose name says nothing, or a part of a formula, may have been meant for any quantity."""
        parts = [(function, node) for function in self.functions for node in _parts_of_formulas(function)]
        parts = [(function, node) for function, node in parts if function.statement_of(node) not in self.innocent]
        parts.sort(key=lambda each: len(each[0].of(each[1])))
        for variable in self.variables:
            if not self._held[variable]:
                yield from map(variable.set_to, range(len(self.quantities)))
        for function, node in parts[:MOST_PARTS]:
            shown = Suspect(
                function, node, (function.replace(node, f"{SHOW_VALUE}({function.of(node)})"),), WRONG_VALUE
            )
            for number in range(len(self.quantities)):
                splice = function.replace(node, f"{KNOWN_VALUE}({number}, None)")
                yield Suspect(function, node, (splice,), WRONG_VALUE, MeantValue(function.quoted(node), shown, number))


def _variables_of(function: Function) -> list[Variable]:
    """In the order in which they are finished. A loop's own variable is none of them."""
    turning = {name for loop in function.all(ast.For) for name in names_set(loop.target)}
    last = {name: each for each in function.node.body for name in names_set(each) if name not in turning}
    finished = sorted(last.items(), key=lambda item: item[1].lineno)
    return [Variable(function, name, after) for name, after in finished if not isinstance(after, ast.Return)]


def _parts_of_formulas(function: Function) -> Iterator[ast.expr]:
    """The values that are worked out once, in the middle of a formula, and so have no variable."""
    repeating = ast.For | ast.While | ast.ListComp | ast.GeneratorExp
    for node in function.all(ast.expr):
        is_part = isinstance(function.parents[node], ast.BinOp | ast.Dict)
        is_worked_out = isinstance(node, ast.Call | ast.BinOp | ast.Subscript)
        if is_part and is_worked_out and not any(isinstance(each, repeating) for each in function.ancestors(node)):
            yield node


def _results_of(statement: ast.stmt) -> set[str]:
    """What it sets, but for a loop's own variable. Empty if it may also return."""
    inner = list(ast.walk(statement))
    turning = {name for loop in inner if isinstance(loop, ast.For) for name in names_set(loop.target)}
    return set() if any(isinstance(each, ast.Return) for each in inner) else set(names_set(statement)) - turning
