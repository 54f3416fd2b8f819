"""Keeping two runs of `grade` from changing the same files at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.common.errors import InputError


@contextmanager
def locked(path: Path, *, seconds: float, if_busy: str) -> Iterator[None]:
    """Wait that long for the lock, or else raise InputError. The system lets go of it when we end in any way."""
    import filelock

    lock = filelock.FileLock(path)
    try:
        lock.acquire(seconds)
    except filelock.Timeout:
        raise InputError(if_busy) from None
    except (OSError, NotImplementedError):
        pass  # Some network drives have no locks, which is no reason not to go on.
    try:
        yield
    finally:
        lock.release()
