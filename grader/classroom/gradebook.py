"""The instructor's own Canvas export or Moodle worksheet: reading it, matching its rows and filled in grades."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from grader.classroom.downloads import PLAIN, Download, Student
from grader.classroom.marks import Marks
from grader.common.csvfile import EITHER_WAY, CsvFile, CsvRow, comparable, heading, number_in, read_csv
from grader.common.errors import InputError, suggestion
from grader.common.text import listed

PARTICIPANT = re.compile(r"[^\W\d][^\d,;|\t]*?(\d+)")  # "Participant 17", in any language.
CANVAS_ASSIGNMENT = re.compile(r"(.*?)\s*\(\d+\)", re.DOTALL)
# Where a download from elsewhere finds its students. Names are never used: two people may share one.
OTHER_IDS = ("SIS User ID", "SIS Login ID", "Integration ID", "ID number", "Email address", "Username")

HUNDREDTH = Decimal("0.01")  # What both platforms show.
EXCUSED = ("ex", "excused")


@dataclass(frozen=True)
class GradebookEntry:
    row: CsvRow
    name: str
    id: str
    """The platform's own."""
    maximum: Decimal | None
    is_late: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name else self.id


@dataclass(frozen=True)
class Gradebook:
    platform: str
    file: CsvFile
    column: int
    people: list[GradebookEntry]

    @property
    def title(self) -> str:
        return self.file.header[self.column]

    @property
    def decimal_mark(self) -> str:
        """That of the file's own marks, or failing those the one that goes with its separator."""
        cells = (text for row in self.file.rows for text in row.texts[self.column :])
        marks = (match[1] for text in cells if (match := re.fullmatch(r"\d+([.,])\d{1,2}", text)))
        return next(marks, "," if self.file.separator == ";" else ".")


def read_gradebook(path: Path, column: str | None) -> Gradebook:
    if file := read_csv(path, lambda titles, _: {"student", "id"} <= set(titles)):
        return _canvas_gradebook(file, column)
    if file := read_csv(path, _is_worksheet_header):
        return _moodle_worksheet(file, column)
    raise InputError(
        f"{path} is neither a Canvas gradebook (with the columns Student and ID) nor a Moodle grading worksheet "
        "(Identifier, Grade). In Canvas use Grades > Export; in Moodle, the assignment's Download grading worksheet."
    )


def _canvas_gradebook(file: CsvFile, wanted: str | None) -> Gradebook:
    names, ids = file.column("Student"), file.column("ID")
    column = _canvas_column(file, wanted)
    above = (row for row in file.rows[:3] if not row[ids])
    points = next((row for row in above if heading(row[names]) == "points possible" or number_in(row[column])), None)
    maximum = _maximum_in(file, points, column) if points else None
    people = [GradebookEntry(row, row[names], row[ids], maximum) for row in file.rows if row[ids]]
    return Gradebook("Canvas", file, column, people)


def _canvas_column(file: CsvFile, wanted: str | None) -> int:
    titles = file.header.texts
    assignments = {place: match[1] for place, text in enumerate(titles) if (match := CANVAS_ASSIGNMENT.fullmatch(text))}
    if wanted is None:
        found = list(assignments)
    elif (exact := file.column(wanted)) is not None:
        found = [] if heading(wanted) in map(heading, ("Student", "ID", "Section", *OTHER_IDS)) else [exact]
    else:
        found = [place for place, title in assignments.items() if heading(title) == heading(wanted)]
    if len(found) == 1:
        return found[0]
    choices = listed([f'"{titles[place]}"' for place in found or assignments])
    problem = f"has no assignment called {wanted}" if wanted and not found else "does not show which column to fill"
    advice = f"Give --column one of {choices}." if choices else "Create the assignment in Canvas, and export again."
    raise InputError(f"{file.path} {problem}. {advice}")


def _is_worksheet_header(titles: list[str], below: list[str]) -> bool:
    """In another language it is known by the first participant, in the row below."""
    first = next(filter(None, below), "")
    is_translated = sum(map(bool, titles)) >= 4 and not any(map(number_in, titles)) and PARTICIPANT.fullmatch(first)
    return "identifier" in titles or bool(is_translated and any(map(number_in, below)))


def _moodle_worksheet(file: CsvFile, wanted: str | None) -> Gradebook:
    identifiers = file.column("Identifier")
    if identifiers is None:
        identifiers = next(place for place, title in enumerate(file.header.texts) if title)
    rows = {row.line: (row, match[1]) for row in file.rows if (match := PARTICIPANT.fullmatch(row[identifiers]))}
    column, maxima = _moodle_columns(file, [row for row, _ in rows.values()], wanted)
    names, status = file.column("Full name"), file.column("Status")
    people = [
        GradebookEntry(
            row, row[names], number, _maximum_in(file, row, maxima), bool(re.search(r"\blate\b", row[status]))
        )
        for row, number in rows.values()
    ]
    return Gradebook("Moodle", file, column, people)


def _moodle_columns(file: CsvFile, rows: list[CsvRow], wanted: str | None) -> tuple[int, int]:
    """The grade's column and the maximum's. In any language the maximum follows the grade, the same in every row."""
    grades, maxima = file.column(wanted or "Grade"), file.column("Maximum Grade")
    if maxima is None:
        places = range(1, len(file.header.cells))
        constant = [place for place in places if len({row[place] for row in rows}) == 1 and number_in(rows[0][place])]
        maxima = constant[-1] if constant else None
    if maxima is None:
        raise InputError(f"{file.path} has no Maximum Grade. Have the assignment graded in points, not on a scale.")
    if grades is None and wanted is None and file.column("Identifier") is None:
        grades = maxima - 1
    if grades is None or grades not in (maxima - 1, file.column("Grade")):
        near = suggestion(wanted or "Grade", file.header.texts) if grades is None else ""
        raise InputError(
            f"{file.path} has no column of grades called {wanted or 'Grade'}.{near} "
            "A Moodle worksheet has only one, so it needs no --column."
        )
    return grades, maxima


def _maximum_in(file: CsvFile, row: CsvRow, column: int) -> Decimal:
    text = row[column]
    if EITHER_WAY.fullmatch(text):
        raise file.fault(row, f"the maximum {text} can be read in two ways. Write it with two decimals, or none.")
    if not (maximum := number_in(text)):
        title = file.header[column]
        raise file.fault(
            row, f"{title} is out of {text or 'nothing'}. Give it points on the platform, and export again."
        )
    return maximum


@dataclass
class FilledGradebook:
    """What was done to a gradebook. The lists hold people's labels."""

    column: str
    content: bytes = b""
    filled: int = 0
    is_scaled: bool = True
    excused: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    no_submission: list[str] = field(default_factory=list)
    not_in_gradebook: list[str] = field(default_factory=list)


def match_students(gradebook: Gradebook, download: Download) -> dict[str, list[GradebookEntry]]:
    """Each student's rows, by the student's id. Someone who is in two sections may have two."""
    file, platform = gradebook.file, download.platform
    if platform in ("Canvas", "Moodle") and platform != gradebook.platform:
        raise InputError(
            f"{file.path} is from {gradebook.platform} and the download is from {platform}, "
            "so their ids mean different people. Give the gradebook of the same platform."
        )
    columns = [] if platform == gradebook.platform else [file.column(title) for title in OTHER_IDS]
    by_id: dict[str, list[GradebookEntry]] = {}
    for person in gradebook.people:
        own = [person.id] if platform in (gradebook.platform, PLAIN) else []
        for identifier in {comparable(each) for each in (*own, *(person.row[column] for column in columns)) if each}:
            by_id.setdefault(identifier, []).append(person)
    found = {student.id: by_id.get(comparable(student.id), []) for student in download.students}
    sure = {student: people for student, people in found.items() if len({each.id for each in people}) == 1}
    claims = Counter(people[0].id for people in sure.values())
    matches = {student: people for student, people in sure.items() if claims[people[0].id] == 1}
    if not matches:
        raise InputError(
            f"No student in the download (such as {download.students[0].label}) has an id that is in {file.path}. "
            "Check that both are from the same course and assignment."
        )
    return matches


def update_from_gradebook(student: Student, people: Sequence[GradebookEntry]) -> None:
    """A gradebook spells a name better than a download does, and Moodle tells only there who was late."""
    if people:
        student.name = people[0].name.encode(errors="replace").decode() or student.name
        student.late |= people[0].is_late


def fill(gradebook: Gradebook, matches: dict[str, list[GradebookEntry]], everyone: Sequence[Marks]) -> FilledGradebook:
    filled = FilledGradebook(gradebook.title, is_scaled=all(person.maximum for person in gradebook.people))
    decimal_mark = gradebook.decimal_mark
    texts: dict[int, str] = {}
    submitted = set()
    for marks in everyone:
        if marks.student.id not in matches:
            filled.not_in_gradebook.append(marks.student.label)
        if not (marks.handed_in or marks.overrides):
            continue
        for person in matches.get(marks.student.id, ()):
            submitted.add(person.row.line)
            before = person.row[gradebook.column]
            if before.casefold() in EXCUSED:
                filled.excused.append(person.label)
            elif marks.total is None:
                filled.held.append(person.label)
            else:
                grade = _scaled(marks.total, marks.max_score, person.maximum)
                texts[person.row.line] = format(grade, "f").replace(".", decimal_mark)
                if before and number_in(before) != grade:
                    filled.replaced.append(f"{person.label}: {before} → {texts[person.row.line]}")
    filled.no_submission = [person.label for person in gradebook.people if person.row.line not in submitted]
    filled.content, filled.filled = gradebook.file.with_column(gradebook.column, texts), len(texts)
    return filled


def _scaled(total: float, most: float, maximum: Decimal | None) -> Decimal:
    """Never over the maximum, which Moodle would skip."""
    if maximum is None:
        return Decimal(str(total)).quantize(HUNDREDTH, ROUND_HALF_UP)
    return min((Decimal(str(total)) * maximum / Decimal(str(most))).quantize(HUNDREDTH, ROUND_HALF_UP), maximum)
