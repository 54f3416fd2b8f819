"""The dealer's process: one request a line on standard input, one reply a line on standard output."""

import doctest
import faulthandler
import json
import os
import sys
import warnings
from pathlib import Path
from typing import Any

from hypothesis.configuration import set_hypothesis_home_dir

from grader.common.text import clipped
from grader.course.deck import Audit, deck_to_text
from grader.course.index import Rules
from grader.dealing.answers import reference_answer
from grader.dealing.cases import plain_case
from grader.dealing.deal import cut, deal, notice_shared_values
from grader.dealing.forbidden import is_unknown
from grader.dealing.source import CourseSource, LoadedExercise, explain
from grader.dealing.spelling import PACKAGE

LONGEST_REQUEST_SECONDS = 120  # A deck takes under a second; this ends a reference that never returns.

LONGEST_QUOTED = 200


def main(course: str) -> None:
    replies = os.fdopen(os.dup(1), "w", encoding="ascii")
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)  # What the course's code prints is no reply.
    warnings.simplefilter("ignore")
    # Hypothesis writes .hypothesis/ even with no database, and carries on where it cannot.
    set_hypothesis_home_dir(Path(os.devnull) / "hypothesis")
    notice_shared_values()
    source = CourseSource(Path(course))
    for line in sys.stdin:
        faulthandler.dump_traceback_later(LONGEST_REQUEST_SECONDS, exit=True, file=silence)
        try:
            reply = json.dumps({"value": _respond(source, json.loads(line))}, default=vars)
        except BaseException as error:
            reply = json.dumps({"error": explain(error, source.course)})
        faulthandler.cancel_dump_traceback_later()
        try:
            print(reply, file=replies, flush=True)
        except OSError:  # The grader has been killed.
            os._exit(0)


def _respond(source: CourseSource, request: list[Any]) -> object:
    match request:
        case ["describe", names, rules]:
            return [source.describe(name, Rules(*rules)) for name in names]
        case ["deck", name, groups, seed]:
            return deck_to_text(deal(source.load(name), groups, seed))
        case ["cut", name, case, gaps]:
            return list(cut(source.load(name), case, gaps))
        case ["solve", name, case]:
            return reference_answer(source.load(name), case)
        case ["audit", name, forbidden]:
            return _audit(source.load(name), forbidden)
    raise ValueError(f"unknown request {request[0]}")


def _audit(exercise: LoadedExercise, forbidden: list[str]) -> Audit:
    checks = exercise.checks
    listed = [plain_case(exercise, case) for case in (*checks.small, *checks.pinned)]
    unknown = list(filter(is_unknown, (*forbidden, *checks.forbidden)))
    return Audit(
        _untrue_examples(exercise), listed, checks.draws, dict(checks.equivalent), checks.hints is not None, unknown
    )


def _untrue_examples(exercise: LoadedExercise) -> list[str]:
    runner = _ExampleRunner()
    for examples in doctest.DocTestFinder().find(sys.modules[f"{PACKAGE}.{exercise.name}"]):
        runner.run(examples)
    return runner.untrue


class _ExampleRunner(doctest.DocTestRunner):
    """Keeps a sentence for each example that fails, where doctest would print a report."""

    def __init__(self) -> None:
        super().__init__(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS)
        self.untrue: list[str] = []

    def report_failure(self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str) -> None:
        self.untrue.append(f"`{_quoted(example.source)}` gives {_quoted(got)}, and not {_quoted(example.want)}")

    def report_unexpected_exception(
        self, out: Any, test: doctest.DocTest, example: doctest.Example, exc_info: Any
    ) -> None:
        self.untrue.append(f"`{_quoted(example.source)}` raises {exc_info[0].__name__}: {_quoted(str(exc_info[1]))}")


def _quoted(text: str) -> str:
    return clipped(" ".join(text.split()), LONGEST_QUOTED) or "nothing"
