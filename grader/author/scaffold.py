"""`grade author new`: an exercise's three files and its line in the course, which may be new too."""

import keyword
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from grader.author import templates
from grader.author.listing import with_exercise
from grader.author.place import OUTLINE, files_of, is_installed
from grader.common.errors import InputError
from grader.common.files import write_atomically
from grader.common.text import encoding_of, inert
from grader.common.yamlfile import text_of
from grader.course.course import simplified
from grader.course.outline import RESERVED, read_outline
from grader.dealing.stub import describe_reference

FIRST_TRACK = "lesson"
FIRST_GROUPS = ("ordinary", "edges")  # As the template of course.yaml has them.
NAME = re.compile(r"[a-z][a-z0-9_]{0,59}")
TRACK = re.compile(r"[a-z][a-z0-9_-]{0,59}")
# A student's file of such a name would be imported in the library's place, or would hide what the stub uses.
TAKEN_BY_PYTHON = {*sys.stdlib_module_names, "numpy", "pandas", "exercises", "solutions", "grader", "np", "float"}


def add_exercise(course: Path, name: str, track: str | None) -> list[Path]:
    """Returns the files that were written. Nothing is written unless all can be, and no code is replaced."""
    require_editable(course)
    outline = course / OUTLINE
    if outline.exists():
        read = read_outline(outline)
        saved, tracks, groups = outline.read_bytes(), read.tracks, tuple(group.name for group in read.groups)
    else:
        saved, tracks, groups = templates.outline_text(inert(course.name)).encode(), {}, FIRST_GROUPS
    track = track or next(reversed(tracks), FIRST_TRACK)
    exercises = [each for names in tracks.values() for each in names]
    if track not in tracks:
        require_free(track, "a track", TRACK, [*tracks, *exercises])
    require_free(name, "an exercise", NAME, [*tracks, track, *exercises])
    if keyword.iskeyword(name) or name in TAKEN_BY_PYTHON:
        raise InputError(f"{name} cannot name an exercise, because Python has a use for it. Choose another name.")
    paths = reference, checks, stub = [course / file for file in files_of(name)]
    for path in filter(Path.exists, paths):
        raise InputError(f"{path} is already there. Choose another name, or move that file away.")
    listing = with_exercise(text_of(outline) if outline.exists() else saved.decode(), track, name)
    if listing is None:
        raise InputError(f"{outline}: {name} cannot be added to `tracks` as it is written. Put each name on a line.")

    try:
        write_atomically(reference, templates.reference_text(name))
        write_atomically(checks, templates.checks_text(name, groups))
        write_atomically(stub, describe_reference(reference, name)["stub"])
        write_atomically(outline, saved_like(saved, listing))
    except BaseException:
        for path in filter(Path.is_file, paths):
            path.unlink()
        raise
    return [*paths, outline]


def require_editable(course: Path) -> None:
    start = "Start a course of your own with: grade author new NAME --course DIR"
    if is_installed(course):
        raise InputError(f"There is no {OUTLINE} here or above, and the installed course is not for editing. {start}")
    if (course / "decks").is_dir() and not (course / OUTLINE).exists():
        raise InputError(f"{course} is a student edition, which has no solutions to add to. {start}")


def require_free(name: str, what: str, form: re.Pattern[str], taken: Iterable[str]) -> None:
    """Learners may type a name in any case and without its underscores, so names must differ in more."""
    if not form.fullmatch(name):
        raise InputError(f"{name} cannot name {what}. Use lower-case letters, digits and _, as in my_name_2.")
    for other in (*RESERVED, *taken):
        if simplified(other) == simplified(name):
            raise InputError(f"{name} cannot name {what}, because {other} is taken. Choose another name.")


def saved_like(original: bytes, text: str) -> bytes:
    """In the encoding and with the line ends that the file had."""
    encoding = encoding_of(original)
    before = original.decode(encoding, errors="replace")
    mark = "\ufeff" if before.startswith("\ufeff") else ""
    ending = "\r\n" if "\r\n" in before else "\n"
    return (mark + text.replace("\n", ending)).encode(encoding)
