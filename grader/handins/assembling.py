"""From a student's files to a Submission: a Program for each exercise, and notes on every choice."""

import hashlib
import posixpath
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from grader.common.text import clipped, decode, listed, some_of
from grader.course.course import Course
from grader.handins.choosing import Candidate, candidates_of, choose, latest
from grader.handins.filenames import stems
from grader.handins.items import DAMAGE
from grader.handins.unpacking import Source, Work, copy_note, is_solutions
from grader.running.limits import MEGABYTE, Limits
from grader.running.program import IMPORT_LINE, Program

MOST_NAMED = 6  # Files named in one note.
LONGEST_NOTE = 600
MOST_NOTES = 20
DATA_MB = 16  # All the data files that one student's code reads.


@dataclass(frozen=True)
class HandIn:
    submission: dict[str, Program]
    origins: dict[str, Source]
    """The file that each exercise came from."""
    helpers: list[Source]
    """The student's other modules that those files import."""
    notes: list[str]
    warnings: list[str]


class Assembler:
    """Any thread may use it."""

    def __init__(self, exercises: Iterable[str], references: Collection[str], limits: Limits) -> None:
        """`references` are what `reference_digests` gives."""
        self.exercises, self.references = list(exercises), references
        self.largest = int(limits.source_mb * MEGABYTE)

    def assemble(self, work: Work, graded: Sequence[str]) -> HandIn:
        """Exercises that are not `graded` get a Program too, because a graded one may call them."""
        notes, warnings = list(work.notes), list(work.warnings)
        sources = self.without_solutions(list(work.sources.values()), notes)
        candidates = candidates_of(sources, self.exercises, self.largest)
        chosen = self.choose_all(candidates, graded, notes)
        modules = {each.path: each for each in sources if not each.is_notebook}
        entries, texts, aliases = self.entries(chosen, modules)
        helpers = imported_modules(entries.values(), modules, {each.source for each in chosen.values()})
        data, read = self.data_files(work, [*entries.values(), *(each.text for each in helpers)])
        submission = {}
        for name, candidate in chosen.items():
            path = candidate.source.path
            own_aliases = helper_aliases(path, helpers, modules) | aliases
            submission[name] = Program(path, {**texts, path: entries[name]}, own_aliases, data)
        used = {each.source.path for each in chosen.values()} | {each.path for each in helpers} | read | work.writers
        if unused := [path for path in (*(each.path for each in sources), *work.others) if path not in used]:
            notes.append(f"Not used: {some_of(unused, MOST_NAMED)}.")
        if not chosen.keys() & set(graded):
            warnings.append(
                "No code for any exercise was found."
                + (f" Handed in: {some_of(unused, MOST_NAMED)}." if unused else "")
            )
        origins = {name: each.source for name, each in chosen.items()}
        return HandIn(submission, origins, helpers, shortened(notes), shortened(warnings))

    def without_solutions(self, sources: list[Source], notes: list[str]) -> list[Source]:
        """A folder called solutions is taken for the student's own only if it is all there is, and copies nothing."""
        inside = {each: folder for each in sources if (folder := solutions_folder(each.path))}
        others = [each for each in sources if each not in inside]
        candidates = candidates_of(others, self.exercises, self.largest) if inside else []
        elsewhere = any(each.named_for or each.mentioned.intersection(self.exercises) for each in candidates)
        if not (elsewhere or any(digest(each.text) in self.references for each in inside)):
            return sources
        notes += map(copy_note, inside.values())
        return others

    def choose_all(self, candidates: list[Candidate], graded: Sequence[str], notes: list[str]) -> dict[str, Candidate]:
        chosen = {}
        choices: dict[tuple[str, str], list[str]] = {}
        for name in self.exercises:
            candidate, rivals = choose(name, candidates)
            if candidate is None:
                continue
            chosen[name] = candidate
            passed_over = [each.source.path for each in rivals]
            passed_over += [each.source.path for each in candidates if each.named_for == name != candidate.named_for]
            if name in graded and (passed_over or candidate.named_for not in (name, None)):
                instead = f", not from {some_of(list(dict.fromkeys(passed_over)), MOST_NAMED)}" if passed_over else ""
                choices.setdefault((candidate.source.path, instead), []).append(name)
        for (path, instead), names in choices.items():
            notes.append(f"{listed(names)} {'was' if len(names) == 1 else 'were'} taken from {path}{instead}.")
        return chosen

    def entries(
        self, chosen: Mapping[str, Candidate], modules: Mapping[str, Source]
    ) -> tuple[dict[str, str], dict[str, str], dict[str, str]]:
        """Each exercise's text; every module's text by path; and the path that importing an exercise leads to."""
        shared = [each for name, each in chosen.items() if each.named_for != name or each.source.is_notebook]
        sliced = {name: each for name, each in chosen.items() if each in shared and not each.is_oversized}
        entries = {
            name: each.script.sliced(name) if name in sliced else each.source.text for name, each in chosen.items()
        }
        texts = {path: each.text for path, each in modules.items()}
        aliases = {name: each.source.path for name, each in chosen.items() if name not in sliced}
        imports = IMPORT_LINE.findall("\n".join([*entries.values(), *texts.values()])) if sliced else []
        for name, each in sliced.items():
            # Files that were pasted into one may still import each other.
            if lines := [line for line in imports if name in modules_in(line)]:
                aliases[name] = f"{each.source.path} ({name})"
                texts[aliases[name]] = each.script.sliced(name, *filter(each.script.binds, words_in(lines)))
        return entries, texts, aliases

    def data_files(self, work: Work, code: list[str]) -> tuple[dict[str, bytes], set[str]]:
        """The files that the code names, under each path by which it might open them; and their own paths."""
        text, room = "\n".join(code), DATA_MB * MEGABYTE
        data: dict[str, bytes] = {}
        read = set()
        for path, item in work.others.items():
            parts = path.split("/")
            if parts[-1] in text and item.size <= min(self.largest, room):
                try:
                    content = item.read(self.largest)
                except DAMAGE:
                    continue  # The code that opens it will say so.
                tails = ["/".join(parts[start:]) for start in range(len(parts))]
                data |= {tail: content for tail in tails if tail in text and tail not in data}
                room -= len(content)
                read.add(path)
        return data, read


def imported_modules(entries: Iterable[str], modules: Mapping[str, Source], answers: set[Source]) -> list[Source]:
    """The modules that the entries seem to import, directly or not."""
    by_name: dict[str, list[Source]] = {}
    for path, source in modules.items():
        package = path.split("/")[-2:-1] if path.endswith("/__init__.py") else []
        for name in {*map(str.lower, stems(path)), *package} if source not in answers else ():
            by_name.setdefault(name, []).append(source)
    found: list[Source] = []
    pending = list(entries) if by_name else []
    while pending:
        for word in sorted(words_in(IMPORT_LINE.findall(pending.pop()))):
            reached = [each for each in by_name.pop(word.lower(), ()) if each not in found]
            found += reached
            pending += [each.text for each in reached]
    return found


def helper_aliases(entry: str, helpers: list[Source], modules: Mapping[str, Source]) -> dict[str, str]:
    """Where `import helper` should lead when the file is `helper-1.py`, or lies in another folder."""
    by_name: dict[str, list[Source]] = {}
    for source in helpers:
        for name in filter(str.isidentifier, {each for stem in stems(source.path) for each in (stem, stem.lower())}):
            by_name.setdefault(name, []).append(source)
    aliases, packages = {}, {folder for path in modules for folder in path.split("/")[:-1]}
    for name, sources in by_name.items():
        near = [each for each in sources if posixpath.dirname(each.path) == posixpath.dirname(entry)]
        # `helper_v2.py` beside `helper.py` may be another module; `helper (1).py` can only be a later copy.
        exact = [each for each in near if (stem := stems(each.path)[0]) == name or not stem.isidentifier()]
        if name not in packages:
            aliases[name] = latest(exact or near or sources).path
    return aliases


def reference_digests(course: Course) -> list[str]:
    """Enough to know a copy of a reference by, where the references themselves must not be."""
    paths = (course.solutions / f"{name}.py" for name in course.index.exercises)
    return [digest(decode(path.read_bytes())) for path in paths if path.is_file()]


def digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode()).hexdigest()


def solutions_folder(path: str) -> str:
    parts = path.split("/")[:-1]
    place = next((place for place, part in enumerate(parts) if is_solutions(part.removesuffix(".zip"))), None)
    return "" if place is None else "/".join(parts[: place + 1])


def modules_in(line: str) -> set[str]:
    """The words of an import that may name one of the student's files."""
    other_module = re.match(r"\s*from\s+(?!exercises\s)([\w.]*\w)", line)
    return words_in([other_module[1] if other_module else line])


def words_in(lines: Iterable[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(lines)))


def shortened(notes: list[str]) -> list[str]:
    distinct = [clipped(note, LONGEST_NOTE) for note in dict.fromkeys(notes)]
    return distinct[:MOST_NOTES] + [f"And {len(distinct) - MOST_NOTES:,} more notes."] * (len(distinct) > MOST_NOTES)
