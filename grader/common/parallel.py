"""Working side by side: threads that each have a tool to themselves, and the options for child processes."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, TypeVar

Item = TypeVar("Item")
Tool = TypeVar("Tool")
Done = TypeVar("Done")

# A thread whose worker has ended leaves a core idle until it gets its turn, by default for up to 5 ms.
TURN_SECONDS = 0.0003

# Options for Popen. Ctrl-C goes to every process of a terminal, and a child that died of it would look like a crash.
OUT_OF_CTRL_C_REACH: dict[str, Any]
if sys.platform == "win32":
    OUT_OF_CTRL_C_REACH = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
else:
    OUT_OF_CTRL_C_REACH = {"start_new_session": True}


def available_cores() -> int:
    return len(_own_cores()) or os.cpu_count() or 1


def _own_cores() -> set[int]:
    """Empty where the system does not tell."""
    if sys.platform == "linux":
        with suppress(OSError):
            return os.sched_getaffinity(0)
    return set()


def _pin_to_next_core(cores: Iterator[int]) -> None:
    """Keep this thread, and the processes that it starts, to the next core.

    A thread and its worker never run at once. Unpinned, they would often queue on a busy core while another is idle.
    """
    if sys.platform == "linux":
        with suppress(OSError, StopIteration):
            os.sched_setaffinity(0, {next(cores)})


@contextmanager
def in_parallel(
    task: Callable[[Item, Tool], Done], items: Iterable[Item], tools: Sequence[Tool]
) -> Iterator[Iterator[Done]]:
    """What the task gives, in the items' order. On leaving early, only the tasks under way are finished."""
    from concurrent.futures import ThreadPoolExecutor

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
    cores = _own_cores() if len(tools) == available_cores() else set()
    pool = ThreadPoolExecutor(len(tools), initializer=_pin_to_next_core, initargs=(iter(cores),))
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield pool.map(with_tool, items)
    finally:
        sys.setswitchinterval(usual_turn)
        pool.shutdown(cancel_futures=True)
