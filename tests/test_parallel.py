import os
import sys
import threading
from contextlib import ExitStack

import pytest

from grader.common.parallel import available_cores, in_parallel
from grader.running.job import Inputs, Job
from grader.running.program import Program
from grader.running.runner import ProcessRunner

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a thread choose its core")

REPORTER = Program("cores.py", {"cores.py": "import os\ndef cores(): return sorted(os.sched_getaffinity(0))"})


def cores_of_workers(count):
    together = threading.Barrier(count)

    def ask(item, runner):
        together.wait(30)
        return runner.run(Job(REPORTER, "cores", Inputs([[[]]]))).answers[0][0]

    with ExitStack() as stack:
        runners = [stack.enter_context(ProcessRunner()) for _ in range(count)]
        return sorted(stack.enter_context(in_parallel(ask, range(count), runners)))


def test_workers_get_a_core_each_only_when_they_fill_the_machine():
    everything = os.sched_getaffinity(0)
    cores = sorted(everything)[:2]
    os.sched_setaffinity(0, cores)
    try:
        assert cores_of_workers(available_cores()) == [[core] for core in cores]
        assert cores_of_workers(1) == [cores]
        assert sorted(os.sched_getaffinity(0)) == cores
    finally:
        os.sched_setaffinity(0, everything)
