"""A worker's life: read the job, confine itself, answer, and leave."""

import gc
import json
import marshal
import os
import sys
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn

from grader.running.confinement.cell import Cell
from grader.running.worker.channel import Channel
from grader.running.worker.importer import hide_grader
from grader.running.worker.libraries import adapt_libraries

Job = dict[str, Any]


def main(setup_json: str) -> NoReturn:
    gc.disable()  # Nothing that loads from here on is garbage.
    setup = json.loads(setup_json)
    del sys.argv[1:]
    sys.path += setup["libraries"]
    warnings.simplefilter("ignore")
    cell = Cell(setup)
    adapt_libraries()
    if setup["serve"]:
        from grader.running.worker.server import serve
        from grader.running.worker.warmup import warm_up

        answerer()
        serve(setup["preload"], lambda: work(cell), warm_up, cell.renew)
    work(cell)


@cache
def answerer() -> Callable[[Job, Channel], None]:
    """NumPy loads with this: after the cell has settled the libraries' paths, and before any limit."""
    from grader.running.worker.answer import Answering

    hide_grader()
    return lambda job, channel: Answering(job, channel).answer_all()


def work(cell: Cell) -> NoReturn:
    """Standard input holds the job, standard output takes the transcript, and standard error the prints."""
    with open(0, "rb", buffering=0, closefd=False) as request:
        job: Job = marshal.loads(request.readall())
    channel = Channel(os.dup(1))
    os.dup2(2, 1)
    if job["guards"] is None:
        held, exposed = cell.probe(job["limits"])
        channel.send({"held": held, "exposed": exposed})
    else:
        answer = answerer()
        cell.enter(job["guards"], job["limits"])
        gc.enable()
        answer(job, channel)
    channel.leave()
