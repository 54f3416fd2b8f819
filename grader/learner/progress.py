"""What a workspace remembers between commands: each exercise's last result, and the hints given."""

import json
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from grader.common.console import say
from grader.common.errors import InputError, refuse_newer
from grader.common.files import unused_name, write_atomically
from grader.common.locks import locked
from grader.judging.result import ExerciseResult
from grader.running.program import Program, Submission

PROGRESS_FORMAT = 1
LOCK_SECONDS = 5  # Saving takes milliseconds.


@dataclass
class Record:
    status: str = "not_started"
    score: float | None = 0.0
    mistakes: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    """Those given so far: a mistake's id, or the number of one of the exercise's own."""
    checksum: int | None = None
    """Of the exercise's file as it was graded."""


@dataclass
class Progress:
    path: Path
    records: dict[str, Record] = field(default_factory=dict)
    current: str | None = None
    """The exercise that was last worked on."""

    def __post_init__(self) -> None:
        self.remember()

    def of(self, exercise: str) -> Record:
        return self.records.setdefault(exercise, Record())

    def note(self, results: Iterable[ExerciseResult], submission: Submission) -> None:
        for result in results:
            if result.status != "grader_error":
                record = self.of(result.name)
                record.status, record.score, record.mistakes = result.status, result.score, list(result.mistakes)
                record.checksum = checksum(submission[result.name]) if result.name in submission else None

    def next_of(self, exercises: Sequence[str]) -> str | None:
        """The one in hand, or else the first that has not passed."""
        names = (name for name in (self.current or "", *exercises) if name in exercises)
        return next((name for name in names if self.of(name).status != "passed"), None)

    def save(self) -> None:
        """Write what has changed here, and keep what other runs have stored meanwhile.

        A folder that cannot be written to must not get in the way of practising.
        """
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            busy = "another `grade` is keeping it locked"
            with locked(self.path.with_suffix(".lock"), seconds=LOCK_SECONDS, if_busy=busy):
                self.take_in(load_progress(self.path.parent))
                records = {name: asdict(record) for name, record in self.records.items() if record != Record()}
                content = {"format": PROGRESS_FORMAT, "current": self.current, "exercises": records}
                write_atomically(self.path, json.dumps(content, indent=1) + "\n")
            self.remember()
        except (OSError, InputError) as error:
            say(f"Progress was not saved to {self.path}: {getattr(error, 'strerror', error)}.", err=True)

    def take_in(self, stored: "Progress") -> None:
        """Take from the stored progress each result, and each list of hints, that has not been changed here."""
        for name, theirs in stored.records.items():
            ours, before = self.of(name), self.saved_records.get(name, Record())
            has_new_result = replace(ours, hints=[]) != replace(before, hints=[])
            hints = ours.hints if ours.hints != before.hints else theirs.hints
            self.records[name] = replace(ours if has_new_result else theirs, hints=hints)
        if self.current == self.saved_current:
            self.current = stored.current

    def remember(self) -> None:
        self.saved_records, self.saved_current = deepcopy(self.records), self.current


def checksum(program: Program) -> int:
    return zlib.crc32("".join(each.sources[each.entry] for each in (program, *program.alternatives)).encode())


def load_progress(state_folder: Path) -> Progress:
    """A damaged file is kept aside, with a message."""
    path = state_folder / "progress.json"
    try:
        return parse_progress(path, json.loads(path.read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        aside = unused_name(path.with_name("progress-damaged.json"))
        with suppress(FileNotFoundError):
            path.rename(aside)
        say(f"{path} was damaged, and has been kept as {aside.name}. Your code is untouched.", err=True)
    return Progress(path)


def parse_progress(path: Path, data: dict[str, object]) -> Progress:
    if isinstance(version := data.get("format"), int):
        refuse_newer(path, version, PROGRESS_FORMAT)
    match data:
        case {"format": 1, "current": str() | None as current, "exercises": dict(exercises)}:
            return Progress(path, {name: parse_record(each) for name, each in exercises.items()}, current)
    raise ValueError


def parse_record(data: object) -> Record:
    match data:
        case {
            "status": str(status),
            "score": float() | int() as score,
            "mistakes": [*mistakes],
            "hints": [*hints],
            **others,
        }:
            graded = others.get("checksum")
            lists = list(map(str, mistakes)), list(map(str, hints))
            return Record(status, score, *lists, graded if type(graded) is int else None)
    raise ValueError
