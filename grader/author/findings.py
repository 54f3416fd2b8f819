"""What checking a course found, and how `grade author` shows it. The fields are the keys of `--json`."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from grader.common.console import wrapped
from grader.common.text import counted, for_shell, inert, listed
from grader.reports.terminal import MARKS, render_next

Kind = Literal[
    "broken", "stub", "example", "reference", "cases", "hints", "mistake", "mutant", "orphan", "question", "lab"
]

NAME_WIDTH = 20  # Lines are printed as they come, before the longest name is known.


@dataclass(frozen=True)
class Fault:
    kind: Kind
    message: str
    """The file, the cause and the fix."""


@dataclass(frozen=True)
class Survivor:
    """A mutant of the reference that gets full marks."""

    line: int
    original: str
    changed: str
    reason: str | None
    """Why it is right too, if the checks list it as equivalent."""


@dataclass(frozen=True)
class ExerciseFindings:
    name: str
    faults: tuple[Fault, ...]
    cases: int = 0
    mistakes: int = 0
    mutants: int = 0
    survivors: tuple[Survivor, ...] = ()
    notes: tuple[str, ...] = ()
    """What is worth knowing, and is no fault."""


@dataclass(frozen=True)
class Findings:
    course: str
    seed: int
    exercises: tuple[ExerciseFindings, ...]
    questions: int
    labs: int
    faults: tuple[Fault, ...]
    """Those that belong to no one exercise."""
    written: tuple[str, ...]
    """The stubs that were brought up to date first."""
    dropped: tuple[str, ...] = ()
    """The exercises that have their files, and are in no track."""

    @property
    def fault_count(self) -> int:
        return len(self.faults) + sum(len(each.faults) for each in self.exercises)

    def to_json(self) -> dict[str, Any]:
        return {"sound": not self.fault_count, **asdict(self)}


def render_added(name: str, course: Path, written: list[Path], course_dir: Path | None) -> str:
    """`course_dir` is what the next command must be given to find the course."""
    where = f" --course {for_shell(inert(str(course_dir)))}" if course_dir else ""
    blocks = [
        f"Added {name} to {inert(str(course))}:",
        "\n".join(f"  {path.relative_to(course)}" for path in written),
        wrapped("It works as it stands. Edit the first two files into your exercise; the stub is made from them."),
        render_next(f"grade author check --write-stubs{where}"),
    ]
    return "\n\n".join(blocks)


def render_copied(course: Path) -> str:
    advice = (
        "To drop an exercise, take its line out of solutions/course.yaml. "
        "Give --course this folder to grade with it, or to export it."
    )
    check = f"grade author check --course {for_shell(inert(str(course)))}"
    return "\n\n".join([f"Copied the course to {inert(str(course))}.", wrapped(advice), render_next(check)])


def render_exercise(findings: ExerciseFindings) -> str:
    counts = [counted(findings.cases, "case"), counted(findings.mistakes, "mistake")] if findings.cases else []
    if findings.mutants:
        counts.append(f"{findings.mutants - len(findings.survivors)} of {counted(findings.mutants, 'mutant')} caught")
    if equivalent := sum(each.reason is not None for each in findings.survivors):
        counts.append(f"{equivalent} equivalent")
    notes = (_paragraphs(f"Note: {note}") for note in findings.notes)
    return "\n".join([_block(findings.name, ", ".join(counts), findings.faults), *notes])


def render_ending(findings: Findings) -> str:
    """All that follows the exercises."""
    lines = []
    if findings.questions or findings.labs or findings.faults:
        labs = f", {counted(findings.labs, 'lab')}" if findings.labs else ""
        lines.append(_block("the course", counted(findings.questions, "question") + labs, findings.faults))
    if findings.dropped:
        lines.append(wrapped(f"In no track of course.yaml, and so left out: {inert(listed(findings.dropped))}."))
    lines += [f"Wrote {inert(stub)}" for stub in findings.written]
    verdict = counted(findings.fault_count, "fault") if findings.fault_count else "No faults"
    summary = f"{verdict} in {counted(len(findings.exercises), 'exercise')}."
    return "\n".join([*map(str.rstrip, lines), "", summary])


def _block(name: str, counts: str, faults: tuple[Fault, ...]) -> str:
    sign = MARKS["failed" if faults else "passed"]
    heading = f"{sign} {inert(name):{NAME_WIDTH}} {counts}".rstrip()
    return "\n".join([heading, *(_paragraphs(fault.message) + "\n" for fault in faults)])


def _paragraphs(message: str) -> str:
    """Indented lines are code, which stays on one line so that it can be copied."""
    lines = inert(message).split("\n")
    return "\n".join(f"  {line}" if line.startswith(" ") else wrapped(line, 4) for line in lines)
