"""The output folder, and what it remembers from one run to the next. Every file in it is replaced whole."""

import json
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from grader.classroom.downloads.student import Student
from grader.common.errors import InputError, refuse_newer
from grader.common.files import write_atomically
from grader.common.locks import locked
from grader.judging.result import RESULT_FORMAT, Result, result_from_json
from grader.running.limits import Limits

STATE_FORMAT = 1
SEED_BITS = 62

STATE = "private/class.json"
GRADES, REPORT, GRADEBOOK, FEEDBACK_ZIP = "grades.csv", "report.html", "gradebook.csv", "feedback.zip"
OVERRIDES = "overrides.csv"

Scores = dict[str, float | None]
"""By exercise. None is a mark that is held."""


@dataclass
class State:
    seed: int
    released: list[str] = field(default_factory=list)
    """The missing modules, and the doubts, that the instructor has put down to the student."""
    exercises: list[str] = field(default_factory=list)
    limits: dict[str, float] = field(default_factory=dict)
    quiz: list[str] = field(default_factory=list)
    quiz_weight: float | None = None
    course: str = ""
    """These five are the latest run's, for a replay."""
    marks: dict[str, Scores] = field(default_factory=dict)
    """As they were last published, by student id."""


@dataclass(frozen=True)
class Record:
    """One student's stored result."""

    digest: str
    """Of all that the result depends on."""
    result: Result


class Output:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.private, self.results, self.feedback = root / "private", root / "results", root / "feedback"

    def stored_state(self) -> State | None:
        path = self.root / STATE
        if not path.exists():
            return None
        from pydantic import TypeAdapter

        try:
            data = json.loads(path.read_text(encoding="utf-8"))
            refuse_newer(path, data.pop("format"), STATE_FORMAT)
            state = TypeAdapter(State).validate_json(json.dumps(data), strict=True)
            Limits(**state.limits)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            raise InputError(
                f"{path} is damaged, and the class's seed with it. Restore it, or give --out a new folder."
            ) from error
        return state

    def require_ours(self) -> None:
        """A folder that we have not written to before must hold nothing that we would replace."""
        for name in () if (self.root / STATE).exists() else (GRADES, REPORT, GRADEBOOK, FEEDBACK_ZIP):
            if (self.root / name).exists():
                raise InputError(f"{self.root / name} is not ours to replace. Move it, or give --out a new folder.")

    @contextmanager
    def claimed(self, seed: int | None) -> Iterator[State]:
        """Make the folder and keep other runs out of it. Its seed is chosen once, and stored before any use."""
        self.root.parent.mkdir(parents=True, exist_ok=True)
        for folder in (self.root, self.private, self.results, self.feedback):
            folder.mkdir(stat.S_IRWXU, exist_ok=True)
        busy = f"Another `grade class` is writing to {self.root}. Wait for it to end."
        with locked(self.private / "lock", seconds=0, if_busy=busy):
            for folder in (self.root, self.private, self.results, self.feedback):
                for draft in folder.glob(".*-*.part"):  # What a killed run was writing.
                    draft.unlink()
            state = self.stored_state()
            if state is None:
                state = State(secrets.randbits(SEED_BITS) if seed is None else seed)
                self.save(state)
            elif seed not in (None, state.seed):
                raise InputError(f"{self.root} has a seed of its own already. Leave out --seed, or give a new --out.")
            yield state

    def save(self, state: State) -> None:
        write_atomically(self.root / STATE, json.dumps({"format": STATE_FORMAT, **asdict(state)}))

    def record(self, student: Student) -> Record | None:
        """None if there is none, or if it is damaged: the student is then graded again."""
        path = self.results / f"{student.key}.json"
        try:
            data = json.loads(path.read_bytes())
            refuse_newer(path, data["format"], RESULT_FORMAT)
            return Record(data["digest"], result_from_json(data))
        except (FileNotFoundError, ValueError, LookupError, TypeError, RecursionError):
            return None

    def store(self, student: Student, record: Record) -> None:
        data: dict[str, Any] = record.result.to_json() | {"student": student.name, "id": student.id}
        write_atomically(self.results / f"{student.key}.json", json.dumps(data | {"digest": record.digest}))

    def write_feedback(self, student: Student, page: str) -> None:
        path, content = self.feedback / f"{student.key}.html", page.encode()
        with suppress(FileNotFoundError):
            if path.read_bytes() == content:
                return
        write_atomically(path, content)
