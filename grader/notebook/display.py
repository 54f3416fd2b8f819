"""Showing results and hints: as HTML in a notebook, and as text elsewhere."""

from collections.abc import Mapping

from click import unstyle

from grader.common.console import say
from grader.common.text import counted
from grader.judging.result import Result
from grader.learner.display import render_hints
from grader.learner.progress import Hints
from grader.notebook.capture import ipython
from grader.reports.html import render_page
from grader.reports.terminal import first_to_mend, fraction, render_next, render_result, score_of, summary_of


class Shown:
    """What `check` or `quiz` returns has just been displayed, and must not be echoed below itself."""

    def mark_shown(self) -> None:
        vars(self)["shown_in"] = _running_cell()

    def bundle(self) -> dict[str, str]:
        return {"text/plain": repr(self)}

    def _ipython_display_(self) -> None:
        if vars(self).pop("shown_in", None) != _running_cell():
            publish(self.bundle())


class Checked(Shown, Result):
    """A Result that a notebook can display. It is true only if everything passed, so it can be asserted."""

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        if len(self.exercises) == 1:
            return f"<Result {self.exercises[0].name} {score_of(self.exercises[0])}: {summary_of(self.exercises[0])}>"
        return f"<Result {fraction(self.score, self.max_score)} on {counted(len(self.exercises), 'exercise')}>"

    def shown(self) -> "Checked":
        publish(self.bundle())
        self.mark_shown()
        return self

    def _repr_html_(self) -> str:
        first = self.exercises[0] if len(self.exercises) == 1 else first_to_mend(self)
        return render_page("notebook-result.html", result=self, first=first, step=_next_step(self))

    def bundle(self) -> dict[str, str]:
        step = _next_step(self)
        text = render_result(self) + (f"\n\n{render_next(step)}" if step else "")
        return {"text/plain": text, "text/html": self._repr_html_()}


class Answered(Shown, dict[str, str]):
    """The verdict on each question that was answered, by its id."""


def _next_step(result: Result) -> str:
    unfinished = first_to_mend(result) or next((each for each in result.exercises if not each.passed), None)
    if unfinished is None or unfinished.status == "grader_error":
        return ""
    if unfinished.fix_first:
        return f'check("{unfinished.fix_first[0]}")'
    if unfinished.status == "failed":
        return f'hint("{unfinished.name}")'
    verb = "write" if unfinished.status in ("not_started", "missing") else "mend"
    return f"{verb} {unfinished.name}, run its cell, and check it again"


def show_hints(name: str, hints: Hints) -> None:
    left = (
        f'hint("{name}") has {counted(hints.remaining, "more hint")}.' if hints.remaining else "That was the last hint."
    )
    html = render_page("notebook-hints.html", name=name, hints=hints.given, left=left)
    publish({"text/plain": f"{name}\n\n{render_hints(hints)}\n\n{left}", "text/html": html})


def publish(bundle: Mapping[str, object]) -> None:
    """Show whichever of these forms the front end likes best."""
    text = str(bundle["text/plain"])
    if shell := ipython():
        shell.display_pub.publish({**bundle, "text/plain": unstyle(text)}, {})
    else:
        say(text)


def _running_cell() -> int:
    return int(getattr(ipython(), "execution_count", 0))
