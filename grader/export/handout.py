"""The student edition: a wheel with no source of references or checks, and a notebook that goes with it."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.common.console import wrapped
from grader.common.errors import InputError
from grader.common.files import write_atomically
from grader.common.ipynb import Cell, notebook_text
from grader.common.text import counted, inert, listed
from grader.course.course import DEFAULT_SEED, Course
from grader.course.index import Exercise, Index
from grader.export.packing import STEM, TAG, build_wheel, deck_files, files_in
from grader.quizzing.bank import Bank, load_bank

NOTEBOOK = "exercises.ipynb"
EARLIER_WHEELS = f"{STEM}-*.post*-{TAG}.whl"
QUESTION_SUFFIXES = (".yaml", ".yml")

OPENING = """\
Each exercise is one function. Fill it in, run its cell, and then run the `check` below it, which tries hundreds of \
inputs and names your mistake. If you are stuck, run `hint()` in a new cell. A function can call any other that you \
have written here; keep the names and parameters as they are.

First put `{wheel}` in the same folder as this notebook, and run the next two cells. \
In Colab, upload it in the Files pane; do so again whenever the runtime has been reset."""

QUIZ = """\
## Quiz

Type each answer in the box that appears. Run the cell again for more questions, or name a topic, as in \
`quiz("{example}")`. The topics are {topics}.

Your answers are kept in the cell's output, so do not clear it."""

CLOSING = """\
## Handing in

Only the cells that are in the notebook are marked, so do not delete one that a function needs. \
The next cell shows where you stand. Then save the notebook with its outputs, and hand in the `.ipynb` file."""


@dataclass(frozen=True)
class Handout:
    wheel: Path
    notebook: Path
    exercises: int
    questions: int


def write_handout(course: Course, folder: Path, *, replace: bool) -> Handout:
    """Nothing is written unless all of the course can be handed out."""
    questions = _question_files(course)
    bank = _bank_of(course, questions)
    decks = deck_files(course, list(course.index.exercises), DEFAULT_SEED)
    wheel = build_wheel(decks | questions | _lab_files(course))
    notebook = notebook_text(_handout_cells(course.index, bank, wheel.name)).encode()
    _write_together({folder / wheel.name: wheel.content, folder / NOTEBOOK: notebook}, folder, replace)
    counts = len(course.index.exercises), len(bank.questions) if bank else 0
    return Handout(folder / wheel.name, folder / NOTEBOOK, *counts)


def _question_files(course: Course) -> dict[str, bytes]:
    """Only what the bank reads. Drafts in a folder below, and an instructor's notes, are left out."""
    files = files_in(course.folder / "questions", "questions").items()
    return {path: text for path, text in files if path.count("/") == 1 and path.lower().endswith(QUESTION_SUFFIXES)}


def _bank_of(course: Course, questions: dict[str, bytes]) -> Bank | None:
    has_topics = any(not Path(path).name.startswith("_") for path in questions)
    return load_bank(course.folder / "questions") if has_topics else None


def _lab_files(course: Course) -> dict[str, bytes]:
    return files_in((course.solutions if course.has_source else course.folder) / "labs", "labs")


def _write_together(files: dict[Path, bytes], folder: Path, replace: bool) -> None:
    """The notebook names its wheel, so an earlier pair is replaced as a whole. It may have been edited."""
    present = dict.fromkeys(path for path in (*files, *sorted(folder.glob(EARLIER_WHEELS))) if path.exists())
    different = [path for path in present if path.read_bytes() != files.get(path)]
    if different and not replace:
        raise InputError(
            f"{folder} holds another handout: {listed([path.name for path in different])}. "
            "Add --force to replace it, or name another folder."
        )
    for path, content in files.items():
        write_atomically(path, content)
    for path in different:
        if path not in files:
            path.unlink()


def render_handout(handout: Handout) -> str:
    contents = f"{counted(handout.exercises, 'exercise')} and {counted(handout.questions, 'question')}"
    blocks = [
        f"Wrote the student edition, with {contents}:",
        inert(f"  {handout.wheel}\n  {handout.notebook}"),
        wrapped("Give students both files, under these names. They open the notebook, or run:"),
        f"  python -m pip install {handout.wheel.name}\n  grade init metrics",
    ]
    return "\n\n".join(blocks)


def _handout_cells(index: Index, bank: Bank | None, wheel: str) -> Iterator[Cell]:
    yield "markdown", f"# {_escaped(index.title)}\n\n{OPENING.format(wheel=wheel)}"
    yield "code", f"%pip install --quiet ./{wheel}"
    yield "code", f"from grader import check, hint{', quiz' if bank else ''}"
    placed: set[str] = set()
    for track, names in index.tracks.items():
        if fresh := [name for name in dict.fromkeys(names) if name not in placed]:
            yield "markdown", f"## {_escaped(track.capitalize())}"
        for name in fresh:
            yield from _exercise_cells(index.exercises[name], index)
        placed.update(fresh)
    if bank:
        topics = ", ".join(f"`{name}`" for name in bank.topics)
        yield "markdown", QUIZ.format(example=next(iter(bank.topics)), topics=topics)
        yield "code", "quiz()"
    yield "markdown", CLOSING
    yield "code", 'check("all")'


def _exercise_cells(exercise: Exercise, index: Index) -> Iterator[Cell]:
    paragraphs = (_as_markdown(each) for each in exercise.idea.split("\n\n") if each)
    yield "markdown", "\n\n".join([f"### `{exercise.name}`", *paragraphs])
    # In a notebook the other exercises are no modules, so a task's advice to import one would fail.
    advice = rf"`from ({'|'.join(index.exercises)}) import \1`"
    yield "code", re.sub(advice, r"just call `\1`", exercise.stub).rstrip()
    yield "code", f"check({exercise.name})"


def _as_markdown(paragraph: str) -> str:
    """As in a terminal, an indented paragraph is a table or a formula."""
    return f"```text\n{textwrap.dedent(paragraph)}\n```" if paragraph.startswith(" ") else _escaped(paragraph)


def _escaped(prose: str) -> str:
    """Plain text that Markdown leaves as it is. What stands in backticks is meant as code."""
    pieces = re.split(r"(`[^`]*`)", " ".join(prose.split()))
    pieces[::2] = [re.sub(r"([\\*_\[\]$#~])", r"\\\1", each).replace("<", "&lt;") for each in pieces[::2]]
    return "".join(pieces)
