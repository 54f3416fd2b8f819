"""What both the student edition and the autograder carry: the running engine, and a course's decks."""

import re
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from grader.common.errors import CourseError
from grader.common.files import DISTRIBUTION
from grader.common.progress import counted_progress
from grader.course.course import Course, deck_file
from grader.course.deck import deck_to_text
from grader.course.index import INDEX_FILE, index_to_text
from grader.course.location import PACKAGE

BUNDLED = "grader/bundled"
LICENCE_FILE = "LICENSE"
LITTER = re.compile(r"^[.#]|^__pycache__$|\.(pyc|orig|rej|bak|swp)$|~$")


def engine_files() -> dict[str, bytes]:
    """This package, as installed or checked out, without the course that a wheel carries inside it."""
    files = files_in(PACKAGE, "grader").items()
    return {path: content for path, content in files if not path.startswith(f"{BUNDLED}/")}


def engine_requirements() -> list[str]:
    """Without the extras for developers."""
    return [each for each in own_distribution().requires or () if "extra ==" not in each]


def licence() -> bytes:
    """Every copy of the engine must carry it."""
    text = own_distribution().read_text(f"licenses/{LICENCE_FILE}")
    if text is None:
        raise CourseError(f"This installation of {DISTRIBUTION} lacks its licence. Install it again with pip.")
    return text.encode()


def deck_files(course: Course, names: Sequence[str], seed: int) -> dict[str, bytes]:
    """The decks/ of a course that has no solutions/. Raises CourseError if any exercise is broken."""
    for exercise in course.index.exercises.values():
        if exercise.broken:
            raise CourseError(exercise.broken)
    files = {f"decks/{INDEX_FILE}": index_to_text(course.index).encode()}
    with counted_progress("Dealing cases", len(names)) as advance:
        for name in names:
            files[f"decks/{deck_file(name, seed)}"] = deck_to_text(course.deck(name, seed)).encode()
            advance()
    return files


def files_in(folder: Path, prefix: str) -> dict[str, bytes]:
    """By their paths under the prefix, without what editors and Python leave. None if there is no such folder."""
    return {f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in walk(folder)}


def walk(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if not LITTER.search(path.name):
            yield from [path] if path.is_file() else walk(path)


def own_distribution() -> metadata.Distribution:
    try:
        return metadata.distribution(DISTRIBUTION)
    except metadata.PackageNotFoundError:
        raise CourseError(f"{DISTRIBUTION} is not installed. In its checkout, run: pip install -e .") from None
