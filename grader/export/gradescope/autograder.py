"""Grading one submission in Gradescope's layout. `run_autograder` starts this with the folder /autograder."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import click

from grader.classroom.feedback import for_student, render_quiz
from grader.classroom.marking import quiz_marks_of
from grader.common.errors import refuse_newer
from grader.common.files import write_atomically
from grader.common.text import inert, listed
from grader.course.course import DEFAULT_SEED, Course
from grader.course.folder import secrets_of
from grader.handins.assembling import Assembler, HandIn
from grader.handins.files import Upload, disk_item
from grader.handins.unpacking import open_work
from grader.homework.assignment import PLACES, QUIZ, Assignment, assignment_from_json
from grader.homework.expected import by_hand_sentence, quiz_sentence
from grader.homework.quiz import QuizMarker, QuizMarks
from grader.judging.grading import Grading
from grader.judging.result import ExerciseResult
from grader.quizzing.bank import load_bank
from grader.reports.terminal import render_exercise
from grader.running.limits import Limits
from grader.running.runner import ProcessRunner

SETTINGS_FILE = "settings.json"
SETTINGS_FORMAT = 1
COURSE_FOLDER = "course"

NOT_REACHED = "The autograder was stopped before it finished this exercise. Tell your instructor."
HIDDEN = "Your mark comes from secret cases, and is shown after the due date. The practice cases earn no points."


@dataclass(frozen=True)
class Settings:
    seed: int
    exercises: list[str]
    limits: dict[str, float]
    references: list[str]
    """Their digests only."""
    assignment: dict[str, Any] | None = None
    """Without one, each exercise has the course's points."""
    hides_until_due: bool = False
    """Whether students see only the practice cases' feedback before the due date."""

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
        outcome = _read_hand_in(root / "submission", course, settings)
        # The practice cases come last, so that they take no time from those that count.
        rounds = [
            (settings.seed, outcome.done),
            *([(DEFAULT_SEED, outcome.practice)] if settings.hides_until_due else []),
        ]
        for seed, done in rounds:
            grading = Grading(course, runner, outcome.hand_in.submission, seed, shrinks=False, locates="all")
            for name in settings.exercises:
                done[name] = outcome.assignment.weighted_exercise(grading.result_of(name))
                write_atomically(results, json.dumps(_results_json(outcome, settings)))
    for each in outcome.done.values():
        if each.score is None and each.problem:
            print(inert(f"{each.name}: {each.problem.message}"), file=sys.stderr)


@dataclass(frozen=True)
class _Outcome:
    assignment: Assignment
    hand_in: HandIn
    quiz: QuizMarks | None
    unopened: str
    done: dict[str, ExerciseResult] = field(default_factory=dict)
    practice: dict[str, ExerciseResult] = field(default_factory=dict)


def _read_hand_in(folder: Path, course: Course, settings: Settings) -> _Outcome:
    index, limits = course.index, Limits(**settings.limits)
    if settings.assignment:
        assignment = assignment_from_json(settings.assignment, SETTINGS_FILE)
    else:
        assignment = Assignment(index.title, dict.fromkeys(settings.exercises, index.max_score))
    marker = QuizMarker(load_bank(course.folder / "questions"), assignment.quiz) if assignment.quiz else None
    with open_work([Upload("", disk_item(folder, folder.stat()))], limits) as work:
        hand_in = Assembler(index.exercises, settings.references, limits).assemble(work, settings.exercises)
        return _Outcome(assignment, hand_in, quiz_marks_of(work, marker), work.unopened)


def _results_json(outcome: _Outcome, settings: Settings) -> dict[str, Any]:
    """Every text is marked as text, or Gradescope would show a student's markup as HTML."""
    visibility = "after_due_date" if settings.hides_until_due else "visible"
    tests: list[dict[str, Any]] = [
        _exercise_test(name, outcome.done.get(name), most) | {"visibility": visibility}
        for name, most in outcome.assignment.exercises.items()
    ]
    lines = [HIDDEN] if settings.hides_until_due else []
    lines += _not_final(list(outcome.done.values()))
    if quiz := outcome.quiz:
        text = quiz.problem or f"{quiz_sentence(quiz)}\n{render_quiz(quiz)}"
        tests.append(
            _test(QUIZ, quiz.score == quiz.terms.points, inert(text), score=quiz.score, max_score=quiz.terms.points)
        )
    if outcome.unopened:
        lines.append(f"{outcome.unopened} Hand in a plain zip, or the files themselves.")
    score = round(sum(test["score"] for test in tests), 2 * PLACES)
    tests += [
        _test(f"{name} (practice cases)", each.passed, _feedback(each)) for name, each in outcome.practice.items()
    ]
    lines += [by_hand_sentence(outcome.assignment), *outcome.hand_in.warnings, *outcome.hand_in.notes]
    return {
        "score": score,
        "output": inert("\n".join(filter(None, lines))),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": [test | {"number": str(number)} for number, test in enumerate(tests, 1)],
    }


def _exercise_test(name: str, exercise: ExerciseResult | None, most: float) -> dict[str, Any]:
    if exercise is None:
        return _test(name, False, NOT_REACHED, score=0.0, max_score=most)
    return _test(name, exercise.passed, _feedback(exercise), score=exercise.score or 0.0, max_score=most)


def _test(name: str, passed: bool, output: str, **scores: float) -> dict[str, Any]:
    status = "passed" if passed else "failed"
    return {
        "name": name,
        **scores,
        "status": status,
        "output": output,
        "output_format": "text",
        "visibility": "visible",
    }


def _feedback(exercise: ExerciseResult) -> str:
    return click.unstyle(render_exercise(for_student(exercise)))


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
