"""The zip of feedback that Canvas or Moodle takes back in one upload."""

import re

import click

from grader.classroom.marking.marks import Marks
from grader.classroom.publishing.feedback import render_feedback
from grader.common.archive import zipped
from grader.common.ipynb import notebook_text
from grader.handins.assembling import HandIn
from grader.handins.filenames import is_zip, tame
from grader.handins.items import Upload

RETURNED_TO = ("Canvas", "Moodle")
PAGE = "feedback.html"


def returned_files(platform: str, marks: Marks, hand_in: HandIn, page: str) -> dict[str, bytes]:
    student = marks.student
    if platform == "Moodle" and student.prefix:
        folder, slash, _ = student.prefix.partition("/")
        return {tame(folder) + slash + PAGE: page.encode()}
    return canvas_files(marks, hand_in, page) if platform == "Canvas" else {}


def canvas_files(marks: Marks, hand_in: HandIn, page: str) -> dict[str, bytes]:
    """Canvas knows a file by the ids in its name and keeps its extension, so each comes back as its own kind."""
    uploads = [each for each in marks.student.uploads if each.order and each.item.kind == "file"]
    homes = {name: source.upload for name, source in hand_in.origins.items() if name in marks.scores}
    used = [each for each in uploads if each in homes.values()] or [each for each in uploads if can_carry(each)][-1:]
    files = {}
    for upload in used:
        if is_zip(upload.path):
            files[tame(upload.item.name)] = zipped({PAGE: page.encode()})
            continue
        # An exercise that is in no file is told of in the first.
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
        files[tame(upload.item.name)] = content.encode()
    return files


def can_carry(upload: Upload) -> bool:
    return upload.path.lower().endswith((".py", ".ipynb", ".zip", ".txt"))
