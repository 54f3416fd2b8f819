"""Sharing work among threads, each of which has a tool to itself."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import TypeVar

Item = TypeVar("Item")
Tool = TypeVar("Tool")
Done = TypeVar("Done")

# A thread whose worker has ended leaves a core idle until it gets its turn, by default for up to 5 ms.
TURN_SECONDS = 0.0003


def available_cores() -> int:
    return len(own_cores()) or os.cpu_count() or 1


def own_cores() -> set[int]:
    """Empty where the system does not tell."""
    if sys.platform == "linux":
        with suppress(OSError):
            return os.sched_getaffinity(0)
    return set()


def settle_on(cores: Iterator[int]) -> None:
    """Keep this thread, and the processes that it starts, to the next core.

    A thread and its worker take turns. Left to wander, they would wait behind others while their own core idles.
    """
    if sys.platform == "linux":
        with suppress(OSError, StopIteration):
            os.sched_setaffinity(0, {next(cores)})


@contextmanager
def in_parallel(
    task: Callable[[Item, Tool], Done], items: Iterable[Item], tools: Sequence[Tool]
) -> Iterator[Iterator[Done]]:
    """What the task gives, in the items' order. On leaving early, only the tasks under way are finished."""
    free: SimpleQueue[Tool] = SimpleQueue()
    for tool in tools:
        free.put(tool)

    def with_tool(item: Item) -> Done:
        tool = free.get()
        try:
            return task(item, tool)
        finally:
            free.put(tool)

    # With cores to spare, the system knows better which are free.
    cores = own_cores() if len(tools) == available_cores() else set()
    pool = ThreadPoolExecutor(len(tools), initializer=settle_on, initargs=(iter(cores),))
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield pool.map(with_tool, items)
    finally:
        sys.setswitchinterval(usual_turn)
        pool.shutdown(cancel_futures=True)
