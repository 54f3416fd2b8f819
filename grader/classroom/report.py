"""What came of grading a class, for the instructor: as JSON, grades.csv, report.html and text for a terminal."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from click import style

from grader.classroom.downloads import PLAIN, Student
from grader.classroom.feedback import RETURNED_TO
from grader.classroom.gradebook import FilledGradebook
from grader.classroom.marks import QUIZ, TOTAL, Hold, Marks
from grader.classroom.output import FEEDBACK_ZIP, GRADEBOOK, GRADES, REPORT, Scores
from grader.classroom.statistics import (
    STANDINGS,
    common_mistakes,
    other_troubles,
    pass_rates,
    question_rates,
    spread_of,
    standing,
)
from grader.common.console import aligned, wrapped
from grader.common.csvfile import as_text, csv_text
from grader.common.errors import CourseError
from grader.common.text import as_mark, counted, inert, listed, some_of
from grader.course.index import Index
from grader.reports.html import render_page
from grader.reports.terminal import fraction, one_line

if TYPE_CHECKING:
    from grader.classroom.quiz import QuizMarker

MOST_LISTED = 12  # The report has them all.
MOST_MISTAKES = 3


class ChangedMark(NamedTuple):
    student: Student
    name: str
    before: float | None
    after: float | None


@dataclass
class ClassOutcome:
    index: Index
    folder: Path
    platform: str
    everyone: list[Marks]
    graded: int
    """How many were graded in this run. The others' results were stored."""
    earlier: dict[str, Scores]
    unused: list[str]
    notices: list[str] = field(default_factory=list)
    filling: FilledGradebook | None = None
    not_returned: list[Student] = field(default_factory=list)
    """Those who have no file in the feedback zip."""

    @property
    def exit_status(self) -> int:
        return CourseError.exit_status if self.holds else 0

    @cached_property
    def holds(self) -> dict[Hold, list[Student]]:
        found: dict[Hold, list[Student]] = {}
        for marks in self.everyone:
            for hold in dict.fromkeys(marks.holds.values()):
                found.setdefault(hold, []).append(marks.student)
        return found

    @cached_property
    def published(self) -> dict[str, Scores]:
        return {each.student.id: {**each.scores, TOTAL: each.total} for each in self.everyone}

    @cached_property
    def moves(self) -> list[ChangedMark]:
        """The marks that differ from the last run's. Totals compare only if they add up the same things."""
        moves = []
        for student in (each.student for each in self.everyone):
            before, after = self.earlier.get(student.id, {}), self.published[student.id]
            shared = [name for name in after if name in before and (name != TOTAL or before.keys() == after.keys())]
            moves += [
                ChangedMark(student, name, before[name], after[name]) for name in shared if before[name] != after[name]
            ]
        return moves

    @cached_property
    def gone(self) -> list[str]:
        """The ids that an earlier run graded, and that are not in this download."""
        return [identifier for identifier in self.earlier if identifier not in self.published]

    def to_json(self) -> dict[str, Any]:
        return {
            "platform": self.platform.lower(),
            "max_score": self.everyone[0].max_score,
            "graded": self.graded,
            "students": [student_json(each) for each in self.everyone],
            "moved": [
                {"id": who.id, "name": name, "from": before, "to": after} for who, name, before, after in self.moves
            ],
            "gone": self.gone,
            "unused": self.unused,
            "notices": self.notices,
            "gradebook": self.filling and {key: value for key, value in vars(self.filling).items() if key != "content"},
        }


def student_json(marks: Marks) -> dict[str, Any]:
    return {
        "student": marks.student.name,
        "id": marks.student.id,
        "late": marks.student.late,
        "scores": marks.scores,
        "total": marks.total,
        "held": {name: hold.reason for name, hold in marks.holds.items()},
        "notes": marks.warnings + marks.notes,
        "feedback": f"feedback/{marks.student.key}.html",
    }


def _remedy(hold: Hold) -> str:
    if hold.package:
        return (
            "If it is a package that you trust, install it and run the same command again. If it is a misspelling, "
            f"or a file that was not handed in, add --release {shlex.quote(hold.package)} "
            "to give the marks as they stand."
        )
    as_they_stand = f"or add --release {hold.doubt} to give the marks as they stand."
    if hold.doubt == "too-slow":
        return f"Run again with more time, as in --limit cpu_seconds=200 --limit call_seconds=10, {as_they_stand}"
    if hold.doubt:
        return f"Run the same command again, perhaps with another installation of NumPy, {as_they_stand}"
    return "Mend that and run the same command again, or set the marks in overrides.csv."


def grades_csv(everyone: Sequence[Marks]) -> bytes:
    """With a byte-order mark, without which Excel misreads every accent. A held mark is an empty cell."""
    exercises = [each.name for each in everyone[0].result.exercises]
    quiz = [QUIZ] if everyone[0].quiz else []
    rows = [["student", "id", *exercises, "total", *quiz, "out_of", "late", "notes"]]
    for marks in everyone:
        scores = [*(marks.scores[name] for name in exercises), marks.total, *(marks.scores[name] for name in quiz)]
        rows.append(
            [
                _cell(marks.student.name),
                _cell(marks.student.id),
                *("" if score is None else as_mark(score) for score in (*scores, marks.max_score)),
                "late" if marks.student.late else "",
                _cell(" ".join(remarks(marks) + marks.notes)),
            ]
        )
    return csv_text(rows).encode("utf-8-sig")


def _cell(text: str) -> str:
    """Where the list separator is a semicolon, Excel begins a new cell at each, so a formula must not follow one."""
    return ";".join(map(as_text, " ".join(inert(text).split()).split(";")))


def remarks(marks: Marks) -> list[str]:
    """What the instructor should know of a student's marks."""
    held: dict[str, list[str]] = {}
    for name, hold in marks.holds.items():
        held.setdefault(hold.reason, []).append(name)
    return [
        *(f"Held ({listed(names)}): {reason}" for reason, names in held.items()),
        *(f"Override ({name}): {each.reason or 'no reason given'}" for name, each in marks.overrides.items()),
        *marks.warnings,
    ]


def report_page(outcome: ClassOutcome, quiz: "QuizMarker | None") -> str:
    everyone = outcome.everyone
    return render_page(
        "report.html",
        outcome=outcome,
        spread=spread_of(everyone),
        rates=pass_rates(everyone),
        mistakes=common_mistakes(everyone, outcome.index),
        troubles=other_troubles(everyone),
        questions=question_rates(everyone, quiz.advice) if quiz else [],
        STANDINGS=STANDINGS,
        standing=standing,
        remarks=remarks,
        remedy=_remedy,
    )


def render_summary(outcome: ClassOutcome) -> str:
    blocks = [
        _headline(outcome),
        _commonest_mistakes(outcome),
        *_attention(outcome),
        _written_files(outcome),
        *_hold_sections(outcome),
    ]
    return "\n\n".join(filter(None, blocks))


def _headline(outcome: ClassOutcome) -> str:
    everyone = outcome.everyone
    source = "" if outcome.platform == PLAIN else f" from {outcome.platform}"
    kept = len(everyone) - outcome.graded
    work = f"{outcome.graded:,} graded" + (f", {kept:,} unchanged" if kept else "")
    late = sum(each.student.late for each in everyone)
    text = style(f"{counted(len(everyone), 'student')}{source}", bold=True) + f": {work}"
    if late:
        text += f", {late} late"
    if spread := spread_of(everyone):
        most = everyone[0].max_score
        text += f"\nMedian {fraction(spread.median, most)}, mean {spread.mean:.1f}, {spread.full} with full marks"
    return text


def _commonest_mistakes(outcome: ClassOutcome) -> str:
    commonest = common_mistakes(outcome.everyone, outcome.index)[:MOST_MISTAKES]
    rows = [[counted(len(each.students), "student"), inert(each.title)] for each in commonest]
    return f"{style('Commonest mistakes', bold=True)}\n{aligned(rows, 2)}" if rows else ""


def _attention(outcome: ClassOutcome) -> Iterator[str]:
    everyone = outcome.everyone
    yield from (wrapped(inert(notice)) for notice in outcome.notices)
    yield _section("Marks that moved", _moved_lines(outcome.moves))
    yield _section(
        "To look at", [f"{each.student.label}: {' '.join(each.warnings)}" for each in everyone if each.warnings]
    )
    yield _section("Files that are no student's", outcome.unused)
    yield _section("Graded before, but not in this download or in grades.csv", outcome.gone)
    yield _section("Not in feedback.zip: send their pages yourself", [each.label for each in outcome.not_returned])
    if noted := sum(bool(each.notes) for each in everyone):
        yield f"For {counted(noted, 'student')} a choice was made or a file was not used: see the notes in the report."
    if outcome.filling:
        yield from _gradebook_sections(outcome.filling)


def _moved_lines(moves: Sequence[ChangedMark]) -> list[str]:
    by_student: dict[str, list[str]] = {}
    for student, name, before, after in moves:
        by_student.setdefault(student.label, []).append(f"{name} {_spelled(before)} → {_spelled(after)}")
    return [f"{label}: {', '.join(changes)}" for label, changes in by_student.items()]


def _spelled(score: float | None) -> str:
    return "held" if score is None else as_mark(score)


def _gradebook_sections(filling: FilledGradebook) -> Iterator[str]:
    yield _section("In the download but not in the gradebook", filling.not_in_gradebook)
    yield _section("In the gradebook with no submission, left as they were", filling.no_submission)
    yield _section("Excused, left as they were", filling.excused)
    yield _section("Held, left as they were", filling.held)
    yield _section("Had another grade in the gradebook", filling.replaced)


def _written_files(outcome: ClassOutcome) -> str:
    written = {REPORT: "the picture of the class", GRADES: "the marks", "feedback": "a page a student"}
    if filling := outcome.filling:
        written[GRADEBOOK] = f"to upload: {counted(filling.filled, 'grade')} in {one_line(filling.column)}"
    if outcome.platform in RETURNED_TO:
        written[FEEDBACK_ZIP] = f"to upload to {outcome.platform}"
    return aligned([[style(one_line(str(outcome.folder / name)), fg="cyan"), use] for name, use in written.items()])


def _hold_sections(outcome: ClassOutcome) -> Iterator[str]:
    for hold, students in outcome.holds.items():
        who = some_of([each.label for each in students], MOST_LISTED)
        heading = style(f"Marks are held for {counted(len(students), 'student')}", fg="yellow", bold=True)
        lines = (wrapped(inert(text), 2) for text in (who, f"{hold.reason} {_remedy(hold)}"))
        yield "\n".join([heading, *lines])


def _section(title: str, lines: Sequence[str]) -> str:
    shown = [f"  {one_line(line)}" for line in lines[:MOST_LISTED]]
    if len(lines) > MOST_LISTED:
        shown.append(f"  and {len(lines) - MOST_LISTED:,} more, in the report")
    return "\n".join([style(title, bold=True), *shown]) if lines else ""
