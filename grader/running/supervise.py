"""Watching a worker from outside, where nothing that it does can switch the watching off."""

import os
import sys
import time
from contextlib import suppress

from grader.running.launch import Launcher, Streams
from grader.running.limits import MEGABYTE, Limits
from grader.running.run import Cause
from grader.running.scratch import Scratch
from grader.running.worker.heartbeat import LOADING_LIBRARY, has_started

TICK = 0.05  # Most workers end before the first look, and pay nothing for being watched.
MOST_THREADS = 64
WRITING_LIMITS: tuple[Cause, ...] = ("output_mb", "answer_mb", "file_mb")
LIBRARIES_MB = 256  # What Python, NumPy, pandas and scikit-learn keep resident.


def supervise(launcher: Launcher, pid: int, streams: Streams, scratch: Scratch, limits: Limits) -> Cause | None:
    """Wait until the worker ends or passes a limit, and return that limit."""
    started = time.monotonic()
    if launcher.has_ended(TICK):
        return None
    import psutil

    idle, cpu, beat = 0.0, 0.0, heartbeat(streams)
    while not launcher.has_ended(TICK):
        passed: dict[Cause, bool] = {}
        # Where the system hides the process from us, the limits on wall time and on writing still hold.
        with suppress(psutil.Error, OSError), (process := psutil.Process(pid)).oneshot():
            before, cpu = cpu, sum(process.cpu_times()[:2])
            last_beat, beat = beat, heartbeat(streams)
            # Only Linux tells a sleeping process from one that waits for a core.
            status = process.status() if sys.platform == "linux" else "sleeping"
            is_excused = beat != last_beat or beat == LOADING_LIBRARY or not has_started(beat)
            if is_excused and status != "stopped":
                idle = 0.0
            elif status not in ("running", "disk-sleep") and cpu == before:
                idle += TICK
            passed["cpu_seconds"] = cpu > limits.cpu_seconds
            passed["idle_seconds"] = idle > limits.idle_seconds
            is_too_large = process.memory_info().rss > (limits.memory_mb + LIBRARIES_MB) * MEGABYTE
            passed["memory_mb"] = is_too_large or process.num_threads() > MOST_THREADS
        passed["wall_seconds"] = time.monotonic() - started > limits.wall_seconds
        if cause := next(filter(passed.__getitem__, passed), None) or overfilled(streams, scratch, limits):
            return cause
    return None


def heartbeat(streams: Streams) -> int:
    return os.fstat(streams.request.fileno()).st_size


def overfilled(streams: Streams, scratch: Scratch, limits: Limits) -> Cause | None:
    """The limit on something written that the worker has reached, if any."""
    if os.fstat(streams.output.fileno()).st_size >= limits.output_mb * MEGABYTE:
        return "output_mb"
    if os.fstat(streams.transcript.fileno()).st_size >= limits.answer_mb * MEGABYTE:
        return "answer_mb"
    return "file_mb" if scratch.holds(limits.file_mb * MEGABYTE) else None
