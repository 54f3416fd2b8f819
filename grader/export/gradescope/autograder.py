"""Grading one submission in Gradescope's layout. `run_autograder` starts this with the folder /autograder."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import click

from grader.classroom.feedback import for_student
from grader.common.errors import refuse_newer
from grader.common.files import write_atomically
from grader.common.text import inert, listed
from grader.course.course import Course
from grader.course.folder import secrets_of
from grader.handins.assembling import Assembler, HandIn
from grader.handins.files import Upload, disk_item
from grader.handins.unpacking import open_work
from grader.judging.grading import Grading
from grader.judging.result import ExerciseResult
from grader.reports.terminal import render_exercise
from grader.running.limits import Limits
from grader.running.runner import ProcessRunner

SETTINGS_FILE = "settings.json"
SETTINGS_FORMAT = 1
COURSE_FOLDER = "course"

NOT_REACHED = "The autograder was stopped before it finished this exercise. Tell your instructor."


@dataclass(frozen=True)
class Settings:
    seed: int
    exercises: list[str]
    limits: dict[str, float]
    references: list[str]
    """Their digests only."""

    def to_text(self) -> str:
        return json.dumps({"format": SETTINGS_FORMAT, **asdict(self)}, indent=1)


def _settings_from_text(text: str) -> Settings:
    """A bundle holds the code that wrote it, so the format can differ only if it was put together by hand."""
    data = json.loads(text)
    refuse_newer(SETTINGS_FILE, data.pop("format"), SETTINGS_FORMAT)
    return Settings(**data)


def grade_in(root: Path) -> None:
    source, results = root / "source", root / "results" / "results.json"
    settings = _settings_from_text((source / SETTINGS_FILE).read_text(encoding="utf-8"))
    limits = Limits(**settings.limits)
    secrets = [*secrets_of(source / COURSE_FOLDER), source / SETTINGS_FILE]
    with ProcessRunner(secrets, limits) as runner, Course(source / COURSE_FOLDER) as course:
        if runner.guards.exposed:
            # The result that `run_autograder` wrote stays. This is shown to the instructor alone.
            sys.exit("Nothing was graded: the students' code could read the answers. Run the autograder as root.")
        hand_in = _read_hand_in(root / "submission", course, settings)
        grading = Grading(course, runner, hand_in.submission, settings.seed, shrinks=False, locates="all")
        done: list[ExerciseResult] = []
        for name in settings.exercises:
            done.append(grading.result_of(name))
            write_atomically(results, json.dumps(_results_json(settings, done, hand_in, course.index.max_score)))
    for each in done:
        if each.score is None and each.problem:
            print(inert(f"{each.name}: {each.problem.message}"), file=sys.stderr)


def _read_hand_in(folder: Path, course: Course, settings: Settings) -> HandIn:
    limits = Limits(**settings.limits)
    with open_work([Upload("", disk_item(folder, folder.stat()))], limits) as work:
        return Assembler(course.index.exercises, settings.references, limits).assemble(work, settings.exercises)


def _results_json(settings: Settings, done: Sequence[ExerciseResult], hand_in: HandIn, most: float) -> dict[str, Any]:
    """Every text is marked as text, or Gradescope would show a student's markup as HTML."""
    graded = {each.name: each for each in done}
    tests = [_test_json(number, name, graded.get(name), most) for number, name in enumerate(settings.exercises, 1)]
    return {
        "score": sum(test["score"] for test in tests),
        "output": inert("\n".join([*_not_final(done), *hand_in.warnings, *hand_in.notes])),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    }


def _test_json(number: int, name: str, exercise: ExerciseResult | None, most: float) -> dict[str, Any]:
    return {
        "name": name,
        "number": str(number),
        "score": (exercise and exercise.score) or 0.0,
        "max_score": most,
        "status": "passed" if exercise and exercise.passed else "failed",
        "output": click.unstyle(render_exercise(for_student(exercise))) if exercise else NOT_REACHED,
        "output_format": "text",
        "visibility": "visible",
    }


def _not_final(done: Sequence[ExerciseResult]) -> list[str]:
    """Gradescope cannot hold a mark, so what `grade class` would hold is said first."""
    lines = []
    if failed := [each.name for each in done if each.score is None]:
        lines.append(f"The grader could not mark {listed(failed)}, so this mark is not final. Tell your instructor.")
    if doubted := [each.name for each in done if each.problem and each.problem.doubt]:
        lines.append(
            f"Your {listed(doubted)} did not finish, for being too slow or through a crash, and may be right. "
            "So this mark is not final: hand in quicker code, or tell your instructor."
        )
    if missing := sorted({each.problem.package for each in done if each.problem} - {""}):
        lines.append(
            f"Your code imports {listed(missing)}, which the autograder does not have. "
            "If that is a file of yours, hand it in too. If it is a package, do without it or tell your instructor."
        )
    return lines


if __name__ == "__main__":
    grade_in(Path(sys.argv[1]))
