"""The fork server: it loads the libraries once, then forks a worker for each job."""

import gc
import importlib
import itertools
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

JOBS_BEFORE_WARMING = 5  # Grading one exercise takes fewer, and would only be slowed.
JOBS_BETWEEN_RENEWALS = 200
LONGEST_MESSAGE = 4096
DESCRIPTORS = 4  # The request, the transcript, the output and the lifeline.


def serve(
    preload: list[str], work: Callable[[], NoReturn], warm_up: Callable[[], None], renew: Callable[[], None]
) -> NoReturn:
    """Serve the socket on standard input for as long as the grader lives. Every worker finds the same modules."""
    for module in preload:
        with suppress(Exception):  # The worker will meet the same error, at the student's line.
            importlib.import_module(module)
    grader = socket.socket(fileno=0)
    with suppress(ConnectionError):
        for job in itertools.count(1):
            if job == JOBS_BEFORE_WARMING:
                warm_up()
            if job % JOBS_BETWEEN_RENEWALS == 0:
                renew()
            message, descriptors, _, _ = socket.recv_fds(grader, LONGEST_MESSAGE, DESCRIPTORS)
            if not message:
                break
            gc.freeze()  # Or a worker's first collection would copy every page that it shares with us.
            pid = os.fork()
            if pid == 0:
                become_worker(descriptors, work)
            for descriptor in descriptors:
                os.close(descriptor)
            try:
                grader.send(b"%d" % pid)
                grader.recv(LONGEST_MESSAGE)
            finally:
                status = end(pid)
            grader.send(b"%d" % status)
    with suppress(OSError):
        Path.cwd().rmdir()  # The scratch folder, which a grader that was killed has left.
    os._exit(0)


def become_worker(descriptors: list[int], work: Callable[[], NoReturn]) -> NoReturn:
    try:
        with suppress(OSError):
            os.setsid()
        for standard, descriptor in enumerate(descriptors[:3]):  # This also closes the server's socket.
            os.dup2(descriptor, standard)
            os.close(descriptor)
        work()
    except BaseException as error:
        print(repr(error), file=sys.stderr, flush=True)
    finally:
        os._exit(1)


def end(pid: int) -> int:
    """A worker that is still alive dies of SIGUSR2 unless it resists, so SIGKILL in its status is someone else's."""
    for kill, number in ((os.kill, signal.SIGUSR2), (os.killpg, signal.SIGKILL), (os.kill, signal.SIGKILL)):
        with suppress(OSError):
            kill(pid, number)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
