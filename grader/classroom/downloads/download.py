"""Finding the students in a download, whatever platform it came from."""

import zipfile
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from grader.classroom.downloads.platforms import PLATFORMS, Reading
from grader.classroom.downloads.student import Student
from grader.common.errors import InputError
from grader.handins.filenames import CODE_SUFFIX, file_key, is_code, is_zip, named_for
from grader.handins.items import DAMAGE, Item, Upload, contents, disk_item, zip_item

PLAIN = "plain"

# Any other loose file is taken for a student's, so that whoever hands in a PDF still has a row.
PAPERWORK = ("", ".csv", ".tsv", ".xlsx", ".md", ".txt", ".yml", ".yaml", ".json", ".toml", ".log")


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
        download = recognise(root, exercises, out.resolve())
        if not download.students:
            raise InputError(
                f"{path} holds no student's work. Give a platform's download, "
                "or a folder with a folder, a zip, a .py or a notebook for each student."
            )
        yield download


def recognise(folder: Item, exercises: Collection[str], out: Path) -> Download:
    items = [item for item in contents(folder) if not is_ours(item, out)]
    for platform, reader in PLATFORMS.items():
        students, others = reader(items)
        if students and (platform != "Canvas" or len(plain(others)[0]) <= len(items) - len(others)):
            added, unused = plain(others)
            for student in added:
                student.notes.append(f"Not named as {platform} names a submission, so known by its own name.")
            return listed_download(platform, students + added, unused)
    if is_one_students(items, exercises):
        return listed_download(PLAIN, [Student(folder.name, folder.name, [Upload("", folder)])], [])
    students, unused = plain(items)
    if len(students) == 1 and (only := students[0].uploads[0].item).kind == "folder":
        inner = recognise(only, exercises, out)  # An outer folder, as zipping or unzipping adds.
        if inner.platform != PLAIN or len(inner.students) > 1:
            return Download(inner.platform, inner.students, [item.name for item in unused] + inner.unused)
    return listed_download(PLAIN, students, unused)


def is_ours(item: Item, out: Path) -> bool:
    return item.kind == "folder" and item.on_disk is not None and out.is_relative_to(item.on_disk)


def plain(items: list[Item]) -> Reading:
    """A folder or a file for each student."""
    theirs = [item for item in items if is_work(item)]
    names = Counter(map(student_name, theirs))
    students = []
    for item in theirs:
        name = student_name(item)
        student = Student(name, name, [Upload("" if item.kind == "folder" else item.name, item)])
        if names[name] > 1:
            student.id = item.name
            student.notes.append(f"{names[name]} submissions are called {name}. Each has a row of its own.")
        students.append(student)
    return students, [item for item in items if not is_work(item)]


def is_work(item: Item) -> bool:
    if item.kind != "file":
        return item.kind != "stray"
    return is_code(item.name) or PurePosixPath(item.name).suffix.lower() not in PAPERWORK


def student_name(item: Item) -> str:
    if item.kind == "folder":
        return item.name
    return (CODE_SUFFIX.sub("", item.name) if is_code(item.name) else PurePosixPath(item.name).stem) or item.name


def is_one_students(items: list[Item], exercises: Collection[str]) -> bool:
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


def listed_download(platform: str, students: list[Student], unused: list[Item]) -> Download:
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
