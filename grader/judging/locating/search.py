"""The search for the faulty line of one failed group: which changes to try, and which of those that pass to believe.

A pattern brings its own words, a variable brings the value that it should have had, and a bare edit brings little but
its line. So they are preferred in that order.
"""

import ast
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, groupby, islice
from os.path import commonprefix

from grader.judging.locating.edits import adding_edits, replacing_edits
from grader.judging.locating.patterns import pattern_suspects
from grader.judging.locating.source import Function, Suspect, functions_behind, overlap
from grader.judging.locating.telling import Teller, with_faults
from grader.judging.locating.trials import Change, Trials
from grader.judging.locating.variables import Values
from grader.judging.result import Diagnosis, GroupResult, Place
from grader.running.job import Raised

MOST_PATTERN_PAIRS = 60
MOST_ADDITIONS = 2500
MOST_PROOFS = 5  # Each takes as long as the grading did.

# Of several edits that mend one line, the earliest kind here is the likeliest to be what was meant.
LIKELIEST = (
    "wrong-brackets", "wrong-order", "statement-place", "wrong-comparison", "extra-step", "wrong-variable",
    "wrong-function", "wrong-constant", "wrong-operator", "missing-step",
)  # fmt: skip


def with_faulty_lines(trials: Trials, group: GroupResult, exercises: Iterable[str]) -> GroupResult:
    """The group with the faults whose mending makes it pass, or as it was if none is proved.

    `exercises` names the functions that are graded by themselves, and so are not searched from here.
    """
    job = trials.job
    functions = functions_behind(
        job.program, job.function, [name for name in exercises if name != trials.table.exercise.name]
    )
    found = _faults(trials, functions, group) if functions and trials.sample else ()
    return with_faults(group, found) if found else group


def _faults(trials: Trials, functions: list[Function], group: GroupResult) -> tuple[Diagnosis, ...]:
    assert group.counterexample
    search = _Search(trials, functions, group.counterexample.place)
    is_from_deck = list(group.counterexample.case) == trials.deck.inputs[trials.failing[0]]
    teller = Teller(trials, search.values, trials.failing[0] if is_from_deck else None)
    match search.mends():
        case [change]:
            return teller.of_change(change)
        case []:
            return teller.of_elimination(functions, group)
        case rivals:
            return teller.of_rivals(rivals)


class _Search:
    def __init__(self, trials: Trials, functions: list[Function], raised_at: Place | None) -> None:
        self.trials, self.functions, self.raised_at = trials, functions, raised_at
        self.values = Values(trials, functions)
        self.proofs = 0

    def mends(self) -> list[Change]:
        """The change that is believed. There are several if changes to different lines do equally well."""
        patterns = pattern_suspects(self.functions)
        found = self._by_patterns(patterns) or self._one_more(())
        if not found:
            found = self._by_edits((), self._doubtful(adding_edits(self.functions))[:MOST_ADDITIONS])
        if not found and (helpful := self._helpful(patterns)):
            found = self._one_more(helpful)
        if not found and self.values.misnamed:
            found = self._by_edits(tuple(self.values.misnamed.values()), self._replacements)
        return [self._smallest(change) for change in found]

    def _one_more(self, base: Change) -> list[Change]:
        """One more fault, beside those that `base` mends."""
        return self._by_names(base) or self._by_edits(base, self._replacements) or self._by_values(base)

    def _by_patterns(self, patterns: list[Suspect]) -> list[Change]:
        """One pattern; or one kind of pattern wherever it matches; or two of those."""
        kinds = dict.fromkeys(each.fault.id for each in patterns)
        alike = [_compatible(each for each in patterns if each.fault.id == kind) for kind in kinds]
        sets = list(dict.fromkeys([*((each,) for each in patterns), *alike]))
        pairs = ((*one, *other) for one, other in combinations(sets, 2) if set(one).isdisjoint(other))
        return self._first_proved(self.trials.passing([*sets, *islice(pairs, MOST_PATTERN_PAIRS)]))

    def _by_names(self, base: Change) -> list[Change]:
        """Give each variable the quantity that it is named for."""
        change = (*base, *self.values.misnamed.values())
        if not (self.values.misnamed and self.trials.passing([change])):
            return []
        change = self._smallest(change)
        return self._first_proved(dict.fromkeys([self._with_edits_for_values(change), change]))

    def _with_edits_for_values(self, change: Change) -> Change:
        """Where one edit gives a variable its right value, that edit has the exact line."""
        for variable, suspect in self.values.misnamed.items():
            if suspect in change:
                rest = tuple(each for each in change if each is not suspect)
                last_line = variable.after.end_lineno or 0
                before = [
                    each
                    for each in self._replacements
                    if each.function is not variable.function or each.node.lineno <= last_line
                ]
                passing = self.trials.passing((*rest, edit) for edit in before)
                if passing:
                    edit = min(
                        passing,
                        key=lambda each: (
                            passing[each],
                            each[-1].statement not in variable.setters,
                            _unlikeliness(each),
                        ),
                    )[-1]
                    change = (*rest, replace(edit, meant=suspect.meant))
        return change

    def _by_edits(self, base: Change, edits: list[Suspect]) -> list[Change]:
        if self.trials.is_spent:
            return []
        passing = self.trials.passing((*base, *each) for each in (*((edit,) for edit in edits), *_repeated(edits)))

        def merit(change: Change) -> tuple[int, int, bool]:
            """Fewer lines changed, fewer wrong answers left in other groups, and at the line of the exception."""
            is_at_error = self.raised_at and change[-1].line == (self.raised_at.file, self.raised_at.line)
            return len({each.statement for each in change}), passing[change], not is_at_error

        for _, equals in groupby(sorted(passing, key=merit), merit):
            by_statement: dict[ast.stmt, Change] = {}
            for change in sorted(equals, key=_unlikeliness):
                suspect = change[len(base)]
                if not any(_are_one_place(suspect, other[len(base)]) for other in by_statement.values()):
                    by_statement[suspect.statement] = change
            if proved := [each for change in by_statement.values() for each in self._first_proved([change])]:
                return proved
        return []

    def _by_values(self, base: Change) -> list[Change]:
        if self.trials.is_spent:
            return []
        passing = self.trials.passing((*base, each) for each in self.values.suspects())
        # A wrong value spoils those that are worked out from it, so the first is the cause.
        return self._first_proved(sorted(passing, key=lambda each: each[-1].node.lineno))

    def _first_proved(self, changes: Iterable[Change]) -> list[Change]:
        for change in islice(changes, MOST_PROOFS - self.proofs):
            self.proofs += 1
            if self.trials.proves(change):
                return [change]
        return []

    def _smallest(self, change: Change) -> Change:
        """Without the suspects that are not needed. Of two that would each do, the earlier stays."""
        for suspect in sorted(change, key=lambda each: each.line, reverse=True):
            rest = tuple(each for each in change if each is not suspect)
            if rest and self.trials.passing([rest]):
                change = rest
        return change

    def _helpful(self, patterns: list[Suspect]) -> Change:
        """The patterns that change some answers, and cause no more exceptions than there were."""
        before, *after = self.trials.answers([(), *((each,) for each in patterns)], self.trials.sample)
        raised = [sum(type(each) is Raised for each in answers) for answers in (before, *after)]
        outcomes = zip(patterns, after, raised[1:], strict=True)
        return _compatible(
            each for each, answers, count in outcomes if repr(answers) != repr(before) and count <= raised[0]
        )

    @cached_property
    def _replacements(self) -> list[Suspect]:
        return self._doubtful(replacing_edits(self.functions, self.trials.table.exercise.task))

    def _doubtful(self, edits: list[Suspect]) -> list[Suspect]:
        return [each for each in edits if each.statement not in self.values.innocent]


def _unlikeliness(change: Change) -> tuple[int, int]:
    kind = change[-1].fault.id
    return len(change), LIKELIEST.index(kind) if kind in LIKELIEST else 0


def _are_one_place(one: Suspect, other: Suspect) -> bool:
    """The same statement; or an `if` and the only line under it."""
    first, second = sorted((one.statement, other.statement), key=lambda each: each.lineno)
    return first is second or (isinstance(first, ast.If) and first.body == [second])


def _compatible(suspects: Iterable[Suspect]) -> Change:
    """Without each that changes the same text as an earlier one."""
    kept: Change = ()
    for suspect in suspects:
        if not overlap((*kept, suspect)):
            kept = (*kept, suspect)
    return kept


def _repeated(edits: Sequence[Suspect]) -> Iterator[Change]:
    """The same edit wherever it fits, in one statement or in all: a misunderstanding shows each time."""
    alike: dict[tuple[object, ...], list[Suspect]] = {}
    for edit in edits:
        if len(edit.splices) == 1:
            ((start, end, new),) = edit.splices
            old = edit.function.text[start:end]
            # A name is replaced whole. Of anything else only the part that differs counts, as in `== 0` for `!= 1`.
            kept = 0 if isinstance(edit.node, ast.Name) else len(commonprefix([old, new]))  # noqa: RUF071 (not paths)
            difference = old[kept:], new[kept:]
            alike.setdefault((edit.statement, *difference), []).append(edit)
            if edit.fault.id not in ("wrong-variable", "missing-step"):
                alike.setdefault(difference, []).append(edit)
    return (change for each in alike.values() if len(each) > 1 and len(change := _compatible(each)) > 1)
