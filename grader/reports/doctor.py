"""What `grade doctor` tells: the system, and the guards and limits in force."""

import platform
from pathlib import Path

from grader.common.console import aligned, wrapped
from grader.common.files import cache_folder
from grader.common.text import inert
from grader.reports.terminal import MARKS
from grader.running.guards import GUARDS, Guards, can_fork
from grader.running.limits import Limits


def about_system(course: Path) -> dict[str, str]:
    return {
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.release()}",
        "workers": "forked" if can_fork() else "spawned",
        "course": str(course),
        "cache": str(cache_folder()),
    }


def doctor_json(system: dict[str, str], guards: Guards, limits: Limits) -> dict[str, object]:
    found = {"guards": guards.held, "confined": guards.confined, "exposed": guards.exposed}
    return {**system, **found, "limits": vars(limits)}


def render_doctor(system: dict[str, str], guards: Guards, limits: Limits) -> str:
    about = aligned([[name, inert(value)] for name, value in system.items()])
    return "\n\n".join((about, _render_guards(guards), _render_limits(limits)))


def _render_guards(guards: Guards) -> str:
    rows = [
        [
            f"{MARKS['passed' if name in guards.held else 'skipped']} {name}",
            "on" if name in guards.held else "off",
            effect,
        ]
        for name, effect in GUARDS.items()
    ]
    return f"Guards\n{aligned(rows, 2)}\n\n{wrapped(inert(verdict(guards)))}"


def verdict(guards: Guards) -> str:
    """What the guards amount to, for someone about to run strangers' code."""
    if guards.confined:
        return "Students' code is confined, and a trial worker could not read the references."
    words = (
        "Students' code is not confined on this system. The guards stop accidents, but they are "
        "no security boundary: code written to get round them can do whatever you can."
    )
    if guards.exposed and "user" in guards.held and "seccomp" in guards.held:
        return f"{words} A trial worker could read {guards.exposed[0]}; `chmod 700` on its folder mends that."
    return words


def _render_limits(limits: Limits) -> str:
    rows = [[name, f"{value:g}"] for name, value in vars(limits).items()]
    return f"Limits for one exercise (change one with --limit NAME=VALUE)\n{aligned(rows, 2)}"
