"""`grade watch`: grade on every save, and move on when an exercise passes."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import click
from click import style

from grader.common.console import say, say_json
from grader.common.invocation import as_typed
from grader.judging.result import ExerciseResult, Result
from grader.judging.shrink import is_worth_shrinking
from grader.learner.desk import Desk
from grader.learner.display import height, render_hints, render_lesson, render_list, render_passed
from grader.learner.hints import next_hint
from grader.learner.keys import END_OF_INPUT, keyboard
from grader.learner.overview import Standing, in_hand, standings
from grader.learner.saves import edited, saves
from grader.reports.terminal import MARKS, render_exercise, score_of

KEYS = "h hint · s show · l list · n next · r result · q quit"
ALL_PASSED = "Every exercise has passed. Try `grade lab` or `grade quiz`, or go on editing."


class Watch:
    """Keeps one desk, and so one fork server, for as long as it runs."""

    def __init__(self, desk: Desk, seed: int | None, *, as_json: bool) -> None:
        self.desk, self.seed, self.as_json = desk, seed, as_json
        self.has_keys = not as_json and bool(sys.stdin) and sys.stdin.isatty()
        self.submission = desk.submission()
        self.current: str | None = None
        self.background = ThreadPoolExecutor(1)

    def run(self, start: list[str]) -> None:
        """Begin with the first of `start` that has not passed. Returns when the learner quits."""
        rows = [row for row in self.standings() if row.name in start or not start]
        first = in_hand(rows, self.desk.progress.current)
        with self.background, keyboard() if self.has_keys else nullcontext(str) as pressed:
            self.grade(first.name if first else next(iter(start), None))
            for saved in saves(self.desk, self.submission):
                if saved is not None:
                    changed, self.submission = edited(self.submission, saved), saved
                    self.grade(changed[0] if changed and self.current not in changed else self.current)
                for key in pressed():
                    if key in ("q", END_OF_INPUT):
                        return
                    self.answer(key)

    def standings(self) -> list[Standing]:
        return standings(self.desk.course.index, self.submission, self.desk.progress)

    def following(self, name: str) -> str | None:
        """The next that has not passed, going round to those that were skipped."""
        rows = self.standings()
        place = next(place for place, row in enumerate(rows) if row.name == name) + 1
        return next((row.name for row in (*rows[place:], *rows[:place]) if row.status != "passed"), None)

    def grade(self, name: str | None) -> None:
        """Grade this one, and then the next for as long as they pass."""
        self.desk.reload()
        news, shown = "", as_typed(ALL_PASSED)
        while name:
            self.current = self.desk.progress.current = name
            result = self.judge(name, news)
            self.desk.progress.save()
            if self.as_json:
                say_json(result.to_json())
            if not result.passed:
                shown = self.describe(result.exercises[0], news)
                break
            news = news or f"{MARKS['passed']} {style(name, bold=True)}  {score_of(result.exercises[0])}  passed"
            name = self.following(name)
        self.show(news, shown)
        if self.current:
            self.background.submit(self.prepare, self.current)  # If it fails, grading will meet that and say so.

    def judge(self, name: str, news: str) -> Result:
        """Looking for a smaller counterexample takes a while, so a screen shows the first one meanwhile."""
        result = self.desk.judge(self.submission, [name], self.seed, shrinks=False)
        examples = (group.counterexample for group in result.exercises[0].groups if group.counterexample)
        if not (self.desk.course.has_source and any(is_worth_shrinking([*each.args.values()]) for each in examples)):
            return result
        if sys.stdout.isatty():
            self.show(news, self.describe(result.exercises[0], news))
        return self.desk.judge(self.submission, [name], self.seed)

    def prepare(self, name: str) -> None:
        """Do now, while the learner reads, what the next save would have to wait for."""
        course = self.desk.course
        course.deck(name, course.choose_seed(self.seed))
        if course.has_source:
            course.solve(name, [])  # Starts the dealer, which shrinking a counterexample needs.

    def describe(self, result: ExerciseResult, news: str) -> str:
        if result.status == "not_started":
            return self.lesson(result.name, news)
        advice = "" if result.file or result.score is None else f"\n\n  `grade reset {result.name}` writes its stub."
        return render_exercise(result) + as_typed(advice)

    def lesson(self, name: str, news: str = "") -> str:
        rest = f"The whole task is in {self.desk.shown_path(name)}."
        around = height("\n\n".join(filter(None, (news, " ", self.footer()))))
        return render_lesson(self.desk.course.index.exercises[name], rest, around)

    def answer(self, key: str) -> None:
        name = self.current
        match key:
            case "h" if name:
                self.desk.reload()
                hints = next_hint(self.desk.course.index.exercises[name], self.desk.progress.of(name))
                self.desk.progress.save()
                last = "" if hints.remaining else f"That was the last hint. There is also: grade solution {name}"
                self.show(style(name, bold=True), render_hints(hints), as_typed(last) * self.desk.course.has_source)
            case "s" if name:
                self.show(self.lesson(name))
            case "l":
                self.show(render_list(self.standings(), with_marks=True))
            case "n" if name:
                self.grade(self.following(name))
            case "r":
                self.grade(name)

    def show(self, *blocks: str) -> None:
        if not self.as_json:
            text = "\n\n".join(filter(None, (*blocks, self.footer())))
            click.clear()
            say(text if sys.stdout.isatty() else f"{text}\n")

    def footer(self) -> str:
        watched = self.desk.shown_path(self.current) if self.current else "your exercises"
        keys = KEYS if self.has_keys else "Ctrl-C quits"
        return f"{render_passed(self.standings())} · Watching {style(watched, fg='cyan')}\n{style(keys, dim=True)}"
