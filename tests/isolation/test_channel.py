"""Whatever a worker writes, the grader ends with a verdict."""

import json

import click
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.common.text import ACTIVE
from grader.course.course import Course
from grader.course.folder import course_folder
from grader.judging.grading import grade_submission
from grader.judging.result import result_from_json
from grader.reports.terminal import render_result
from grader.running.job import Inputs, Job
from grader.running.program import Program
from grader.running.runner import ProcessRunner
from grader.running.transcript import CAUSES

ENTRY = "exercises/precision.py"
FORGER = """
import gc, os, posix, sys
frame = sys._getframe()
while "channel" not in frame.f_locals:
    frame = frame.f_back
os.write(frame.f_locals["channel"].descriptor, {!r})
posix._exit(0)
"""

texts = st.text(st.characters(), max_size=8) | st.sampled_from(
    ["<raised>", "<object>", "<one of>", "\x1b[2J", "\ud800"]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(10**400) | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)
frames = st.lists(st.tuples(st.sampled_from([ENTRY, "/etc/passwd"]), st.integers(), texts) | values, max_size=3)
raised = st.fixed_dictionaries({"kind": texts, "text": texts, "frames": frames, "module": texts})
answers = values | raised.map(lambda each: {"<raised>": each})
stops = st.fixed_dictionaries({"stop": st.sampled_from(CAUSES), "raised": raised, "case": st.none() | st.integers()})
noise = st.binary(max_size=30) | st.sampled_from(
    [b"[" * 100_000, b"9" * 10_000, b'{"answers":' + b"[" * 900 + b"]" * 900]
)


@pytest.fixture(scope="module")
def engine():
    with ProcessRunner() as runner, Course(course_folder()) as course:
        yield course, runner


@pytest.mark.slow
@settings(max_examples=120)
@given(batches=st.lists(st.lists(answers, min_size=1, max_size=3), max_size=4), tail=st.lists(stops | values | noise))
def test_any_transcript_gets_a_verdict(engine, batches, tail):
    course, runner = engine
    sizes = [*map(len, course.deck("precision", 0).batches), 1]
    messages = [{"answers": (batch * size)[:size]} for batch, size in zip(batches, sizes, strict=False)] + tail
    written = b"\n".join(each if isinstance(each, bytes) else json.dumps(each).encode() for each in messages)
    program = Program(ENTRY, {ENTRY: FORGER.format(written)})
    result = grade_submission(course, runner, {"precision": program}, ["precision"], 0)
    assert result.score == 0
    assert not ACTIVE.search(click.unstyle(render_result(result)))
    assert result_from_json(json.loads(json.dumps(result.to_json(), allow_nan=False))).score == 0


def test_the_forger_does_reach_the_channel(engine):
    _, runner = engine
    run = runner.run(
        Job(Program(ENTRY, {ENTRY: FORGER.format(b'{"answers": [0.25]}')}), "precision", Inputs([[[[1], [1]]]]))
    )
    assert run.answers == [[0.25]]


def test_a_server_that_dies_holds_one_mark_and_no_more(engine):
    course, runner = engine
    right = {"precision": Program(ENTRY, {ENTRY: (course.solutions / "precision.py").read_text(encoding="utf-8")})}
    runner.launcher().process.kill()
    assert [grade_submission(course, runner, right, ["precision"], 0).score for _ in range(2)] == [None, 10]
