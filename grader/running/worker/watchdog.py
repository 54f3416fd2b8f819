"""Ending a call that takes too long, and showing the grader that the worker is not merely waiting."""

import _thread
import faulthandler
import os
import signal
import sys
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from types import FrameType
from typing import Any

from grader.running.job import samples_in
from grader.running.limits import Limits
from grader.running.worker.plain import is_importing_library

LOADING_LIBRARY = 0
MOST_BEATS = 20  # The sizes from 1 to this are taken in turn. Any request is longer.

TICK = 0.05
GRACE_SECONDS = 1  # The timer is for loops inside C code, which keep this thread from running.
WALL_FACTOR = 2  # Windows's timer counts wall time, so it leaves room for a busy machine.
BUSY_SHARE = 0.1  # Of a tick. Code that uses less CPU time than this is taken to be waiting.


class _Heartbeat:
    """Once the request has been read, the size of its file is the worker's signal to the grader.

    Either side can set or read a size at any moment, on any system, without disturbing the other.
    """

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.beats = 0
        self.is_loading_library = False

    def beat(self) -> None:
        self.beats, self.is_loading_library = self.beats % MOST_BEATS + 1, False
        self._show(self.beats)

    def show_loading_library(self) -> None:
        if not self.is_loading_library:
            self.is_loading_library = True
            self._show(LOADING_LIBRARY)

    def _show(self, size: int) -> None:
        with suppress(OSError):
            os.ftruncate(self.descriptor, size)


def has_started(size: int) -> bool:
    """Whether the worker got as far as the student's code."""
    return size <= MOST_BEATS


class Watchdog:
    """Charges CPU time to the step under way: the loading of the file, or one call."""

    def __init__(
        self,
        limits: Limits,
        paths: Collection[str],
        stop: Callable[[str, FrameType | None], None],
    ) -> None:
        self.limits, self.paths, self.stop = limits, paths, stop
        self.heartbeat = _Heartbeat(os.dup(0))
        self.step: list[Any] | None = None
        """The arguments of the call under way, and None while the file loads."""

    def start(self) -> None:
        faulthandler.enable(2)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGPROF, 2, chain=True)
        _thread.start_new_thread(self._watch, (_thread.get_ident(), os.getppid()))
        self.heartbeat.beat()
        self._set_timer(self.limits.load_seconds)

    def begin_calls(self) -> None:
        self.heartbeat.beat()
        self._set_timer(self.limits.call_seconds)

    def notice_library(self) -> None:
        """Loading may block, as when the system scans a library's files, and may keep `watch` from running."""
        if not self.heartbeat.is_loading_library:
            self.heartbeat.show_loading_library()
            if sys.platform == "win32":
                faulthandler.cancel_dump_traceback_later()

    def _watch(self, worker_thread: int, parent: int) -> None:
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
            seconds = self.limits.load_seconds if step is None else self.limits.seconds_for_call(samples_in(step))
            if spent > seconds or (os.name == "posix" and os.getppid() != parent):
                self.stop(limit, frame)
            self._set_timer(seconds)

    def _set_timer(self, seconds: float) -> None:
        """When it runs out, the worker prints its stack and dies."""
        if sys.platform != "win32":
            with suppress(OSError):
                signal.setitimer(signal.ITIMER_PROF, seconds + GRACE_SECONDS)
        elif not self.heartbeat.is_loading_library:
            faulthandler.dump_traceback_later(WALL_FACTOR * seconds + GRACE_SECONDS, exit=True, file=2)
