"""Dealing a deck from an exercise's checks and reference. The same seed gives the same cases."""

import gc
import json
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import hypothesis
import numpy as np
from hypothesis import strategies as st
from hypothesis.errors import StopTest, Unsatisfiable, UnsatisfiedAssumption

from grader.checks import BlindSpot, Case, OneOf, Quantity, Rounding, Slip
from grader.common.errors import CourseError
from grader.common.text import clipped
from grader.course.deck import ONE_OF, RAISES, Deck, size_of
from grader.dealing.source import LoadedExercise
from grader.running.worker.arguments import as_argument
from grader.running.worker.plain import OPAQUE, plain

REWRITTEN_EVERY_WAY = 18  # The smallest cases of a group; after them, one case in every few is rewritten one way.
REWRITE_EVERY = 4
LARGEST_REWRITTEN = 1000
KEPT_OF_EXCEPTION = 40  # Of an exception's text. The rest often quotes the input, or changes with a library's version.

MOST_MISSES = 500  # A strategy that gives nothing new this many times in a row has no more to give.
LIBRARIES = {"hypothesis", "numpy", *sys.stdlib_module_names}

shared_values: list[object] = []  # What `st.shared` has given in the current example.


@dataclass(eq=False)
class _DealtCase:
    """A case on its way into the deck."""

    arguments: list[Any]
    group: str
    twin: "_DealtCase | None" = None


def deal(exercise: LoadedExercise, groups: Sequence[str], seed: int) -> Deck:
    checks = exercise.checks
    group_of = checks.group or (lambda *arguments: groups[0])
    cases: dict[str, _DealtCase] = {}

    def add(case: Case, group: str | None = None, twin: _DealtCase | None = None) -> bool:
        if not isinstance(case, tuple):
            raise CourseError(
                f"The checks of {exercise.name} give a case that is a {type(case).__name__}. "
                "A case is a tuple of arguments, even if there is only one: use st.tuples(...)."
            )
        arguments = plain(case)
        key = repr(arguments)
        if key in cases or not (group := group or group_of(*_arrays(arguments))):
            return False
        if group not in groups:
            raise CourseError(f"The checks of {exercise.name} give the group {group}, which is not in course.yaml.")
        cases[key] = _DealtCase(arguments, group, twin)
        return True

    for case in (*checks.small, *checks.pinned):
        add(case)
    drawn = _draw(checks.inputs, seed, checks.draws, add)
    originals = _in_order(list(cases.values()), groups)
    for group, rewrites in checks.rewrites.items():
        for twin, rewrite in _pairings(originals, rewrites):
            add(rewrite(*_arrays(twin.arguments)), group, twin)
    return _assemble(exercise, _in_order(list(cases.values()), groups), drawn)


def _in_order(cases: list[_DealtCase], groups: Sequence[str]) -> dict[str, list[_DealtCase]]:
    by_size = sorted(cases, key=lambda dealt: size_of(dealt.arguments))
    return {group: [dealt for dealt in by_size if dealt.group == group] for group in groups}


def _pairings(
    originals: dict[str, list[_DealtCase]], rewrites: Sequence[Callable[..., Any]]
) -> Iterator[tuple[_DealtCase, Callable[..., Any]]]:
    for cases in originals.values():
        cases = [dealt for dealt in cases if size_of(dealt.arguments) <= LARGEST_REWRITTEN]
        yield from ((dealt, rewrite) for dealt in cases[:REWRITTEN_EVERY_WAY] for rewrite in rewrites)
        yield from zip(cases[:REWRITTEN_EVERY_WAY:-REWRITE_EVERY], cycle(rewrites))


def _assemble(exercise: LoadedExercise, by_group: dict[str, list[_DealtCase]], drawn: int) -> Deck:
    cases: list[_DealtCase] = []
    spans = {}
    for group, members in by_group.items():
        if members:
            spans[group] = range(len(cases), len(cases) + len(members))
            cases += members
    if not cases:
        raise CourseError(
            f"The checks of {exercise.name} put no case in any group, so any code would pass. "
            "Have `group` return a group's name for the inputs that the task allows."
        )
    number = {dealt: place for place, dealt in enumerate(cases)}
    inputs = [dealt.arguments for dealt in cases]
    return Deck(
        inputs,
        [_reference_answer(exercise, arguments) for arguments in inputs],
        spans,
        {number[dealt]: number[dealt.twin] for dealt in cases if dealt.twin},
        drawn,
        json.dumps(_mistakes_answers(exercise, inputs), separators=(",", ":")),
    )


def solve(exercise: LoadedExercise, arguments: list[Any]) -> tuple[str | None, Any]:
    group = exercise.checks.group and exercise.checks.group(*_arrays(arguments))
    return group, _reference_answer(exercise, arguments) if group else None


def _reference_answer(exercise: LoadedExercise, arguments: list[Any]) -> Any:
    answer = plain(exercise.reference(*_arrays(arguments)))
    if not _is_defined(answer):
        raise CourseError(
            f"The reference for {exercise.name} returns {clipped(repr(answer), 60)} for "
            f"{clipped(repr(arguments), 120)}. Have it return finite numbers, or rule that input out in `group`."
        )
    return answer


def _mistakes_answers(exercise: LoadedExercise, inputs: list[list[Any]]) -> dict[str, Any]:
    calls = [_arrays(arguments, writeable=False) for arguments in inputs]
    variants, blind_spots = [], {}
    for mistake in exercise.checks.mistakes:
        if isinstance(mistake, BlindSpot):
            blind_spots[mistake.id] = [place for place, call in enumerate(calls) if mistake.where(*call)]
        elif isinstance(mistake, Slip | Rounding):
            variants += [(mistake.id, [_mistaken_answer(like, call) for call in calls]) for like in mistake.like]
    quantities = [
        (each.about, list(each.names), [_quantity_value(each, call) for call in calls])
        for each in exercise.checks.quantities
    ]
    return {"variants": variants, "blind_spots": blind_spots, "quantities": quantities}


def _quantity_value(quantity: Quantity, call: list[Any]) -> Any:
    """Where it divides by zero it counts as 0, so that code which guards the division is given a number."""
    try:
        value = plain(quantity.of(*call))
    except ZeroDivisionError:
        return 0.0
    return value if _is_defined(value) else 0.0


def _mistaken_answer(like: Callable[..., Any], call: list[Any]) -> Any:
    try:
        answer = like(*call)
        if isinstance(answer, OneOf):
            return {ONE_OF: plain(list(answer.answers))}
    except ZeroDivisionError:
        return None
    except Exception as error:
        return {RAISES: f"{type(error).__name__}: {error}"[:KEPT_OF_EXCEPTION]}
    answer = plain(answer)
    return answer if _is_defined(answer) else None


def _is_defined(answer: Any) -> bool:
    """Whether it holds no None, NaN, infinity or object that has no plain form."""
    if isinstance(answer, dict):
        return OPAQUE not in answer and all(map(_is_defined, answer.values()))
    if isinstance(answer, list):
        return all(map(_is_defined, answer))
    return answer is not None and not (isinstance(answer, float) and not math.isfinite(answer))


def _arrays(arguments: list[Any], *, writeable: bool = True) -> list[Any]:
    """The arguments as a function gets them."""
    call = [as_argument(each) for each in arguments]
    for each in call:
        if isinstance(each, np.ndarray):
            each.flags.writeable = writeable
    return call


def _draw(strategy: st.SearchStrategy[Case], seed: int, wanted: int, keep: Callable[[Case], bool]) -> int:
    """Offer cases to `keep` until it has kept as many as wanted. Returns how many it kept."""
    kept = misses = 0

    def wants_more(case: Case) -> bool:
        nonlocal kept, misses
        kept, misses = (kept + 1, 0) if keep(case) else (kept, misses + 1)
        return kept < wanted and misses < MOST_MISSES

    gc.freeze()  # Hypothesis collects garbage as it starts, which would search all that has been loaded.
    with _literals_hidden():
        _draw_some(strategy, f"{seed}/0/0", wants_more)
        with suppress(Unsatisfiable):  # A strict filter that has let some cases through is no fault.
            while kept < wanted and misses < MOST_MISSES:
                _draw_some(strategy, f"{seed}/{kept}/{misses}", wants_more)
    return kept


def _draw_some(strategy: st.SearchStrategy[Case], seed: str, wants_more: Callable[[Case], bool]) -> None:
    """Draw the simplest case, and then as many as fit in one of Hypothesis's examples.

    An example for each case takes twice as long, and most are then near copies of the one before.
    """

    # Every setting is stated, because the CI environment variable changes the defaults.
    @hypothesis.settings(
        max_examples=2,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.seed(seed)
    @hypothesis.given(is_random=st.booleans(), data=st.data())
    def collect(is_random: bool, data: st.DataObject) -> None:
        shared_values.clear()
        case = data.draw(strategy)
        with suppress(StopTest, UnsatisfiedAssumption):  # The example is full, or a filter has ended it.
            while wants_more(case):
                if not is_random:
                    return  # In the first example every choice is the simplest, so it has only one case to give.
                if shared_values:
                    break  # `st.shared` keeps one value for a whole example, so each case needs its own.
                case = data.draw(strategy)
        raise _EnoughDrawn

    with suppress(_EnoughDrawn):
        collect()


class _EnoughDrawn(BaseException):
    """Leaves Hypothesis at once. It would take an Exception for a failing test, and run that again."""


def notice_shared_values() -> None:
    """Have `st.shared` tell us when it is drawn from. Call this before the course's checks are imported."""
    shared = st.shared

    def note(value: object) -> object:
        shared_values.append(value)
        return value

    vars(st)["shared"] = lambda base, *, key=None: shared(base, key=key).map(note)


@contextmanager
def _literals_hidden() -> Iterator[None]:
    """Hypothesis mixes in literals from loaded modules outside site-packages.

    Unless ours are hidden, a seed gives other cases in a checkout than from a wheel, or after another exercise.
    """
    # Telling where each module lies is slow, and is skipped for those that it has seen. This only saves time.
    seen = getattr(sys.modules.get("hypothesis.internal.conjecture.providers"), "_seen_modules", None)
    if isinstance(seen, set):
        seen.update(map(id, sys.modules.values()))
    ours = {name: module for name, module in sys.modules.items() if _is_local(name, module)}
    for name in ours:
        del sys.modules[name]
    try:
        yield
    finally:
        sys.modules.update(ours)


def _is_local(name: str, module: object) -> bool:
    """Whether it is ours, the course's, or anything else that is neither Python's own nor an installed library."""
    file = str(getattr(module, "__file__", None) or "")
    package = name.partition(".")[0]
    is_library = not file or "-packages" in file or package in LIBRARIES
    return package in ("grader", "solutions") or not is_library
