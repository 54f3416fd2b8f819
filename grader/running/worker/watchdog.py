"""Ending a call that takes too long, and saying where it was."""

import _thread
import faulthandler
import os
import signal
import sys
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from types import FrameType
from typing import Any

from grader.running.worker.heartbeat import Heartbeat
from grader.running.worker.plain import is_importing_library

TICK = 0.05
GRACE_SECONDS = 1  # The timer is for loops inside C code, which keep this thread from running.
WALL_FACTOR = 2  # Windows's timer counts wall time, so it leaves room for a busy machine.
BUSY_SHARE = 0.1  # Of a tick. Code that uses less CPU time than this is taken to be waiting.
# Slow right code is slowest on the few large inputs. An endless loop nearly always shows on a small one first.
LARGE_INPUT, LARGE_INPUT_FACTOR = 100, 4


def allowance(seconds: float, samples: int) -> float:
    """How long a call on that many samples may take."""
    return seconds * (LARGE_INPUT_FACTOR if samples >= LARGE_INPUT else 1)


class Watchdog:
    """Charges CPU time to the step under way: the loading of the file, or one call."""

    def __init__(
        self,
        limits: Mapping[str, float],
        paths: Collection[str],
        stop: Callable[[str, FrameType | None], None],
    ) -> None:
        self.limits, self.paths, self.stop = limits, paths, stop
        self.heartbeat = Heartbeat(os.dup(0))
        self.step: list[Any] | None = None
        """The arguments of the call under way, and None while the file loads."""

    def start(self) -> None:
        faulthandler.enable(2)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGPROF, 2, chain=True)
        _thread.start_new_thread(self.watch, (_thread.get_ident(), os.getppid()))
        self.begin("load_seconds")

    def begin(self, limit: str) -> None:
        """The student's code is about to run under this limit."""
        self.heartbeat.beat()
        self.set_timer(self.limits[limit])

    def notice_library(self) -> None:
        """Loading may block, as when the system scans a library's files, and may keep `watch` from running."""
        if not self.heartbeat.is_loading_library:
            self.heartbeat.show_loading_library()
            if sys.platform == "win32":
                faulthandler.cancel_dump_traceback_later()

    def watch(self, worker_thread: int, parent: int) -> None:
        step, spent, clock = self.step, 0.0, time.process_time()
        while True:
            time.sleep(TICK)
            frame = sys._current_frames().get(worker_thread)
            before, clock = clock, time.process_time()
            is_library = is_importing_library(frame, self.paths)
            if is_library:
                self.notice_library()
            elif self.step is not step or clock - before > BUSY_SHARE * TICK or self.heartbeat.is_loading_library:
                self.heartbeat.beat()
            if self.step is not step:
                step, spent = self.step, 0.0
            elif not is_library:
                spent += clock - before
            limit = "load_seconds" if step is None else "call_seconds"
            seconds = allowance(self.limits[limit], samples_in(step or []))
            if spent > seconds or (os.name == "posix" and os.getppid() != parent):
                self.stop(limit, frame)
            self.set_timer(seconds)

    def set_timer(self, seconds: float) -> None:
        """When it runs out, the worker prints its stack and dies."""
        if sys.platform != "win32":
            with suppress(OSError):
                signal.setitimer(signal.ITIMER_PROF, seconds + GRACE_SECONDS)
        elif not self.heartbeat.is_loading_library:
            faulthandler.dump_traceback_later(WALL_FACTOR * seconds + GRACE_SECONDS, exit=True, file=2)


def samples_in(arguments: list[Any]) -> int:
    return max((len(each) for each in arguments if getattr(each, "ndim", 0)), default=0)
