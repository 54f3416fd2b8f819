"""Deciding which of a student's files answers each exercise."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from grader.handins.filenames import SET_ASIDE, family, named_for, version
from grader.handins.unpacking import Source
from grader.judging.definition import is_untouched
from grader.running.program import Program

if TYPE_CHECKING:
    from grader.slicing.script import Script


@dataclass(eq=False)
class Candidate:
    """A file that may answer an exercise. It is parsed only if its name does not settle the matter."""

    source: Source
    named_for: str | None
    is_oversized: bool

    @cached_property
    def script(self) -> "Script":
        from grader.slicing.script import Script  # Most workspaces never need it.

        cells = self.source.cells if self.source.is_notebook else [self.source.code]
        return Script([] if self.is_oversized else cells)

    @property
    def is_unread(self) -> bool:
        return self.is_oversized or self.script.is_unread

    @cached_property
    def mentioned(self) -> set[str]:
        """The names that it seems to define."""
        found = re.findall(r"\bdef\s+(\w+)|^[ \t]*(\w+)[ \t]*=", self.source.code, re.MULTILINE)
        return {function or variable for function, variable in found}

    def offers(self, name: str) -> bool:
        if self.named_for == name:
            return True
        if name not in self.mentioned:
            return False
        if self.is_unread or self.script.defines(name):
            return True
        # A function may be made by a call, as long as it is not `score = something(y_true, y_pred)` in a demo.
        return self.named_for is None and self.script.is_made_by_own_function(name)

    def has_started(self, name: str) -> bool:
        text = self.source.code
        if self.named_for != name or self.source.is_notebook:
            return self.is_unread or self.script.has_started(name) or self.script.is_made_by_own_function(name)
        return bool(re.search(rf"\b{name}\b|\*", text)) and not is_untouched(Program("", {"": text}), name)

    def standing(self, name: str) -> tuple[bool, ...]:
        """Work beats a stub; then a file called after the exercise beats a general one, and that another's."""
        path = self.source.path
        return self.has_started(name), not is_set_aside(path), self.named_for == name, self.named_for is None


def candidates_of(sources: Iterable[Source], exercises: Collection[str], largest: int) -> list[Candidate]:
    return [Candidate(each, named_for(each.path, exercises), len(each.text) > largest) for each in sources]


def choose(name: str, candidates: list[Candidate]) -> tuple[Candidate | None, list[Candidate]]:
    """The file that counts, and the others that had as good a claim."""
    named = [each for each in candidates if each.named_for == name and not is_set_aside(each.source.path)]
    started = [each for each in named if each.has_started(name)]
    # Beside an exercise's own stub, a function of its name in another exercise's file is only a helper there.
    open_to = [each for each in candidates if each.named_for in (name, None)] if named else candidates
    offers = started or [each for each in open_to if each.offers(name)]
    if len(offers) <= 1:
        return next(iter(offers), None), []
    standings = {each: each.standing(name) for each in offers}
    best = max(standings.values())
    equals = [each for each in offers if standings[each] == best]
    in_workspace = [each for each in equals if f"/{each.source.path}".lower().endswith(f"/exercises/{name}.py".lower())]
    last_upload = max(each.source.upload.order for each in equals)
    preferred = [each for each in in_workspace if each.source.upload.order == last_upload] or equals
    last = latest([each.source for each in preferred])
    chosen = next(each for each in equals if each.source is last)
    return chosen, [each for each in equals if each is not chosen]


def latest(sources: list[Source]) -> Source:
    """By the platform's order; then by the numbers in names that are otherwise alike; then by the files' dates."""
    last_of_family: dict[str, Source] = {}
    for source in sorted(sources, key=lambda each: (each.upload.order, version(each.path), each.modified, each.path)):
        last_of_family[family(source.path)] = source
    return max(last_of_family.values(), key=lambda each: (each.upload.order, each.modified, each.path))


def is_set_aside(path: str) -> bool:
    return bool(SET_ASIDE.search(path))
