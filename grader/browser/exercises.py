"""An exercise's page at work: Check, Run and hints."""

import ast
import re
import sys
from copy import deepcopy
from dataclasses import replace
from typing import Any

from grader.browser.narrow import OnMarked, grade_exercise
from grader.browser.older_python import note_on_syntax
from grader.browser.runner import BrowserRunner
from grader.browser.work import SavedWork, path_of
from grader.common.errors import InputError
from grader.common.python import parse
from grader.common.text import listed
from grader.course.course import DEFAULT_SEED
from grader.judging.result import ExerciseResult, Place, Problem
from grader.judging.wording import spell_call
from grader.learner.progress import Hints, next_hint
from grader.reports.html import render_page

Reply = dict[str, Any]

ELSEWHERE = "on a computer where the course is installed, or in its notebook"
LIBRARIES = ("pandas", "sklearn", "scipy", "matplotlib", "seaborn")  # These may well be there on handing in.

# What the core says of the terminal's commands, and what the page has in their place.
PAGE_WORDS = {
    r"`grade try \w+` shows": "Run shows",
    r" It stops in the debugger under `grade try \w+`\.": " Run shows your variables, step by step.",
    r" For example: grade try .*": "",
}


def _for_page(text: str) -> str:
    for pattern, words in PAGE_WORDS.items():
        text = re.sub(pattern, words, text)
    return text


def _is_elsewhere(package: str) -> bool:
    return package in LIBRARIES or package in sys.stdlib_module_names


def _with_page_advice(problem: Problem | None) -> Problem | None:
    if problem is None or not problem.package:
        return problem
    advice = "Check its spelling, or do without it: here there are only NumPy and Python's own modules."
    if _is_elsewhere(problem.package):
        advice = f"Do without it to be checked here, or check this code {ELSEWHERE}. You can still hand it in."
    return replace(problem, message=f"Your code imports {problem.package}, which this site lacks.", advice=advice)


def _require_runnable(work: SavedWork, name: str) -> None:
    if needs := work.edition.outline.needs.get(name):
        raise InputError(f"{name} needs {listed(needs)}, which this site lacks. Do it {ELSEWHERE}.")


def grade(work: SavedWork, runner: BrowserRunner, name: str, on_marked: OnMarked | None = None) -> ExerciseResult:
    """Grade the code as it is now, and remember how it went. Code that may be right elsewhere gets no mark."""
    result = grade_exercise(work.edition.course, runner, work.submission, name, on_marked)
    if result.problem and _is_elsewhere(result.problem.package):
        result = replace(result, score=None)
    result = replace(result, note=f"{_for_page(result.note or '')} {note_on_syntax(work.code[path_of(name)])}".strip())
    status = next(row.status for row in work.standings() if row.name == name)
    # Without the search, noting the same mark again would only lose the hints about its line.
    if on_marked or (status, work.progress.of(name).score) != (result.status, result.score):
        work.progress.note([result], work.submission)
        work.save_progress()
    return _weighted(work, result)


def _weighted(work: SavedWork, result: ExerciseResult) -> ExerciseResult:
    return work.edition.assignment.weighted_exercise(result) if work.edition.assignment else result


def _line_in(name: str, places: list[Place | None], problem: Problem | None) -> int:
    """The first of these that is in the editor, or 0."""
    places = [*places, problem.place if problem else None]
    return next((each.line for each in places if each and each.file == path_of(name)), 0)


def _given_hints(work: SavedWork, name: str) -> Hints:
    record = work.progress.of(name)
    copy = deepcopy(record)
    hints = next_hint(work.edition.index.exercises[name], copy)
    return hints if copy.hints == record.hints else Hints(hints.given[:-1], hints.remaining + 1)


def _render_hints(hints: Hints, *, is_asked: bool = False) -> str:
    given = [_for_page(each).partition("\n\n    ")[::2] for each in hints.given]
    return render_page("site/hints.html", given=given, remaining=hints.remaining, is_asked=is_asked)


def _example_call(work: SavedWork, name: str) -> str:
    """What Run is given unless the learner types something else. Empty if it takes more than a short line."""
    exercise = work.edition.index.exercises[name]
    if failed_on := work.progress.of(name).failed_on:
        call = spell_call(exercise.defines, failed_on)
    else:
        call = next(iter(re.findall(r">>> (.*)", exercise.task)), "")  # A later line may use this one's names.
    match parse(call):
        case ast.Module([ast.Expr(ast.Call(ast.Name(exercise.defines)))]):
            return re.sub(r"np\.array\((\[[^()]*\])\)", r"\1", call)
    return ""


def open_exercise(work: SavedWork, name: str) -> Reply:
    return {"hints": _render_hints(_given_hints(work, name)), "call": _example_call(work, name)}


def check(work: SavedWork, runner: BrowserRunner, name: str) -> Reply:
    def show_mark(marked: ExerciseResult) -> None:
        runner.host.preview(render_page("site/result.html", result=_weighted(work, marked), is_searching=True))

    _require_runnable(work, name)
    work.progress.current = name
    result = grade(work, runner, name, show_mark)
    result = replace(result, problem=_with_page_advice(result.problem))
    failed = [each for each in result.groups if each.counterexample and not each.blocked_by]
    places = [each.place for group in failed for each in (*group.diagnoses, group.counterexample) if each]
    names, topic = work.edition.names, work.edition.index.exercises[name].quiz
    ahead = [*names[names.index(name) + 1 :], *names[: names.index(name)]]
    following = work.progress.next_of([each for each in ahead if each not in work.edition.outline.needs])
    topic = topic if work.edition.outline.questions else ""
    return open_exercise(work, name) | {
        "result": render_page("site/result.html", result=result, following=following, topic=topic, is_searching=False),
        "line": _line_in(name, places, result.problem),
    }


def hint(work: SavedWork, runner: BrowserRunner, name: str) -> Reply:
    """Code that has changed is checked first, so that the hint is about the bug that is there now."""
    is_changed = any(row.name == name and row.status == "started" for row in work.standings())
    checked = check(work, runner, name) if is_changed and name not in work.edition.outline.needs else {}
    hints = next_hint(work.edition.index.exercises[name], work.progress.of(name))
    work.save_progress()
    return checked | {"hints": _render_hints(hints, is_asked=True)}


def run(work: SavedWork, runner: BrowserRunner, name: str, call: str) -> Reply:
    """`call` is a whole call, or its arguments, or empty."""
    from grader.judging.trying.tryout import chosen_case, try_out
    from grader.reports.tryout import verdict

    _require_runnable(work, name)
    course, failed_on, call = work.edition.course, work.progress.of(name).failed_on, call.strip()
    exercise = course.exercise(name)
    if failed_on and call == _example_call(work, name):
        call = ""
    if call.startswith(("[", "np.")):
        call = f"{exercise.defines}({call})"
    try:
        case = chosen_case(exercise, course.deck(name, DEFAULT_SEED), call.split(), failed_on)
    except InputError as error:
        example = _example_call(work, name)
        raise InputError(_for_page(str(error)) + (f" For example: `{example}`" if example else "")) from None
    tried = try_out(course, runner, name, work.submission.get(name), case, DEFAULT_SEED)
    tried = replace(tried, problem=_with_page_advice(tried.problem))
    return {
        "result": render_page("site/tryout.html", tried=tried, verdict=verdict(tried)),
        "line": _line_in(name, [tried.place], tried.problem),
    }
