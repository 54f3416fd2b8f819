"""Telling the student what the search found: the line, and what it does on the input that they are shown."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from textwrap import dedent
from typing import Any

from grader.common.text import clipped, counted, listed
from grader.judging.locating.source import Function, MeantValue, Suspect, names_set, spliced
from grader.judging.locating.trials import Change, Trials
from grader.judging.locating.variables import Values
from grader.judging.result import Diagnosis, GroupResult, Place
from grader.judging.wording import place_of
from grader.running.job import KNOWN_VALUE, Frame

MOST_TOLD = 3  # Faults in one group. More would not be read.
LONGEST_VALUE = 60
MOST_MENDED_LINES = 12


@dataclass(frozen=True)
class Teller:
    trials: Trials
    values: Values
    shown_case: int | None
    """The counterexample, unless it has been made smaller than any case of the deck."""

    def of_change(self, change: Change) -> tuple[Diagnosis, ...]:
        """One for each fault. A slip that is made several times is told once, at its first line."""
        faults: dict[object, list[Suspect]] = {}
        for suspect in sorted(change, key=lambda each: each.line):
            faults.setdefault(suspect.meant or suspect.fault.id, []).append(suspect)
        return tuple(self._of_fault(each, is_alone=len(faults) == 1) for each in list(faults.values())[:MOST_TOLD])

    def of_rivals(self, changes: Sequence[Change]) -> tuple[Diagnosis, ...]:
        """No line is given, since it is not clear which of them is the mistaken one."""
        suspects = sorted((change[-1] for change in changes), key=lambda each: each.line)[:MOST_TOLD]
        quotes = listed([each.function.quoted(each.statement) for each in suspects])
        message = f"Read {quotes} together. A small change to any one of them makes every answer here right."
        return (Diagnosis("lines-disagree", "These lines do not fit together", message, len(self.trials.failing)),)

    def of_elimination(self, functions: Sequence[Function], group: GroupResult) -> tuple[Diagnosis, ...]:
        """No change mends the code, but all of its statements except one have been seen to be right."""
        left = [
            (function, each)
            for function in functions
            for each in function.all(ast.stmt)
            if not isinstance(each, ast.Import | ast.ImportFrom) and each not in self.values.innocent
        ]
        names = [f"`{each.name}`" for each in self.values.right]
        if len(left) != 1 or not (names or group.diagnoses):
            return ()
        ((function, statement),) = left
        message = (
            f"{listed(names)} {'is' if len(names) == 1 else 'are'} right, so the fault is in this line."
            if names
            else ""
        )
        place = self._place(function.path, statement.lineno)
        return (Diagnosis("wrong-formula", "The formula is wrong", message, len(self.trials.failing), place),)

    def _of_fault(self, suspects: list[Suspect], *, is_alone: bool) -> Diagnosis:
        first = suspects[0]
        if first.meant:
            effect = self._wrong_value(first.meant)
        else:
            effect = self._first_value_spoiled(tuple(suspects)) if is_alone else ""
        others = len({each.line for each in suspects}) - 1
        again = f"The same happens on {counted(others, 'more line')}." if others else ""
        message = " ".join(filter(None, (first.fault.message, effect, again)))
        mended = _mended_code(suspects)
        return Diagnosis(
            first.fault.id, first.fault.title, message, len(self.trials.failing), self._place(*first.line), mended
        )

    def _place(self, path: str, line: int) -> Place | None:
        return place_of([Frame(path, line, "")], self.trials.job.program)

    def _wrong_value(self, meant: MeantValue) -> str:
        quantity = self.values.quantities[meant.quantity]
        if self.shown_case is not None:
            ((value,),) = self.trials.values([(meant.shown,)], [self.shown_case])
            now, right = _spelled(value), _spelled(quantity.values[self.shown_case])
            if value is not None and now != right:
                return f"On this input {meant.name} comes to {now}, but {quantity.about} is {right}."
        return f"{meant.name} has to be {quantity.about.rstrip(',')}, and it is not always that."

    def _first_value_spoiled(self, change: Change) -> str:
        """Compares the variables of the code as it is with those of the mended copy."""
        function, statement = change[0].function, change[0].statement
        later = [
            each
            for each in self.values.variables
            if each.function is function and (each.after.end_lineno or 0) >= statement.lineno
        ]
        later.sort(key=lambda each: each.name not in names_set(statement))
        if self.shown_case is None or not later:
            return ""
        shown = [each.shown() for each in later]
        values = self.trials.values(
            [*((each,) for each in shown), *((*change, each) for each in shown)], [self.shown_case]
        )
        for variable, (now,), (right,) in zip(later, values, values[len(later) :], strict=False):
            if now is not None and right is not None and _spelled(now) != _spelled(right):
                return (
                    f"On this input `{variable.name}` comes to {_spelled(now)}, where it should be {_spelled(right)}."
                )
        return ""


def _spelled(value: Any) -> str:
    return clipped(repr(_to_four_figures(value)), LONGEST_VALUE)


def _to_four_figures(value: Any) -> Any:
    if type(value) is list:
        return [_to_four_figures(item) for item in value]
    if type(value) is float:
        return int(value) if value.is_integer() else float(f"{value:.4g}")
    return value


def _mended_code(suspects: list[Suspect]) -> str | None:
    """The lines as they should read. None if the change only hands the code a value that it should work out."""
    function = suspects[0].function
    splices = [splice for each in suspects if each.function is function for splice in each.splices]
    if any(KNOWN_VALUE in each.text for each in splices):
        return None
    before = function.text.splitlines()
    after = spliced(function.text, splices).replace("__import__('numpy')", "np").splitlines()
    after = [line for line in after if line.strip() != "pass" or line in before]
    changes = [each for each in SequenceMatcher(None, before, after, False).get_opcodes() if each[0] != "equal"]
    if not changes:
        return None
    start, end = changes[0][3], changes[-1][4]
    if len(before) != len(after) or end - start > 1:  # A line is added, moved or taken out, so show where.
        start, end = max(start - 1, 0), end + 1
    return dedent("\n".join(after[start:end])).strip("\n") if end - start <= MOST_MENDED_LINES else None


def with_faults(group: GroupResult, found: tuple[Diagnosis, ...]) -> GroupResult:
    """The known mistakes keep their names. One that is the same as a fault, or alone with one, takes its line."""
    diagnoses = {each.id: each for each in group.diagnoses}
    rest = []
    for fault in found:
        known = diagnoses.get(fault.id)
        if known and not known.place:
            diagnoses[known.id] = replace(known, message=fault.message, place=fault.place, mended=fault.mended)
        elif len(found) == len(diagnoses) == 1 and fault.place:
            (known,) = diagnoses.values()
            message = f"{known.message} {fault.message}".strip()
            diagnoses[known.id] = replace(known, message=message, place=fault.place, mended=fault.mended)
        elif fault.message:
            rest.append(fault)
    return replace(group, diagnoses=(*diagnoses.values(), *rest))
