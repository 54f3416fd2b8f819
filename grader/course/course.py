"""An open course: its index and its decks, dealt when first needed and then kept on disk."""

import hashlib
import os
import re
import stat
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

from grader.common.errors import CourseError, InputError, UnknownName, suggestion
from grader.common.files import cache_folder, write_atomically
from grader.course.dealer import Dealer
from grader.course.deck import Deck, deck_from_text
from grader.course.index import (
    EVERYTHING,
    INDEX_FILE,
    Exercise,
    Index,
    exercise_from_json,
    index_from_text,
    index_to_text,
)
from grader.course.location import PACKAGE

DEFAULT_SEED = 0
NO_PART_OF_DECKS = ("__pycache__", "labs")

Stored = TypeVar("Stored")


class Course:
    """Close it, or use it in a `with`.

    A course with no solutions/ is a student edition: its index and decks lie ready in decks/.
    """

    def __init__(self, folder: Path, store: Path | None = None, as_of: str = "") -> None:
        """`store` keeps the decks in place of the user's cache; failing to write there is then an error.

        `as_of` is an earlier fingerprint, whose index and decks are then read in place of today's.
        """
        self.folder = folder
        self.solutions = folder / "solutions"
        self.has_source = self.solutions.is_dir() or not (folder / "decks").is_dir()
        self.fingerprint = as_of or fingerprint(self.solutions if self.has_source else folder / "decks")
        self.store = store
        self.stores = store or cache_folder()
        self.deck_folder = self.stores / self.fingerprint if self.has_source else folder / "decks"
        self.dealer = Dealer(folder)
        self.decks: dict[tuple[str, int], Deck | CourseError] = {}
        self.lock = threading.Lock()
        try:
            self.index = self.fetch(INDEX_FILE, index_from_text, self.make_index)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Course":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.dealer.close()

    def deck(self, exercise: str, seed: int) -> Deck:
        """Raises CourseError if the exercise's reference or checks are broken. Any thread may ask."""
        with self.lock:
            if (exercise, seed) not in self.decks:
                deal = partial(self.dealer.ask, "deck", exercise, [group.name for group in self.index.groups], seed)
                try:
                    self.decks[exercise, seed] = self.fetch(deck_file(exercise, seed), deck_from_text, deal)
                except CourseError as error:
                    self.decks[exercise, seed] = error
        if isinstance(deck := self.decks[exercise, seed], CourseError):
            raise CourseError(str(deck))
        return deck

    def solve(self, exercise: str, inputs: Sequence[Sequence[Any]]) -> list[tuple[str | None, Any]]:
        """The group of each input and the reference's answer; both None where the task rules it out."""
        return [(group, answer) for group, answer in self.dealer.ask("solve", exercise, inputs)]

    def make_index(self) -> str:
        self.dealer.start()  # It loads its libraries while we load those that read the outline.
        from grader.course.outline import read_outline

        outline = read_outline(self.solutions / "course.yaml")
        names = [name for track in outline.tracks.values() for name in track]
        described = self.dealer.ask("describe", names, [group.name for group in outline.groups], outline.tolerance)
        exercises = {each["name"]: exercise_from_json(each) for each in described}
        return index_to_text(Index(outline.title, outline.groups, outline.tracks, outline.forbidden, exercises))

    def fetch(self, name: str, parse: Callable[[str], Stored], make: Callable[[], str]) -> Stored:
        """Read a stored file, or make it and store it."""
        path = self.deck_folder / name
        try:
            return parse(path.read_text(encoding="utf-8"))
        except (OSError, ValueError, LookupError, TypeError) as error:
            if not self.has_source:
                raise CourseError(f"{path} cannot be read: {error}. Install the course again.") from error
        text = make()
        parsed = parse(text)
        # What broke may be mended outside the course, as by installing a package, so it is not kept.
        if not (isinstance(parsed, Index) and any(each.broken for each in parsed.exercises.values())):
            with suppress(*([] if self.store else [OSError])):
                self.stores.mkdir(parents=True, exist_ok=True)
                self.deck_folder.mkdir(stat.S_IRWXU, exist_ok=True)
                write_atomically(path, text)
        return parsed

    def choose_seed(self, asked: int | None) -> int:
        if asked is not None and not self.has_source:
            raise InputError("--seed is not available in the student edition, which has one set of practice cases.")
        return DEFAULT_SEED if asked is None else asked

    def resolve(self, words: Iterable[str]) -> list[str]:
        """The exercises that these names, tracks or paths stand for, each once."""
        exercises = list(self.index.exercises)
        known = {EVERYTHING: exercises, **self.index.tracks, **{name: [name] for name in exercises}}
        by_spelling = {simplified(name): names for name, names in known.items()}
        chosen: list[str] = []
        for word in words:
            name = PureWindowsPath(word).name.lower().removesuffix(".py")
            if (names := known.get(name) or by_spelling.get(simplified(name))) is None:
                raise UnknownName(
                    f"There is no exercise called {word}.{suggestion(name, known)} `grade list` shows them all."
                )
            chosen += names
        return list(dict.fromkeys(chosen))

    def exercise(self, word: str) -> Exercise:
        """The one exercise that the word stands for."""
        names = self.resolve([word])
        if len(names) != 1:
            raise InputError(f"{word} is a track. Name one exercise; `grade list` shows them all.")
        if broken := self.index.exercises[names[0]].broken:
            raise CourseError(broken)
        return self.index.exercises[names[0]]


def secrets_of(folder: Path, store: Path | None = None) -> list[Path]:
    """What a worker must not read when it is graded on the course in this folder."""
    solutions = folder / "solutions"
    places = [solutions, solutions / "checks", folder / "decks", cache_folder()]
    return [*places, store] if store else places


def deck_file(exercise: str, seed: int) -> str:
    return f"{exercise}-{seed}.deck"


def simplified(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def fingerprint(folder: Path) -> str:
    """Changes with any file that a deck may depend on: those in the folder, and the code that deals."""
    digest = hashlib.sha256()
    for root, paths in ((folder, files_under(folder)), (PACKAGE, dealing_code())):
        for path in sorted(paths):
            content = path.read_bytes()
            digest.update(f"{path.relative_to(root).as_posix()} {len(content)} ".encode() + content)
    return digest.hexdigest()[:16]


def files_under(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if name not in NO_PART_OF_DECKS and not name.startswith(".")]
        yield from filter(Path.is_file, (Path(parent, name) for name in names if not name.startswith(".")))


def dealing_code() -> list[Path]:
    others = ("checks.py", "course/outline.py", "running/worker/arguments.py", "running/worker/plain.py")
    return [*(PACKAGE / "dealing").glob("*.py"), *(PACKAGE / each for each in others)]
