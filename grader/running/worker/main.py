"""A worker's life: read the request, confine itself, answer and exit. A fork server starts one for each job."""

import gc
import importlib
import itertools
import json
import marshal
import os
import signal
import socket
import sys
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from grader.running.confinement.sandbox import Sandbox
from grader.running.limits import Limits
from grader.running.worker.channel import Channel, WorkerRequest, WorkerSetup
from grader.running.worker.importer import hide_grader
from grader.running.worker.libraries import adapt_libraries

if TYPE_CHECKING:
    from grader.running.worker.answer import Answerer

JOBS_BEFORE_WARMING = 5  # Grading one exercise takes fewer, and would only be slowed.
JOBS_BETWEEN_RENEWALS = 200
LONGEST_MESSAGE = 4096
DESCRIPTORS = 4  # The request, the transcript, the output and the pipe that closes when the worker exits.

# NumPy loads numpy.ma in the first np.unique, which alone takes longer than answering a whole deck.
# Only what `np.NAME` would load is loaded, so that no code works after warming that failed before it.
LAZY_PARTS_OF_NUMPY = ("ma", "typing")
ROUNDS = 20  # Enough for Python to have specialised the code, which would otherwise dirty shared pages.


def main(setup_json: str) -> NoReturn:
    gc.disable()  # Imports leave no garbage. Collecting starts again before a student's code runs.
    setup = WorkerSetup(*json.loads(setup_json))
    del sys.argv[1:]
    sys.path += setup.libraries
    warnings.simplefilter("ignore")
    sandbox = Sandbox(setup)
    adapt_libraries()
    if setup.preload is not None:
        _load_answerer()
        _serve(setup.preload, sandbox)
    _work(sandbox)


@cache
def _load_answerer() -> "type[Answerer]":
    """This imports NumPy, which must happen after the sandbox has set the libraries' paths and before any limit."""
    from grader.running.worker.answer import Answerer

    hide_grader()
    return Answerer


def _work(sandbox: Sandbox) -> NoReturn:
    """Standard input holds the request, standard output takes the transcript, and standard error the prints."""
    with open(0, "rb", buffering=0, closefd=False) as file:
        settings, fields = marshal.loads(file.readall())
    limits = Limits(**settings)
    channel = Channel(os.dup(1))
    os.dup2(2, 1)
    if fields is None:
        held, exposed = sandbox.probe(limits)
        channel.send({"held": held, "exposed": exposed})
    else:
        request, answerer = WorkerRequest(*fields), _load_answerer()
        sandbox.enter(request.guards, limits)
        gc.enable()
        answerer(request, limits, channel).answer_all()
    channel.exit()


def _serve(preload: list[str], sandbox: Sandbox) -> NoReturn:
    """Fork a worker for each message on standard input, until the grader ends. All find the same modules loaded."""
    for module in preload:
        with suppress(Exception):  # The worker will meet the same error, at the student's line.
            importlib.import_module(module)
    grader = socket.socket(fileno=0)
    with suppress(ConnectionError):
        for job in itertools.count(1):
            if job == JOBS_BEFORE_WARMING:
                _warm_up()
            if job % JOBS_BETWEEN_RENEWALS == 0:
                sandbox.renew()
            message, descriptors, _, _ = socket.recv_fds(grader, LONGEST_MESSAGE, DESCRIPTORS)
            if not message:
                break
            gc.freeze()  # Or a worker's first collection would copy every page that it shares with us.
            pid = os.fork()
            if pid == 0:
                _become_worker(descriptors, sandbox)
            for descriptor in descriptors:
                os.close(descriptor)
            try:
                grader.send(b"%d" % pid)
                grader.recv(LONGEST_MESSAGE)
            finally:
                status = _end(pid)
            grader.send(b"%d" % status)
    with suppress(OSError):
        Path.cwd().rmdir()  # The scratch folder, which a grader that was killed has left.
    os._exit(0)


def _become_worker(descriptors: list[int], sandbox: Sandbox) -> NoReturn:
    try:
        with suppress(OSError):
            os.setsid()
        for standard, descriptor in enumerate(descriptors[:3]):  # This also closes the server's socket.
            os.dup2(descriptor, standard)
            os.close(descriptor)
        _work(sandbox)
    except BaseException as error:
        print(repr(error), file=sys.stderr, flush=True)
    finally:
        os._exit(1)


def _end(pid: int) -> int:
    """End the worker and return its exit status. SIGUSR2 goes first, so that SIGKILL there means someone else."""
    for kill, number in ((os.kill, signal.SIGUSR2), (os.killpg, signal.SIGKILL), (os.kill, signal.SIGKILL)):
        with suppress(OSError):
            kill(pid, number)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def _warm_up() -> None:
    """Do once, in a server that is seeing steady use, what every worker would otherwise repeat."""
    import numpy as np

    for name in LAZY_PARTS_OF_NUMPY:
        getattr(np, name, None)
    for _ in range(ROUNDS):
        compile("def f(a, b):\n    return a == b", "", "exec")
        for labels in (np.array([0, 1, 1]), np.array(["a", "b", "b"])):
            same = labels == labels[0]
            np.mean(same), np.sum(same & ~same), same.any(), np.count_nonzero(same), np.union1d(labels, labels)
