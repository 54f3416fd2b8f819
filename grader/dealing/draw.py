"""Drawing distinct cases from a Hypothesis strategy, the same ones for the same seed."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import hypothesis
from hypothesis import strategies as st
from hypothesis.errors import StopTest, Unsatisfiable, UnsatisfiedAssumption

from grader.checks import Case

PATIENCE = 500  # A strategy that gives nothing new this many times in a row has no more to give.
LIBRARIES = {"hypothesis", "numpy", *sys.stdlib_module_names}

shared_values: list[object] = []  # What `st.shared` has given in the current example.


def draw(strategy: st.SearchStrategy[Case], seed: int, wanted: int, keep: Callable[[Case], bool]) -> int:
    """Offer cases to `keep` until it has kept as many as wanted. Returns how many it kept."""
    kept = misses = 0

    def wants_more(case: Case) -> bool:
        nonlocal kept, misses
        kept, misses = (kept + 1, 0) if keep(case) else (kept, misses + 1)
        return kept < wanted and misses < PATIENCE

    gc.freeze()  # Hypothesis collects garbage as it starts, which would search all that has been loaded.
    with literals_hidden():
        draw_some(strategy, f"{seed}/0/0", wants_more)
        with suppress(Unsatisfiable):  # A strict filter that has let some cases through is no fault.
            while kept < wanted and misses < PATIENCE:
                draw_some(strategy, f"{seed}/{kept}/{misses}", wants_more)
    return kept


def draw_some(strategy: st.SearchStrategy[Case], seed: str, wants_more: Callable[[Case], bool]) -> None:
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
        raise Drawn

    with suppress(Drawn):
        collect()


class Drawn(BaseException):
    """Leaves Hypothesis at once. It would take an Exception for a failing test, and run that again."""


def notice_shared_values() -> None:
    """Have `st.shared` tell us when it is drawn from. Call this before the course's checks are imported."""
    shared = st.shared

    def note(value: object) -> object:
        shared_values.append(value)
        return value

    vars(st)["shared"] = lambda base, *, key=None: shared(base, key=key).map(note)


@contextmanager
def literals_hidden() -> Iterator[None]:
    """Hypothesis mixes in literals from loaded modules outside site-packages.

    Unless ours are hidden, a seed gives other cases in a checkout than from a wheel, or after another exercise.
    """
    # Telling where each module lies is slow, and is skipped for those that it has seen. This only saves time.
    seen = getattr(sys.modules.get("hypothesis.internal.conjecture.providers"), "_seen_modules", None)
    if isinstance(seen, set):
        seen.update(map(id, sys.modules.values()))
    ours = {name: module for name, module in sys.modules.items() if is_local(name, module)}
    for name in ours:
        del sys.modules[name]
    try:
        yield
    finally:
        sys.modules.update(ours)


def is_local(name: str, module: object) -> bool:
    """Whether it is ours, the course's, or anything else that is neither Python's own nor an installed library."""
    file = str(getattr(module, "__file__", None) or "")
    package = name.partition(".")[0]
    is_library = not file or "-packages" in file or package in LIBRARIES
    return package in ("grader", "solutions") or not is_library
