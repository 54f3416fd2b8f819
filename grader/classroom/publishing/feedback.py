"""A student's feedback, as a page and as plain text. It holds nothing of other students, and no seed."""

from dataclasses import dataclass, replace

import click

from grader.classroom.marking.marks import QUIZ, Marks
from grader.classroom.marking.overrides import TOTAL
from grader.common.text import as_mark, clipped, inert
from grader.handins.assembling import HandIn
from grader.judging.result import ExerciseResult, Place, Problem
from grader.reports.pages.kit import render_page
from grader.reports.terminal import fraction, render_exercise

MOST_LINES = 400  # Of one listing.
LONGEST_LINE = 300

# The course's own error may quote a reference, so only the instructor sees it.
NOT_GRADED = Problem("The grader could not mark this.", "This is no fault of yours, and costs no marks.")


@dataclass(frozen=True)
class Listing:
    path: str
    lines: list[tuple[int, str]]
    """Each with its number. A run of blank lines is shown as one."""
    cut: int
    """How many more there are."""
    marked: set[int]


def feedback_page(title: str, marks: Marks, hand_in: HandIn) -> str:
    exercises = shown_exercises(marks)
    places = {(place.file, place.line) for each in exercises for place in places_in(each)}
    programs = {each.name: hand_in.submission[each.name] for each in exercises if each.name in hand_in.submission}
    return render_page(
        "feedback.html",
        title=title,
        marks=marks,
        exercises=exercises,
        remarks={name: remark(marks, name) for name in (*marks.scores, TOTAL)},
        listings={name: listing(each.entry, each.sources[each.entry], places) for name, each in programs.items()},
        helpers=[listing(each.path, each.text, places) for each in hand_in.helpers],
    )


def render_feedback(marks: Marks, names: list[str] | None = None) -> str:
    """For these exercises, or for all. It may hold a terminal's styles."""
    total = "not final yet" if marks.total is None else fraction(marks.total, marks.max_score)
    blocks = [f"Total: {total}. {remark(marks, TOTAL)}".strip()]
    blocks += ["\n".join(map(inert, marks.warnings + marks.notes))]
    for exercise in shown_exercises(marks):
        if names is None or exercise.name in names:
            blocks += [render_exercise(exercise), remark(marks, exercise.name)]
    if marks.quiz:
        shares = ((each.id, each.share) for each in marks.quiz.questions)
        lines = [f"  {name}: {'not answered' if share is None else format(share, '.0%')}" for name, share in shares]
        heading = f"{click.style(QUIZ, bold=True)}  {fraction(marks.scores[QUIZ], marks.quiz.weight)}"
        blocks += ["\n".join([heading, *lines]), remark(marks, QUIZ)]
    return "\n\n".join(filter(None, blocks))


def shown_exercises(marks: Marks) -> list[ExerciseResult]:
    """With the marks that count."""
    return [replace(for_student(each), score=marks.scores[each.name]) for each in marks.result.exercises]


def for_student(exercise: ExerciseResult) -> ExerciseResult:
    return replace(exercise, problem=NOT_GRADED) if exercise.score is None else exercise


def remark(marks: Marks, name: str) -> str:
    """Why a mark is not simply what was earned."""
    if override := marks.overrides.get(name):
        reason = f": {override.reason}" if override.reason else "."
        return inert(f"Your instructor set this mark to {as_mark(override.mark)}{reason}")
    return "This mark is held until your instructor has looked at it." if name in marks.holds else ""


def places_in(exercise: ExerciseResult) -> list[Place]:
    holders = (exercise.problem, *(group.counterexample for group in exercise.groups))
    return [each.place for each in holders if each and each.place]


def listing(path: str, text: str, places: set[tuple[str, int]]) -> Listing:
    lines = text.rstrip().split("\n")
    shown = [
        (number, line)
        for number, (before, line) in enumerate(zip(["", *lines], lines, strict=False), 1)
        if line.strip() or before.strip()
    ]
    kept = [(number, clipped(line, LONGEST_LINE)) for number, line in shown[:MOST_LINES]]
    return Listing(path, kept, len(shown) - len(kept), {line for file, line in places if file == path})
