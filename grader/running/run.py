"""What came of asking a worker: its answers, and why it stopped if it stopped early."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Cause = Literal[
    "error",  # The file raised an exception while it loaded.
    "package",  # It imports something that is not installed.
    "library",  # It imports something that is installed, and that fails as it loads.
    "missing",  # It does not define the function.
    "signature",  # The function cannot take the exercise's arguments.
    "forbidden",
    "exit",  # It called os._exit.
    "crash",  # The worker died, or sent something other than answers.
    "abort",  # The worker died in a way that a library or the machine may have caused.
    "disk",  # A file could not be written. The runner raises this as the machine's fault.
    # The rest are fields of Limits.
    "call_seconds",
    "load_seconds",
    "cpu_seconds",
    "idle_seconds",
    "wall_seconds",
    "memory_mb",
    "output_mb",
    "file_mb",
    "source_mb",
    "answer_mb",
]


class Frame(NamedTuple):
    """A place in the student's own files."""

    path: str
    line: int
    function: str


@dataclass(frozen=True)
class Raised:
    """An exception, where an answer was due. Its frames go from the outermost to the innermost."""

    kind: str = ""
    text: str = ""
    frames: tuple[Frame, ...] = ()
    module: str = ""
    """The module that an ImportError is about, or the forbidden one."""


@dataclass(frozen=True)
class Stop:
    cause: Cause
    raised: Raised = Raised()
    case: int | None = None
    """Which input of the unfinished batch it was answering, where that is known."""


@dataclass(frozen=True)
class Run:
    answers: list[list[Any]] = field(default_factory=list)
    """For each finished batch, a plain value or a Raised for each input."""
    stop: Stop | None = None
    printed: str = ""
    """The start of what it printed; in a traced run, of what the calls printed."""
    called: tuple[Frame, ...] = ()
    """In a traced run, the student's functions that ran."""
    doubt: str = ""
    """What was amiss with the machine. Right answers stand, but nothing may be held against the student."""
