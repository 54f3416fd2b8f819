"""A learner's progress: each exercise's last result and hints, as a workspace keeps them between commands."""

import json
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Any

from grader.common.console import say
from grader.common.errors import InputError, refuse_newer
from grader.common.files import locked, unused_name, write_atomically
from grader.course.index import Exercise, Index
from grader.judging.diagnose import GENERAL_MISTAKES
from grader.judging.result import ExerciseResult
from grader.running.program import Program, Submission, is_untouched

if TYPE_CHECKING:
    from grader.homework.assignment import Assignment

PROGRESS_FORMAT = 1
LOCK_SECONDS = 5  # Saving takes milliseconds.
LONGEST_KEPT_CALL = 20_000  # Characters.


@dataclass
class ExerciseProgress:
    status: str = "not_started"
    score: float | None = 0.0
    """None in a browser, for code that needs a package which is not there."""
    mistakes: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    """Those given so far: a mistake's id, the number of one of the exercise's own, or a checksum of a line's."""
    checksum: int | None = None
    """Of the exercise's file as it was graded."""
    line_hints: list[str] = field(default_factory=list)
    """About the faulty line that was last found: where it is, and then perhaps how it should read."""
    failed_on: list[Any] | None = None
    """The arguments of the last counterexample."""


@dataclass
class LearnerProgress:
    path: Path
    records: dict[str, ExerciseProgress] = field(default_factory=dict)
    current: str | None = None
    """The exercise that was last worked on."""

    def __post_init__(self) -> None:
        self._remember()

    def of(self, exercise: str) -> ExerciseProgress:
        return self.records.setdefault(exercise, ExerciseProgress())

    def note(self, results: Iterable[ExerciseResult], submission: Submission) -> None:
        for result in results:
            if result.status != "grader_error":
                record = self.of(result.name)
                record.status, record.score, record.mistakes = result.status, result.score, list(result.mistakes)
                record.checksum = _checksum(submission[result.name]) if result.name in submission else None
                record.line_hints = _line_hints(result)
                record.failed_on = _failing_arguments(result) or record.failed_on

    def next_of(self, exercises: Sequence[str]) -> str | None:
        """The one in hand, or else the first that has not passed."""
        names = (name for name in (self.current or "", *exercises) if name in exercises)
        return next((name for name in names if self.of(name).status != "passed"), None)

    def to_text(self) -> str:
        records = {name: _as_json(each) for name, each in self.records.items() if each != ExerciseProgress()}
        return json.dumps({"format": PROGRESS_FORMAT, "current": self.current, "exercises": records}, indent=1) + "\n"

    def save(self) -> None:
        """Write what has changed here, and keep what other runs have stored meanwhile.

        A folder that cannot be written to must not get in the way of practising.
        """
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            busy = "another `grade` is keeping it locked"
            with locked(self.path.with_suffix(".lock"), seconds=LOCK_SECONDS, if_busy=busy):
                self._take_in(load_progress(self.path.parent))
                write_atomically(self.path, self.to_text())
            self._remember()
        except (OSError, InputError) as error:
            say(f"Progress was not saved to {self.path}: {getattr(error, 'strerror', error)}.", err=True)

    def _take_in(self, stored: "LearnerProgress") -> None:
        """Take from the stored progress each result, and each list of hints, that has not been changed here."""
        for name, theirs in stored.records.items():
            ours, before = self.of(name), self.saved_records.get(name, ExerciseProgress())
            has_new_result = replace(ours, hints=[]) != replace(before, hints=[])
            hints = ours.hints if ours.hints != before.hints else theirs.hints
            self.records[name] = replace(ours if has_new_result else theirs, hints=hints)
        if self.current == self.saved_current:
            self.current = stored.current

    def _remember(self) -> None:
        self.saved_records, self.saved_current = deepcopy(self.records), self.current


def _as_json(record: ExerciseProgress) -> dict[str, Any]:
    return {key: value for key, value in asdict(record).items() if value or key not in ("line_hints", "failed_on")}


def _line_hints(result: ExerciseResult) -> list[str]:
    found = [each for group in result.groups if group.status == "failed" for each in group.diagnoses]
    if not (found and (place := found[0].place)):
        return []
    where = f"Look at {place.where}. {found[0].message} `grade try {result.name}` shows your variables, step by step."
    hints = [f"{where}\n\n    {place.code}"]
    if found[0].mended:
        hints.append(f"The code passes these checks once it reads:\n\n{indent(found[0].mended, '    ')}")
    return hints


def _failing_arguments(result: ExerciseResult) -> list[Any] | None:
    examples = (list(group.counterexample.case) for group in result.groups if group.counterexample)
    return next((each for each in examples if len(repr(each)) <= LONGEST_KEPT_CALL), None)


def _checksum(program: Program) -> int:
    return zlib.crc32("".join(each.sources[each.entry] for each in (program, *program.alternatives)).encode())


def load_progress(state_folder: Path) -> LearnerProgress:
    """A damaged file is kept aside, with a message."""
    path = state_folder / "progress.json"
    try:
        return _parse_progress(path, json.loads(path.read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        aside = unused_name(path.with_name("progress-damaged.json"))
        with suppress(FileNotFoundError):
            path.rename(aside)
        say(f"{path} was damaged, and has been kept as {aside.name}. Your code is untouched.", err=True)
    return LearnerProgress(path)


def _parse_progress(path: Path, data: dict[str, object]) -> LearnerProgress:
    if isinstance(version := data.get("format"), int):
        refuse_newer(path, version, PROGRESS_FORMAT)
    match data:
        case {"format": 1, "current": str() | None as current, "exercises": dict(exercises)}:
            return LearnerProgress(path, {name: _parse_record(each) for name, each in exercises.items()}, current)
    raise ValueError


def _parse_record(data: object) -> ExerciseProgress:
    match data:
        case {
            "status": str(status),
            "score": float() | int() | None as score,
            "mistakes": [*mistakes],
            "hints": [*hints],
            **others,
        }:
            graded, line_hints, failed_on = map(others.get, ("checksum", "line_hints", "failed_on"))
            return ExerciseProgress(
                status,
                score,
                list(map(str, mistakes)),
                list(map(str, hints)),
                graded if type(graded) is int else None,
                list(map(str, line_hints)) if type(line_hints) is list else [],
                failed_on if type(failed_on) is list else None,
            )
    raise ValueError


@dataclass(frozen=True)
class Hints:
    given: list[str]
    """Every hint so far, the newest last."""
    remaining: int


def next_hint(exercise: Exercise, record: ExerciseProgress) -> Hints:
    """Start from the bug last seen, and end with its mended code or the exercise's own hints. Updates the record."""
    known = {mistake.id: mistake.hint for mistake in (*GENERAL_MISTAKES, *exercise.mistakes)}
    ladder = {mistake: known[mistake] for mistake in record.mistakes if mistake in known}
    ladder |= {f"@{zlib.crc32(hint.encode(errors='replace'))}": hint for hint in record.line_hints}
    has_mended_code = len(record.line_hints) > 1
    if not has_mended_code:
        ladder |= {f"#{number}": hint for number, hint in enumerate(exercise.hints, 1)}
    unseen = [step for step in ladder if step not in record.hints]
    record.hints += unseen[:1]
    return Hints([ladder[step] for step in record.hints if step in ladder], len(unseen[1:]))


@dataclass(frozen=True)
class Standing:
    name: str
    track: str
    summary: str
    status: str
    """As when it was last graded, or "started" if its file has been edited since."""
    score: float | None
    max_score: float
    mistakes: list[str]


def standings(
    index: Index, submission: Submission, progress: LearnerProgress, assignment: "Assignment | None" = None
) -> list[Standing]:
    """One for each exercise of the homework, or else of the course, in order. Nothing is run."""

    def standing(name: str, track: str) -> Standing:
        record = progress.of(name)
        status, score = record.status, record.score
        if name not in submission:
            status, score = "missing", 0.0
        elif is_untouched(submission[name], index.exercises[name]):
            status, score = "not_started", 0.0
        elif record.checksum != _checksum(submission[name]):
            status, score = "started", 0.0
        mistakes = record.mistakes if status == record.status else []
        most = index.max_score
        if assignment:
            score, most = score and assignment.scaled(name, score, most), assignment.exercises[name]
        return Standing(name, track, index.exercises[name].summary, status, score, most, mistakes)

    tracks = {assignment.title: list(assignment.exercises)} if assignment else index.tracks
    return [standing(name, track) for track, names in tracks.items() for name in names]


def current_standing(rows: Sequence[Standing], current: str | None) -> Standing | None:
    """The exercise last worked on, or else the first that has not passed."""
    unfinished = [row for row in rows if row.status != "passed"]
    return next((row for row in unfinished if row.name == current), unfinished[0] if unfinished else None)
