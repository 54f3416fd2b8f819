"""One student's marks: what the code earned, what is held, and what the instructor has set in overrides.csv."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.classroom.downloads import Student
from grader.classroom.output import Scores
from grader.common.csvfile import CsvFile, CsvRow, comparable, number_in, read_csv
from grader.common.errors import InputError, suggestion
from grader.common.text import as_mark, decode, listed
from grader.course.course import simplified
from grader.judging.result import Doubt, ExerciseResult, Result

TOTAL = "total"
BLANK_FILE = "id,exercise,mark,reason\r\n"

QUIZ = "quiz"
PLACES = 2  # Of a mark, so that the columns of grades.csv add up to its total.

DOUBTS: dict[Doubt, str] = {
    "too-slow": "The code was too slow to answer every case, and may be right.",
    "library-crash": "Python crashed, perhaps through a library or this machine.",
}


@dataclass(frozen=True)
class Override:
    mark: float
    reason: str


@dataclass(frozen=True)
class Overrides:
    by_student: dict[str, dict[str, Override]]
    """By id, and then by exercise, `quiz` or `total`."""
    idle: list[str]
    """A sentence on each row that has no effect in this run."""


def read_overrides(
    path: Path, students: Sequence[Student], former_ids: Collection[str], maxima: Mapping[str, float | None]
) -> Overrides:
    """`maxima` has all that a row may name, with None for what this run does not grade."""
    overrides = Overrides({}, [])
    if not path.exists():
        return overrides
    file = read_csv(path, lambda titles, _: "mark" in titles and ("id" in titles or "student" in titles))
    if file is None:
        if decode(path.read_bytes()).strip():
            raise InputError(f"{path} has no header. Make its first line: {BLANK_FILE.strip()}")
        return overrides
    ids, names, exercises, marks = map(file.column, ("id", "student", "exercise", "mark"))
    for row in file.rows:
        if row[0].startswith("#"):
            continue
        typed, what = row[ids] or row[names], _marked_thing(file, row, row[exercises], maxima)
        found = students_called(typed, students)
        if (most := maxima[what]) is None:
            overrides.idle.append(f"Line {row.line} of {path.name} is for {what}, which is not graded in this run.")
        elif not found and comparable(typed) in map(comparable, former_ids):
            overrides.idle.append(f"Line {row.line} of {path.name} is for {typed}, who is not in this download.")
        elif len(found) != 1:
            raise file.fault(row, no_one_student(typed, found, students))
        else:
            override = Override(_mark_in(file, row, row[marks], most), _reason_in(file, row))
            if overrides.by_student.setdefault(found[0].id, {}).setdefault(what, override).mark != override.mark:
                raise file.fault(row, f"an earlier line gives {typed} another mark for {what}. Remove one.")
    return overrides


def students_called(typed: str, students: Sequence[Student]) -> list[Student]:
    """By id, or failing that by name."""
    return (
        [each for each in students if each.id == typed]
        or [each for each in students if comparable(typed) == comparable(each.id)]
        or [each for each in students if comparable(typed) in (comparable(each.name), each.key)]
    )


def no_one_student(typed: str, found: Sequence[Student], students: Sequence[Student]) -> str:
    if found:
        return f"{typed} could be {listed([each.label for each in found[:5]])}. Give the id."
    near = suggestion(typed, [each.id for each in students])
    return f"no student in the download has the id {typed or '(blank)'}.{near} grades.csv lists the ids."


def _marked_thing(file: CsvFile, row: CsvRow, typed: str, known: Collection[str]) -> str:
    if not typed and file.column("exercise") is None:
        return TOTAL
    name = {simplified(name): name for name in known}.get(simplified(typed.removesuffix(".py")))
    if name is None:
        advice = suggestion(typed, known) or f" Name an exercise, or write {TOTAL}."
        raise file.fault(row, f"there is no exercise called {typed or '(blank)'}.{advice}")
    return name


def _mark_in(file: CsvFile, row: CsvRow, typed: str, most: float) -> float:
    points, slash, out_of = (part.strip() for part in typed.partition("/"))
    mark = number_in(points)
    if mark is None or mark > most + 1e-9 or (slash and number_in(out_of) != most):
        raise file.fault(
            row, f"the mark {typed or '(blank)'} is not a number from 0 to {as_mark(most)}. Give it in points."
        )
    return float(mark)


def _reason_in(file: CsvFile, row: CsvRow) -> str:
    """A reason in the last column may hold the separator, as people type it."""
    column, marks = file.column("reason"), file.column("mark")
    assert marks is not None
    width = max(place for place, title in enumerate(file.header.texts) if title) + 1
    spills = any(row.texts[width:]) or column == marks + 1
    if file.separator == "," and spills and re.fullmatch(r"\d+", row[marks + 1]):
        typed = f"{row[marks]},{row[marks + 1]}"
        raise file.fault(row, f"{typed} may be one mark or two cells. Write a decimal with a point.")
    if any(row.texts[width:]) and column != width - 1:
        raise file.fault(row, "it has more cells than the header. Put a text that holds a separator in quotes.")
    parts = row.texts[column:] if column == width - 1 else [row[column]]
    reason = f"{file.separator} ".join(filter(None, parts))
    return " ".join(reason.encode(errors="replace").decode().split())


@dataclass(frozen=True)
class QuestionMarks:
    id: str
    title: str
    share: float | None
    """What the latest attempt earned, from 0 to 1. None if there was no attempt."""
    right_at_first: bool = False
    misconceptions: tuple[str, ...] = ()
    """Those of the first attempt."""
    typed: tuple[str, ...] = ()
    feedback: tuple[str, ...] = ()


@dataclass(frozen=True)
class QuizMarks:
    weight: float
    questions: tuple[QuestionMarks, ...]
    problem: str = ""
    """Why the answers could not be marked."""

    @property
    def score(self) -> float:
        return round(self.weight * sum(each.share or 0 for each in self.questions) / len(self.questions), PLACES)


@dataclass(frozen=True)
class Hold:
    """Why a mark is not given yet."""

    reason: str
    package: str = ""
    doubt: Doubt | None = None


@dataclass(frozen=True)
class Marks:
    student: Student
    result: Result
    quiz: QuizMarks | None
    overrides: dict[str, Override]
    released: Collection[str]
    unreadable: str
    handed_in: bool
    notes: list[str]
    warnings: list[str]

    @cached_property
    def _earned(self) -> Scores:
        """By exercise, and `quiz`: before holds and overrides."""
        scores: Scores = {each.name: each.score for each in self.result.exercises}
        return scores | ({QUIZ: self.quiz.score} if self.quiz else {})

    @cached_property
    def holds(self) -> dict[str, Hold]:
        """An override settles a hold."""
        holds = {each.name: self._hold_on(each) for each in self.result.exercises}
        if self.quiz and self.quiz.score < self.quiz.weight and (reason := self.quiz.problem or self.unreadable):
            holds[QUIZ] = Hold(reason)
        return {name: hold for name, hold in holds.items() if hold and not self.overrides.keys() & {name, TOTAL}}

    def _hold_on(self, exercise: ExerciseResult) -> Hold | None:
        problem = exercise.problem
        if exercise.score is None:
            return Hold(problem.message if problem else "The grader failed.")
        if problem and problem.package and problem.package not in self.released:
            return Hold(f"The module {problem.package} is not installed, or does not load.", problem.package)
        if problem and problem.doubt and problem.doubt not in self.released:
            return Hold(DOUBTS[problem.doubt], doubt=problem.doubt)
        return Hold(self.unreadable) if self.unreadable else None

    @cached_property
    def scores(self) -> Scores:
        """The marks that count."""
        given = {name: each.mark for name, each in self.overrides.items()}
        return {name: None if name in self.holds else given.get(name, score) for name, score in self._earned.items()}

    @cached_property
    def total(self) -> float | None:
        if TOTAL in self.overrides:
            return self.overrides[TOTAL].mark
        return None if self.holds else round(sum(score or 0.0 for score in self.scores.values()), 2 * PLACES)

    @property
    def max_score(self) -> float:
        return self.result.max_score + (self.quiz.weight if self.quiz else 0)
