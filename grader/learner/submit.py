"""Packing a learner's work into one zip.

The zip is laid out like a workspace, with the file of grader/quizzing/answers.py beside exercises/.
"""

import io
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path

from grader.common.archive import zipped
from grader.common.console import warn
from grader.common.errors import InputError
from grader.common.files import write_atomically
from grader.handins.assembling import Assembler
from grader.handins.items import Upload, zip_item
from grader.handins.unpacking import open_work
from grader.handins.workspace import WorkspaceReader, is_in_exercises
from grader.judging.result import Result
from grader.learner.desk import Desk
from grader.learner.workspace import state_folder
from grader.quizzing.answers import ANSWERS_FILE, answers_json, as_answer
from grader.quizzing.history import History
from grader.running.limits import MEGABYTE
from grader.running.program import Submission

DEFAULT_NAME = "submission.zip"


@dataclass(frozen=True)
class Receipt:
    path: Path
    files: list[str]
    result: Result
    """Of the code in the zip, on the practice cases."""
    verdicts: dict[str, str]
    """On the latest attempt at each question that was answered."""


def submit(desk: Desk, chosen: Path | None) -> Receipt:
    """Write the zip, having graded it as a class would."""
    path = destination(desk.workspace.root, chosen)
    files = code_files(desk)
    attempts = History(state_folder(desk.workspace), warn).attempts()
    files[ANSWERS_FILE] = json.dumps(answers_json(map(as_answer, attempts)), indent=1).encode()
    content = zipped(files)
    result = desk.judge(submission_in(content, desk), list(desk.course.index.exercises))
    desk.progress.save()
    write_atomically(path, content)
    return Receipt(path, sorted(files), result, {each.question: each.verdict for each in attempts})


def destination(root: Path, chosen: Path | None) -> Path:
    if chosen is None:
        return root / DEFAULT_NAME
    if chosen.is_dir():
        return chosen / DEFAULT_NAME
    if chosen.suffix.lower() != ".zip":
        raise InputError(f"{chosen} does not end in .zip. Give --out a name such as {DEFAULT_NAME}.")
    return chosen


def code_files(desk: Desk) -> dict[str, bytes]:
    """The exercises and what they import or open, as saved. The learner's other files are nobody's business."""
    root, limits = desk.workspace.root, desk.runner.limits
    reader = WorkspaceReader(root, limits)
    hand_in = reader.read(desk.course.index.exercises)
    if not hand_in.submission:
        raise InputError("exercises/ holds none of the course's exercises. `grade init` writes their stubs.")
    sources = reader.work.sources
    modules = [each for path, each in sources.items() if is_in_exercises(path) and not each.is_notebook]
    used = {each.path: each for each in (*modules, *hand_in.origins.values(), *hand_in.helpers)}
    for path, source in used.items():
        if len(source.text) > limits.source_mb * MEGABYTE:
            raise InputError(f"{path} is larger than {limits.source_mb:g} MB. Take pasted data or output out of it.")
    # A module that a notebook writes with %%writefile may not be on the disk.
    files = {path: source.text.encode() for path, source in used.items() if not (root / path).is_file()}
    return files | {path: (root / path).read_bytes() for path in (*used, *hand_in.data_files) if path not in files}


def submission_in(content: bytes, desk: Desk) -> Submission:
    exercises, limits = list(desk.course.index.exercises), desk.runner.limits
    upload = Upload("", zip_item("", zipfile.ZipFile(io.BytesIO(content))))
    with open_work([upload], limits) as work:
        return Assembler(exercises, (), limits).assemble(work, exercises).submission
