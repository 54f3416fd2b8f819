"""Watching a worker and its scratch folder from outside, where nothing that it does can stop the watching."""

import os
import shutil
import stat
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from grader.running.job import Cause
from grader.running.launch import Launcher, Streams
from grader.running.limits import MEGABYTE, Limits
from grader.running.worker.watchdog import LOADING_LIBRARY, has_started

ENTRY_BYTES = 4096  # What even an empty file or folder is taken to cost.
LEAST_FREE_BYTES = 1 << 20

TICK = 0.05  # Most workers end before the first look, and pay nothing for being watched.
MOST_THREADS = 64
WRITING_LIMITS: tuple[Cause, ...] = ("output_mb", "answer_mb", "file_mb")
LIBRARIES_MB = 256  # What Python, NumPy, pandas and scikit-learn keep resident.


class Scratch:
    """The one folder that a worker may write to."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="grade-")).resolve()

    def holds(self, size: float) -> bool:
        """Whether the contents reach this many bytes. What cannot be measured counts as too much."""
        folders = [str(self.path)]
        while folders and size > 0:
            try:
                with os.scandir(folders.pop()) as entries:
                    for entry in entries:
                        size -= max(ENTRY_BYTES, entry.stat(follow_symlinks=False).st_size)
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
            except FileNotFoundError:
                continue  # The worker has just deleted it.
            except OSError:
                return True
        return size <= 0

    def is_on_full_disk(self) -> bool:
        with suppress(OSError):
            if sys.platform == "win32":
                return shutil.disk_usage(self.path).free < LEAST_FREE_BYTES
            disk = os.statvfs(self.path)
            # Some file systems count no blocks, and some no files.
            lacks_space = disk.f_blocks > 0 and disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES
            return lacks_space or (disk.f_files > 0 and disk.f_favail == 0)
        return False

    def empty(self) -> None:
        """Delete the contents, however deep or unreadable. No worker may be running."""
        self.path.chmod(stat.S_IRWXU)
        while entries := list(self.path.iterdir()):
            for entry in entries:
                if _is_folder(entry):
                    self._move_contents_up(entry)
                    entry.rmdir()
                else:
                    if sys.platform == "win32" and not entry.is_symlink():
                        entry.chmod(stat.S_IWRITE)  # Windows deletes no file that is read-only.
                    entry.unlink()

    def _move_contents_up(self, folder: Path) -> None:
        """Move a folder's entries to the top: no path then grows longer than the system allows."""
        folder.chmod(stat.S_IRWXU)
        for entry in list(folder.iterdir()):
            if _is_folder(entry):
                entry.chmod(stat.S_IRWXU)
            entry.rename(self.path / os.urandom(8).hex())

    def remove(self) -> None:
        with suppress(OSError):
            self.empty()
            self.path.rmdir()


def _is_folder(path: Path) -> bool:
    """A link to a folder is not one."""
    return stat.S_ISDIR(path.lstat().st_mode)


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
        exceeded = (limit for limit, is_passed in passed.items() if is_passed)
        if cause := next(exceeded, None) or writing_limit_reached(streams, scratch, limits):
            return cause
    return None


def heartbeat(streams: Streams) -> int:
    return os.fstat(streams.request.fileno()).st_size


def writing_limit_reached(streams: Streams, scratch: Scratch, limits: Limits) -> Cause | None:
    if os.fstat(streams.output.fileno()).st_size >= limits.output_mb * MEGABYTE:
        return "output_mb"
    if os.fstat(streams.transcript.fileno()).st_size >= limits.answer_mb * MEGABYTE:
        return "answer_mb"
    return "file_mb" if scratch.holds(limits.file_mb * MEGABYTE) else None
