"""Finding the students in a download from Canvas, Moodle, Gradescope or Blackboard, or in a plain folder.

Each platform has a reader, which takes the items at the top of a download. It returns the students, and the items
that it did not recognise.
"""

import re
import zipfile
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import Any

from grader.common.errors import InputError
from grader.common.text import counted, decode
from grader.handins.files import (
    CODE_SUFFIX,
    DAMAGE,
    Item,
    Upload,
    contents,
    disk_item,
    file_key,
    is_code,
    is_zip,
    named_for,
    zip_item,
)

LONGEST_RECEIPT = 4096
LARGEST_METADATA = 256 << 20  # Gradescope puts every earlier result in it.

CANVAS_FILE = r"_(?:(?P<order>[1-9]\d{0,19})_(?P<file>.+)|(?:text|link)\.html)"
CANVAS_NAMES = (
    re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]+){CANVAS_FILE}", re.DOTALL),
    re.compile(rf"(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*){CANVAS_FILE}", re.DOTALL),
)
MOODLE_NAME = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.DOTALL)
BLACKBOARD_NAME = re.compile(r"(?P<who>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)", re.DOTALL)
BLACKBOARD_RECEIPT = re.compile(r"[^:\n]+:\s*(?P<name>.*?)\s*\((?P<user>[^()\n]+)\)\s*$", re.MULTILINE)
GRADESCOPE_NAME = re.compile(r"submission_(\d+)")
GRADESCOPE_METADATA = "submission_metadata.yml"

PLAIN = "plain"

# Any other loose file is taken for a student's, so that whoever hands in a PDF still has a row.
NOT_WORK_SUFFIXES = ("", ".csv", ".tsv", ".xlsx", ".md", ".txt", ".yml", ".yaml", ".json", ".toml", ".log")


@dataclass
class Student:
    name: str
    id: str
    uploads: list[Upload] = field(default_factory=list)
    late: bool = False
    notes: list[str] = field(default_factory=list)
    prefix: str = ""
    """What Moodle put before their files' names."""
    key: str = ""
    """The name of their files in the output folder."""

    @property
    def label(self) -> str:
        return self.name if self.name == self.id else f"{self.name} ({self.id})"


Recognised = tuple[list[Student], list[Item]]


def _canvas(items: list[Item]) -> Recognised:
    students: dict[str, Student] = {}
    others = []
    for item in items:
        match = next(filter(None, (pattern.fullmatch(item.name) for pattern in CANVAS_NAMES)), None)
        if not match:
            others.append(item)
            continue
        student = students.setdefault(match["id"], Student(match["name"] or match["id"], match["id"]))
        if student.name not in (match["name"], match["id"]):
            return [], items  # The number is a year or the like: Canvas gives no two people one id.
        student.late |= bool(match["late"])
        student.uploads.append(Upload(match["file"] or item.name.rpartition("_")[2], item, int(match["order"] or 0)))
    return list(students.values()), others


def _moodle(items: list[Item]) -> Recognised:
    students: dict[str, Student] = {}
    others = []
    for item in items:
        if not (match := MOODLE_NAME.fullmatch(item.name)):
            others.append(item)
            continue
        student = students.setdefault(match["id"], Student(match["name"], match["id"]))
        student.uploads.append(Upload(match["file"], item))
        if not student.prefix or "_assignsubmission_file" in item.name:
            student.prefix = item.name.removesuffix(match["file"]) + ("" if match["file"] else "/")
    return list(students.values()), others


def _blackboard(items: list[Item]) -> Recognised:
    attempts: dict[str, dict[str, list[tuple[str | None, Item]]]] = {}
    others = []
    for item in items:
        if match := BLACKBOARD_NAME.fullmatch(item.name):
            attempts.setdefault(match["who"], {}).setdefault(match["time"], []).append((match["file"], item))
        else:
            others.append(item)
    # Both the assignment's title and a user name may hold underscores; only the title is common to all.
    words = zip(*(who.split("_")[:-1] for who in attempts), strict=False)
    title = "".join(f"{alike[0]}_" for alike in takewhile(lambda column: len(set(column)) == 1, words))
    students = []
    for who, by_time in attempts.items():
        last = by_time[max(by_time)]
        student = Student(user := who.removeprefix(title), user, [Upload(path, item) for path, item in last if path])
        for receipt in (item for path, item in last if not path):
            with suppress(*DAMAGE):
                named = BLACKBOARD_RECEIPT.match(decode(receipt.read(LONGEST_RECEIPT)))
                if named and who.endswith(f"_{named['user']}"):
                    student.name, student.id = named["name"], named["user"]
        if len(by_time) > 1:
            student.notes.append(f"Of {counted(len(by_time), 'attempt')}, the last ({max(by_time)}) counts.")
        students.append(student)
    return students, others


def _gradescope(items: list[Item]) -> Recognised:
    folders = [item for item in items if item.kind == "folder" and GRADESCOPE_NAME.fullmatch(item.name)]
    metadata = next((item for item in items if item.name == GRADESCOPE_METADATA), None)
    if not (folders and metadata):
        return [], items
    details = _read_metadata(metadata)
    students: dict[tuple[str, str, str], Student] = {}
    for folder in sorted(folders, key=lambda each: (details.get(each.name, ("",))[0], len(each.name), each.name)):
        people = details.get(folder.name, ("", []))[1] or [{}]
        for person in people:
            name = person.get(":name") or folder.name
            identifier = person.get(":sid") or person.get(":email") or folder.name.removeprefix("submission_")
            student = Student(name, identifier, [Upload("", folder)])
            if (who := (name, identifier, person.get(":email", ""))) in students:
                student.notes.append(f"Of several attempts, the last ({folder.name}) counts.")
            if len(people) > 1:
                student.notes.append(f"Handed in by a group of {len(people)}.")
            students[who] = student
    return list(students.values()), [item for item in items if item is not metadata and item not in folders]


def _read_metadata(metadata: Item) -> dict[str, tuple[str, list[dict[str, str]]]]:
    """When each submission was made, and by whom. Every value is read as text, so that an id keeps its zeros."""
    import yaml

    def person(fields: dict[str, Any]) -> dict[str, str]:
        return {key: text for key, text in fields.items() if isinstance(text, str) and text not in ("~", "null")}

    try:
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        entries = yaml.load(decode(metadata.read(LARGEST_METADATA)), loader)
        return {
            name: (str(entry.get(":created_at", "")), [person(each) for each in entry.get(":submitters") or ()])
            for name, entry in entries.items()
        }
    except (yaml.YAMLError, AttributeError, *DAMAGE) as error:
        raise InputError(
            f"{GRADESCOPE_METADATA} cannot be read, so the students are unknown. Export the submissions again."
        ) from error


# Canvas comes last, because its names are the least distinctive.
PLATFORMS: dict[str, Callable[[list[Item]], Recognised]] = {
    "Gradescope": _gradescope,
    "Moodle": _moodle,
    "Blackboard": _blackboard,
    "Canvas": _canvas,
}


@dataclass(frozen=True)
class Download:
    platform: str
    students: list[Student]
    """In the order of their names."""
    unused: list[str]
    """Files that belong to nobody."""


@contextmanager
def open_download(path: Path, exercises: Collection[str], out: Path) -> Iterator[Download]:
    """The students' files can be read for as long as this is open. The folder `out` is never a student."""
    with ExitStack() as stack:
        root = disk_item(path.resolve(), path.stat())
        if root.kind == "file" and is_code(root.name):
            root = Item(root.name, "folder", members={root.name: root})
        elif root.kind != "folder":
            file = stack.enter_context(path.open("rb"))
            try:
                root = zip_item(path.stem, stack.enter_context(zipfile.ZipFile(file)))
            except DAMAGE as error:
                raise InputError(
                    f"{path} is not a zip, or it is damaged or incomplete. Download it again, or give a folder."
                ) from error
        download = _recognise(root, exercises, out.resolve())
        if not download.students:
            raise InputError(
                f"{path} holds no student's work. Give a platform's download, "
                "or a folder with a folder, a zip, a .py or a notebook for each student."
            )
        yield download


def _recognise(folder: Item, exercises: Collection[str], out: Path) -> Download:
    items = [item for item in contents(folder) if not _is_ours(item, out)]
    for platform, reader in PLATFORMS.items():
        students, others = reader(items)
        if students and (platform != "Canvas" or len(_plain(others)[0]) <= len(items) - len(others)):
            added, unused = _plain(others)
            for student in added:
                student.notes.append(f"Not named as {platform} names a submission, so known by its own name.")
            return _listed_download(platform, students + added, unused)
    if _is_one_students(items, exercises):
        return _listed_download(PLAIN, [Student(folder.name, folder.name, [Upload("", folder)])], [])
    students, unused = _plain(items)
    if len(students) == 1 and (only := students[0].uploads[0].item).kind == "folder":
        inner = _recognise(only, exercises, out)  # An outer folder, as zipping or unzipping adds.
        if inner.platform != PLAIN or len(inner.students) > 1:
            return Download(inner.platform, inner.students, [item.name for item in unused] + inner.unused)
    return _listed_download(PLAIN, students, unused)


def _is_ours(item: Item, out: Path) -> bool:
    return item.kind == "folder" and item.on_disk is not None and out.is_relative_to(item.on_disk)


def _plain(items: list[Item]) -> Recognised:
    """A folder or a file for each student."""
    theirs = [item for item in items if _is_work(item)]
    names = Counter(map(_student_name, theirs))
    students = []
    for item in theirs:
        name = _student_name(item)
        student = Student(name, name, [Upload("" if item.kind == "folder" else item.name, item)])
        if names[name] > 1:
            student.id = item.name
            student.notes.append(f"{names[name]} submissions are called {name}. Each has a row of its own.")
        students.append(student)
    return students, [item for item in items if not _is_work(item)]


def _is_work(item: Item) -> bool:
    if item.kind != "file":
        return item.kind != "stray"
    return is_code(item.name) or PurePosixPath(item.name).suffix.lower() not in NOT_WORK_SUFFIXES


def _student_name(item: Item) -> str:
    if item.kind == "folder":
        return item.name
    return (CODE_SUFFIX.sub("", item.name) if is_code(item.name) else PurePosixPath(item.name).stem) or item.name


def _is_one_students(items: list[Item], exercises: Collection[str]) -> bool:
    """Whether these are the parts of one submission, and not a class."""

    def holds_work(item: Item) -> bool:
        with suppress(OSError):
            return any(each.name == "exercises" or named_for(each.name, exercises) for each in contents(item))
        return True

    own = [
        item for item in items if item.name == "exercises" or (is_code(item.name) and named_for(item.name, exercises))
    ]
    if not own:
        return False
    others = [item for item in items if item not in own and item.name not in ("solutions", "tests")]
    if any(is_zip(item.name) or (item.kind == "folder" and holds_work(item)) for item in others):
        return False
    return own[0].kind == "folder" or len(own) >= sum(is_code(item.name) for item in others)


def _listed_download(platform: str, students: list[Student], unused: list[Item]) -> Download:
    students.sort(key=lambda student: (student.name.casefold(), len(student.id), student.id))
    shared = {identifier for identifier, count in Counter(each.id for each in students).items() if count > 1}
    ids: Counter[str] = Counter()
    keys: Counter[str] = Counter()
    for student in students:
        ids[student.id] += 1
        if student.id in shared:  # All are numbered, so that none takes another's row in a gradebook.
            student.notes.append(f"Another student has the id {student.id}, so this one's was numbered.")
            student.id += f"#{ids[student.id]}"
        key = file_key(student.name, student.id)
        keys[key] += 1
        student.key = key if keys[key] == 1 else f"{key}.{keys[key]}"
    return Download(platform, students, [item.name for item in unused])
