"""A student's answers laid beside a deck, and the marks that follow."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from grader.course.deck import Deck
from grader.course.index import Exercise, KnownMistake
from grader.judging.compare import matches, matches_mistake

ROUNDED_PLACES = (2, 3, 4)


@dataclass(frozen=True, eq=False)
class Reading:
    """A guess at what the student's code computes: the reference or a mistake, perhaps rounded."""

    answers: list[Any]
    mistakes: tuple[KnownMistake, ...] = ()
    places: int | None = None


class Sheet:
    def __init__(self, exercise: Exercise, deck: Deck, answers: list[Any]) -> None:
        """`answers` are to the deck's first cases: to whole groups, but perhaps not to all of them."""
        self.exercise, self.deck, self.answers = exercise, deck, answers
        self.groups = {name: cases for name, cases in deck.groups.items() if cases.stop <= len(answers)}
        self.right = Reading(deck.expected)
        self.rounding = next((each for each in exercise.mistakes if each.kind == "rounding"), None)
        self.blind_spots = [each for each in exercise.mistakes if each.kind == "blind spot"]
        self.wrong = frozenset(
            case
            for case, (got, expected) in enumerate(zip(answers, deck.expected, strict=False))
            if got != expected and not matches(got, expected, exercise.tolerance)
        )

    def fits(self, reading: Reading, case: int) -> bool:
        if reading is self.right:
            return case not in self.wrong
        return matches_mistake(self.answers[case], reading.answers[case], self.exercise.tolerance, reading.places)

    def misfits(self, reading: Reading, group: str) -> Iterator[int]:
        """The cases that count against the reading. A rewritten case counts only if its twin fits."""
        cases = self.groups[group]
        for case in sorted(self.wrong.intersection(cases)) if reading is self.right else cases:
            if not self.fits(reading, case):
                twin = self.deck.twins.get(case)
                if twin is None or (twin < len(self.answers) and self.fits(reading, twin)):
                    yield case

    @cached_property
    def readings(self) -> list[Reading]:
        """Every guess, the plainest first."""
        known = {mistake.id: mistake for mistake in self.exercise.mistakes}
        exact = [self.right, *(Reading(each.answers, (known[each.mistake],)) for each in self.deck.variants)]
        if self.rounding is None:
            return exact
        return exact + [
            Reading(each.answers, tuple(dict.fromkeys((*each.mistakes, self.rounding))), places)
            for each in exact
            for places in ROUNDED_PLACES
        ]

    @cached_property
    def roundings(self) -> list[Reading]:
        return [each for each in self.readings if each.mistakes == (self.rounding,)]

    @cached_property
    def marking(self) -> Reading:
        """What the groups are marked against: the reference, or a rounding of it that a whole group bears out."""
        seen = []
        for group in self.groups:
            seen.append(group)
            if not self.follows(self.right, [group]):
                return next((each for each in self.roundings if self.follows(each, seen)), self.right)
        return self.right

    def follows(self, reading: Reading, groups: list[str]) -> bool:
        return all(next(self.misfits(reading, group), None) is None for group in groups)

    def failures(self, group: str) -> list[int]:
        """The cases for which the group fails, the best one to show first. It passes if there are none."""
        wrong = list(self.misfits(self.right, group))
        if self.marking is self.right:
            return self.clearest_first(wrong)
        assert self.rounding
        if group == self.rounding.costs:
            return self.clearest_first(wrong) or [min(self.wrong)]
        return [case for case in self.misfits(self.marking, group) if case in self.wrong]

    def clearest_first(self, cases: list[int]) -> list[int]:
        """A case that is only rounded would distract from a graver fault."""
        grave = (case for case in cases if not any(self.fits(each, case) for each in self.roundings))
        first = next(grave, None)
        return cases if first is None else [first, *(case for case in cases if case != first)]
