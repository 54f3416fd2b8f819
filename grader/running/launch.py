"""Two ways to start a worker: forked from a server that has NumPy loaded, or as a new Python."""

import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, NamedTuple, Protocol

from grader.common.errors import CourseError
from grader.common.processes import OUT_OF_CTRL_C_REACH
from grader.running.command import worker_command, worker_environment

LONGEST_REPLY = 64


class Streams(NamedTuple):
    """A worker's files. Files, unlike pipes, need no reader while it runs, and work alike everywhere."""

    request: IO[bytes]
    transcript: IO[bytes]
    output: IO[bytes]


def nameless_file() -> IO[bytes]:
    """A file with no path. Where it can, it lives in memory, so that a full disk fails no student."""
    with suppress(AttributeError, OSError):
        return os.fdopen(os.memfd_create("grade"), "w+b", buffering=0)
    return tempfile.TemporaryFile(buffering=0)


class Launcher(Protocol):
    """Runs one worker at a time."""

    is_usable: bool

    def start(self, streams: Streams) -> int:
        """Start a worker and return its process id."""

    def has_ended(self, seconds: float) -> bool:
        """Wait at most this long for the worker to end."""

    def finish(self) -> int:
        """End the worker and whatever it started, and return its exit status."""

    def close(self) -> None: ...


class Spawner:
    is_usable = True

    def __init__(self, setup: dict[str, object]) -> None:
        self.command = worker_command({**setup, "serve": False})
        if sys.platform == "win32":
            from grader.running.windows import JobObject

            self.job_object = JobObject()

    def start(self, streams: Streams) -> int:
        self.process = subprocess.Popen(
            self.command,
            stdin=streams.request,
            stdout=streams.transcript,
            stderr=streams.output,
            env=worker_environment(),
            **OUT_OF_CTRL_C_REACH,
        )
        if sys.platform == "win32":
            self.job_object.add(self.process.pid)
        return self.process.pid

    def has_ended(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        return self.process.returncode is not None

    def finish(self) -> int:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        return self.process.wait()

    def close(self) -> None:
        if sys.platform == "win32":
            self.job_object.close()


class ForkServer:
    """Our end of worker/server.py. It hands files on unread, so no worker inherits another's code."""

    def __init__(self, setup: dict[str, object], preload: Sequence[str]) -> None:
        self.socket, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self.complaints = nameless_file()
        self.is_usable = True
        with theirs:
            self.process = subprocess.Popen(
                worker_command({**setup, "serve": True, "preload": preload}),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=self.complaints,
                env=worker_environment(),
                **OUT_OF_CTRL_C_REACH,
            )

    def start(self, streams: Streams) -> int:
        with suppress(OSError):  # A worker runs on the cores of the thread that asks, as a spawned one does.
            os.sched_setaffinity(self.process.pid, os.sched_getaffinity(0))
        # The worker holds the other end of this pipe, so it closes when the worker ends.
        self.lifeline, theirs = os.pipe()
        try:
            return self.ask(b"start", [*(stream.fileno() for stream in streams), theirs])
        finally:
            os.close(theirs)

    def has_ended(self, seconds: float) -> bool:
        poll = select.poll()
        poll.register(self.lifeline, 0)  # Only the closing of the pipe counts, not bytes written to it.
        return bool(poll.poll(seconds * 1000))

    def finish(self) -> int:
        os.close(self.lifeline)
        return self.ask(b"finish", [])

    def ask(self, message: bytes, descriptors: list[int]) -> int:
        self.is_usable = False  # Until it replies. After a Ctrl-C in a notebook, the reply would come to the next call.
        with suppress(ConnectionError, ValueError):
            socket.send_fds(self.socket, [message], descriptors)
            reply = int(self.socket.recv(LONGEST_REPLY))
            self.is_usable = True
            return reply
        self.complaints.seek(0)
        raise cannot_start(self.complaints.read().decode(errors="replace"))

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.socket.close()
        self.complaints.close()


def cannot_start(complaints: str) -> CourseError:
    reason = (complaints.strip().splitlines() or ["it was ended from outside"])[-1]
    return CourseError(
        f"The grader could not run a worker process: {reason}. Check the free memory and disk space, "
        "and that this Python can import numpy; then run the command again."
    )
