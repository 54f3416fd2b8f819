"""Asking a student's function for its answers, in a worker process."""

import itertools
import json
import marshal
import os
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import IO, Any, NamedTuple

from grader.common.errors import CourseError
from grader.running.guards import Guards, can_fork, wanted_guards
from grader.running.inputs import Batch, Inputs
from grader.running.launch import ForkServer, Launcher, Spawner, Streams, cannot_start, nameless_file
from grader.running.limits import MEGABYTE, Limits
from grader.running.program import Program
from grader.running.run import Cause, Frame, Raised, Run, Stop
from grader.running.scratch import Scratch
from grader.running.supervise import WRITING_LIMITS, heartbeat, overfilled, supervise
from grader.running.transcript import dumped_frames, read_transcript
from grader.running.worker.heartbeat import has_started

SHOWN_OUTPUT = 2000  # Bytes of a student's prints that are kept.
LONGEST_DUMP = 32_000  # Bytes at the end of the output that can hold a dying worker's stack.
DUMP_SECONDS = 1
MOST_HEAVY_SERVERS = 3  # Each holds about 100 MB, and takes a second or two to start again.

ACCESS_VIOLATION, CONTROL_C_EXIT = 0xC0000005, 0xC000013A  # Exit statuses on Windows.
TIMER_DUMP = re.compile(r"Timeout \([\d:.]+\)!")

# No distribution gives these to an account. Runners take them in turn, so parallel workers own nothing in common.
SPARE_UIDS = range(60578, 61184)
next_runner = itertools.count(os.getpid() * 7)


class Ending(NamedTuple):
    streams: Streams
    breach: Cause | None
    """The limit that the worker was seen to pass."""
    status: int


class Runner:
    """Runs one worker at a time; use one for each thread. Close it, or use it in a `with`."""

    def __init__(self, secrets: Sequence[Path] = (), limits: Limits | None = None) -> None:
        """`secrets` are files and folders that no worker may read, even among the libraries."""
        self.limits = limits or Limits()
        self.secrets = [str(path.resolve()) for path in secrets]
        self.wanted = wanted_guards()
        self.launchers: dict[tuple[str, ...], Launcher] = {}
        """By the libraries that they have loaded, the one last used at the end."""
        self.is_closed = False
        self.open()

    def open(self) -> None:
        self.scratch = Scratch()
        self.setup: dict[str, object] = {
            "scratch": str(self.scratch.path),
            "secrets": self.secrets,
            "wanted": self.wanted,
            "uid": SPARE_UIDS[next(next_runner) % len(SPARE_UIDS)],
        }
        self.launcher()  # NumPy loads there while the caller reads its decks.

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.is_closed = True
        self.release()

    def release(self) -> None:
        while self.launchers:
            self.launchers.popitem()[1].close()
        self.scratch.remove()

    @cached_property
    def guards(self) -> Guards:
        """What a worker that runs no student's code finds in force."""
        return self.probe()

    def run(
        self,
        program: Program,
        function: str,
        batches: Sequence[Batch] | Inputs,
        *,
        forbidden: Sequence[str] = (),
        trace: bool = False,
    ) -> Run:
        """Call the function on each input. `trace` also records what it prints and what it calls."""
        largest = self.limits.source_mb * MEGABYTE
        sources = {path: text for path, text in program.sources.items() if len(text) <= largest}
        if program.entry not in sources:
            return Run(stop=Stop("source_mb", Raised(frames=(Frame(program.entry, 0, ""),))))
        inputs = batches if isinstance(batches, Inputs) else Inputs(batches)
        job = {
            "guards": self.guards.held,
            "function": function,
            "entry": program.entry,
            "sources": sources,
            "oversized": [path for path in program.sources if path not in sources],
            "aliases": dict(program.aliases),
            "data": dict(program.data),
            "batches": inputs.packed,
            "forbidden": list(forbidden),
            "trace": trace,
        }
        with self.worker(job, program.heavy_modules()) as ending:
            run = self.read_run(ending, inputs.sizes, program)
        if self.is_closed:  # By a Ctrl-C in another thread, which may have ended the worker.
            raise CourseError("The grader was stopped.")
        if run.stop and run.stop.cause == "disk":
            raise CourseError(self.disk_trouble(run.stop.raised.text))
        if run.stop and run.stop.cause in ("crash", "abort"):
            self.probe()  # If this fails too, the machine is at fault and not the student, and it raises.
        return replace(run, doubt=self.disk_trouble("it is full")) if self.scratch.is_on_full_disk() else run

    def disk_trouble(self, reason: str) -> str:
        return (
            f"The temporary folder {self.scratch.path.parent} cannot be written to ({reason}). "
            "Free some space there, or name another folder in TMPDIR; then run the command again."
        )

    def read_run(self, ending: Ending, sizes: list[int], program: Program) -> Run:
        streams, breach, status = ending
        written = read(streams.transcript, int(self.limits.answer_mb * MEGABYTE))
        transcript = read_transcript(written, sizes, program.sources)
        if len(transcript.answers) == len(sizes) and breach not in WRITING_LIMITS:
            printed = read(streams.output, SHOWN_OUTPUT).decode(errors="replace").replace("\r\n", "\n")
            return Run(transcript.answers, None, printed, transcript.called)
        dump = read(streams.output, LONGEST_DUMP, from_end=True).decode(errors="replace")
        if not written and not has_started(heartbeat(streams)):
            raise cannot_start(dump)
        if not (transcript.stop or breach) and was_ended_from_outside(status):
            raise cannot_start("")
        death = Stop(breach or cause_of_death(status, dump), Raised(frames=dumped_frames(dump, program.sources)))
        stop = transcript.stop or death
        if breach in WRITING_LIMITS:
            # How far the worker got before this was noticed is chance, which must not decide a mark.
            return Run(stop=Stop(breach, stop.raised))
        return Run(transcript.answers, stop)

    def probe(self) -> Guards:
        with self.worker({"guards": None}) as (streams, _, _):
            try:
                found = json.loads(read(streams.transcript, LONGEST_DUMP))
            except ValueError:
                complaints = read(streams.output, LONGEST_DUMP, from_end=True)
                raise cannot_start(complaints.decode(errors="replace")) from None
        return Guards(tuple(found["held"]), tuple(found["exposed"]))

    def launcher(self, preload: tuple[str, ...] = ()) -> Launcher:
        """Each set of libraries has a server of its own, so no worker finds what another student imported."""
        if not can_fork():
            preload = ()
        launcher = self.launchers.pop(preload, None)
        if launcher is None:
            heavy = [key for key in self.launchers if key]
            if len(heavy) >= MOST_HEAVY_SERVERS:
                self.launchers.pop(heavy[0]).close()
            launcher = self.new_launcher(preload)
        self.launchers[preload] = launcher
        return launcher

    def new_launcher(self, preload: tuple[str, ...]) -> Launcher:
        if can_fork():
            with suppress(OSError):  # The system may refuse the server's socket.
                return ForkServer(self.setup, preload)
        return Spawner(self.setup)

    @contextmanager
    def worker(self, job: dict[str, Any], preload: tuple[str, ...] = ()) -> Iterator[Ending]:
        """Run a job to its end. What the worker wrote can be read inside the `with`."""
        if self.is_closed:
            raise CourseError("The grader was stopped.")
        # A probe must not fail for limits that were meant for students.
        limits = self.limits if job["guards"] is not None else Limits()
        launcher = self.launcher(preload)
        with ExitStack() as stack:
            streams = Streams(*(stack.enter_context(nameless_file()) for _ in Streams._fields))
            streams.request.write(marshal.dumps({**job, "limits": vars(limits)}))
            streams.request.seek(0)
            stack.callback(self.tidy, launcher)
            pid = launcher.start(streams)
            breach: Cause | None
            try:
                if "watchdog" not in self.wanted:
                    breach = None if launcher.has_ended(limits.wall_seconds) else "wall_seconds"
                elif (breach := supervise(launcher, pid, streams, self.scratch, limits)) is not None:
                    ask_for_stack(launcher, pid)
            finally:
                status = launcher.finish()
            if "watchdog" in self.wanted:
                breach = overfilled(streams, self.scratch, limits) or breach
            yield Ending(streams, breach, status)

    def tidy(self, launcher: Launcher) -> None:
        """Whatever one worker has wrecked must not cost the next."""
        with suppress(OSError):
            self.scratch.empty()
            if launcher.is_usable:
                return
        self.release()
        if not self.is_closed:
            self.open()


def ask_for_stack(launcher: Launcher, pid: int) -> None:
    """Have the worker print where it is, and die."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.kill(pid, signal.SIGPROF)
            launcher.has_ended(DUMP_SECONDS)


def was_ended_from_outside(status: int) -> bool:
    """As by the kernel when memory runs short, by a shutdown, or by someone's Ctrl-C."""
    if sys.platform == "win32":
        return status == CONTROL_C_EXIT
    return -status in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP)


def cause_of_death(status: int, dump: str) -> Cause:
    if sys.platform == "win32":
        if TIMER_DUMP.search(dump):
            return "call_seconds"
        return "crash" if status in (0, ACCESS_VIOLATION) else "abort"
    if -status in (signal.SIGPROF, signal.SIGXCPU):
        return "call_seconds" if -status == signal.SIGPROF else "cpu_seconds"
    return "crash" if -status in (0, signal.SIGSEGV, signal.SIGUSR2) else "abort"


def read(stream: IO[bytes], most: int, *, from_end: bool = False) -> bytes:
    size = stream.seek(0, os.SEEK_END)
    stream.seek(max(0, size - most) if from_end else 0)
    return stream.read(min(size, most))
