"""How a worker shows the grader that it is getting on, and not waiting.

Once the job has been read, the size of its file is the signal. Either side can set or read a size at any moment,
on any system, without disturbing the other.
"""

import os
from contextlib import suppress

LOADING_LIBRARY = 0
MOST_BEATS = 20  # The sizes from 1 to this are taken in turn. Any job is longer.


class Heartbeat:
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
