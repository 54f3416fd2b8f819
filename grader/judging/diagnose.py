"""Naming the known mistakes that the answers bear out.

An explanation of a group is one reading, which the answers follow, and the fewest blind spots that hold
every answer that strays from it. A group with one answer left over has no explanation.
"""

from collections.abc import Sequence
from itertools import combinations

from grader.course.deck import size_of
from grader.course.index import Group, KnownMistake
from grader.judging.compare import shows_division_by_zero
from grader.judging.result import Diagnosis
from grader.judging.sheet import Reading, Sheet

MOST_BLIND_SPOTS = 3  # Enough of them together would explain anything.

Evidence = dict[KnownMistake, int]
"""How many wrong answers each mistake explains."""


def diagnose(sheet: Sheet, groups: Sequence[Group]) -> dict[str, tuple[Diagnosis, ...]]:
    """The mistakes seen in each group. One reading must serve for all the groups that are explained."""
    if not sheet.wrong:
        return {}
    survivors: dict[Reading, dict[str, Evidence]] = {reading: {} for reading in sheet.readings}
    unexplained: set[str | None] = set()
    for group in (group for group in groups if group.name in sheet.groups):
        explained = {
            reading: {**earlier, group.name: evidence}
            for reading, earlier in ({} if group.after in unexplained else survivors).items()
            if (evidence := explain(sheet, reading, group.name, earlier)) is not None
        }
        survivors = explained or survivors
        if not explained:
            unexplained.add(group.name)
    # The fewest mistakes; and of those, a formula that gives the very answers before a region that holds them.
    _, best = min(survivors.items(), key=lambda item: (len(named(item[1])), not is_borne_out(*item)))
    return {
        group: tuple(Diagnosis(each.id, each.title, each.message, count) for each, count in evidence.items())
        for group, evidence in best.items()
    }


def named(explanation: dict[str, Evidence]) -> set[KnownMistake]:
    return {mistake for evidence in explanation.values() for mistake in evidence}


def is_borne_out(reading: Reading, explanation: dict[str, Evidence]) -> bool:
    return not named(explanation).isdisjoint(reading.mistakes)


def explain(sheet: Sheet, reading: Reading, group: str, earlier: dict[str, Evidence]) -> Evidence | None:
    established, already_named = is_borne_out(reading, earlier), named(earlier)
    strays: dict[int, list[KnownMistake]] = {}
    for case in sheet.misfits(reading, group):
        # Code with a wrong formula may still have a guard that gives the right answer at an edge.
        if established and case not in sheet.wrong:
            continue
        spots = blind_spots_at(sheet, reading, case) if case in sheet.wrong else []
        if not spots:
            return None
        strays[case] = [each for each in spots if each in already_named] or spots
    cover = smallest_cover(sheet, strays)
    if cover is None:
        return None
    wrong = sheet.wrong.intersection(sheet.groups[group] if reading.mistakes else ())
    followed = sum(reading.answers[case] is not None and sheet.fits(reading, case) for case in wrong)
    if reading.mistakes and not followed and strays and not established:
        return None  # The blind spots alone do as well.
    return dict.fromkeys(reading.mistakes if followed else (), followed) | cover


def blind_spots_at(sheet: Sheet, reading: Reading, case: int) -> list[KnownMistake]:
    """Those that could explain a stray answer. NaN at a division by zero has only the one explanation."""
    spots = sheet.blind_spots
    holding = [each for each in spots if case in sheet.deck.blind_spots[each.id]]
    if shows_division_by_zero(sheet.answers[case]):
        at_zero = spots if reading.answers[case] is None else holding
        dividing = [each for each in at_zero if each.divides_by_zero]
        # Unless the case is a rewritten one: its twin had the same zero, and that did no harm.
        return dividing if dividing and case not in sheet.deck.twins else [*dividing, *holding]
    return holding


def smallest_cover(sheet: Sheet, strays: dict[int, list[KnownMistake]]) -> Evidence | None:
    choices = {frozenset(spots) for spots in strays.values()}
    candidates = [each for each in sheet.exercise.mistakes if any(each in choice for choice in choices)]
    for number in range(MOST_BLIND_SPOTS + 1):
        for cover in combinations(candidates, number):
            if all(not choice.isdisjoint(cover) for choice in choices):
                cases = {each: [case for case, spots in strays.items() if each in spots] for each in cover}
                if all(is_general(sheet, cases[each]) for each in cover):
                    # Where only the wrong formula divides by zero, mending the formula mends that too.
                    own = (each for each in cover if not sheet.deck.blind_spots[each.id].isdisjoint(cases[each]))
                    return {each: len(cases[each]) for each in own}
    return None


def is_general(sheet: Sheet, cases: list[int]) -> bool:
    """A single sample lies in nearly every blind spot, so failing there alone points to none of them."""
    return any(size_of(sheet.deck.inputs[case]) > 1 for case in cases)
