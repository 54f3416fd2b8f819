"""A student's feedback: as a page, as text, and as the files that Canvas or Moodle takes back.

It holds nothing of other students, and no seed.
"""

import re
from dataclasses import dataclass, replace

import click

from grader.classroom.marks import QUIZ, TOTAL, Marks
from grader.common.files import zipped
from grader.common.ipynb import notebook_text
from grader.common.text import as_mark, clipped, inert
from grader.handins.assembling import HandIn
from grader.handins.files import Upload, is_zip, safe_name
from grader.judging.result import ExerciseResult, Place, Problem
from grader.reports.html import render_page
from grader.reports.terminal import fraction, render_exercise

MOST_LINES = 400  # Of one listing.
LONGEST_LINE = 300

# The course's own error may quote a reference, so only the instructor sees it.
NOT_GRADED = Problem("The grader could not mark this.", "This is no fault of yours, and costs no marks.")

RETURNED_TO = ("Canvas", "Moodle")
PAGE = "feedback.html"


@dataclass(frozen=True)
class _Listing:
    path: str
    lines: list[tuple[int, str]]
    """Each with its number. A run of blank lines is shown as one."""
    cut: int
    """How many more there are."""
    marked: set[int]


def feedback_page(title: str, marks: Marks, hand_in: HandIn) -> str:
    exercises = _shown_exercises(marks)
    places = {(place.file, place.line) for each in exercises for place in _places_in(each)}
    programs = {each.name: hand_in.submission[each.name] for each in exercises if each.name in hand_in.submission}
    return render_page(
        "feedback.html",
        title=title,
        marks=marks,
        exercises=exercises,
        remarks={name: _remark(marks, name) for name in (*marks.scores, TOTAL)},
        listings={name: _listing(each.entry, each.sources[each.entry], places) for name, each in programs.items()},
        helpers=[_listing(each.path, each.text, places) for each in hand_in.helpers],
    )


def render_feedback(marks: Marks, names: list[str] | None = None) -> str:
    """For these exercises, or for all. It may hold a terminal's styles."""
    total = "not final yet" if marks.total is None else fraction(marks.total, marks.max_score)
    blocks = [f"Total: {total}. {_remark(marks, TOTAL)}".strip()]
    blocks += ["\n".join(map(inert, marks.warnings + marks.notes))]
    for exercise in _shown_exercises(marks):
        if names is None or exercise.name in names:
            blocks += [render_exercise(exercise), _remark(marks, exercise.name)]
    if marks.quiz:
        shares = ((each.id, each.share) for each in marks.quiz.questions)
        lines = [f"  {name}: {'not answered' if share is None else format(share, '.0%')}" for name, share in shares]
        heading = f"{click.style(QUIZ, bold=True)}  {fraction(marks.scores[QUIZ], marks.quiz.weight)}"
        blocks += ["\n".join([heading, *lines]), _remark(marks, QUIZ)]
    return "\n\n".join(filter(None, blocks))


def _shown_exercises(marks: Marks) -> list[ExerciseResult]:
    """With the marks that count."""
    return [replace(for_student(each), score=marks.scores[each.name]) for each in marks.result.exercises]


def for_student(exercise: ExerciseResult) -> ExerciseResult:
    return replace(exercise, problem=NOT_GRADED) if exercise.score is None else exercise


def _remark(marks: Marks, name: str) -> str:
    """Why a mark is not simply what was earned."""
    if override := marks.overrides.get(name):
        reason = f": {override.reason}" if override.reason else "."
        return inert(f"Your instructor set this mark to {as_mark(override.mark)}{reason}")
    return "This mark is held until your instructor has looked at it." if name in marks.holds else ""


def _places_in(exercise: ExerciseResult) -> list[Place]:
    holders = (exercise.problem, *(group.counterexample for group in exercise.groups))
    return [each.place for each in holders if each and each.place]


def _listing(path: str, text: str, places: set[tuple[str, int]]) -> _Listing:
    lines = text.rstrip().split("\n")
    shown = [
        (number, line)
        for number, (before, line) in enumerate(zip(["", *lines], lines, strict=False), 1)
        if line.strip() or before.strip()
    ]
    kept = [(number, clipped(line, LONGEST_LINE)) for number, line in shown[:MOST_LINES]]
    return _Listing(path, kept, len(shown) - len(kept), {line for file, line in places if file == path})


def returned_files(platform: str, marks: Marks, hand_in: HandIn, page: str) -> dict[str, bytes]:
    student = marks.student
    if platform == "Moodle" and student.prefix:
        folder, slash, _ = student.prefix.partition("/")
        return {safe_name(folder) + slash + PAGE: page.encode()}
    return _canvas_files(marks, hand_in, page) if platform == "Canvas" else {}


def _canvas_files(marks: Marks, hand_in: HandIn, page: str) -> dict[str, bytes]:
    """Canvas knows a file by the ids in its name and keeps its extension, so each comes back as its own kind."""
    uploads = [each for each in marks.student.uploads if each.order and each.item.kind == "file"]
    homes = {name: source.upload for name, source in hand_in.origins.items() if name in marks.scores}
    used = [each for each in uploads if each in homes.values()] or [each for each in uploads if _can_carry(each)][-1:]
    files = {}
    for upload in used:
        if is_zip(upload.path):
            files[safe_name(upload.item.name)] = zipped({PAGE: page.encode()})
            continue
        # The feedback on an exercise that is in no file goes into the first file.
        names = [name for name in marks.scores if homes.get(name, used[0]) == upload]
        text = click.unstyle(render_feedback(marks, names))
        source = next(
            (each for each in hand_in.origins.values() if (each.upload, each.path) == (upload, upload.path)), None
        )
        if ".ipynb" in upload.path.lower():
            fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
            code = [("code", cell) for cell in (source.cells if source else ())]
            content = notebook_text([("markdown", f"# Feedback\n\n{fence}text\n{text}\n{fence}"), *code])
        else:
            # It goes below the code, whose lines then have the numbers that it speaks of.
            comments = "".join(f"# {line}".rstrip() + "\n" for line in ("Feedback", "", *text.split("\n")))
            content = f"{source.text.rstrip()}\n\n\n{comments}" if source else comments
        files[safe_name(upload.item.name)] = content.encode()
    return files


def _can_carry(upload: Upload) -> bool:
    return upload.path.lower().endswith((".py", ".ipynb", ".zip", ".txt"))
