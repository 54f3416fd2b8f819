"""Each platform's way of naming what it lets an instructor download.

A reader takes the items at the top of a download. It gives the students, and the items that it did not recognise.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import Any

from grader.classroom.downloads.student import Student
from grader.common.errors import InputError
from grader.common.text import counted, decode
from grader.handins.items import DAMAGE, Item, Upload

Reading = tuple[list[Student], list[Item]]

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


def canvas(items: list[Item]) -> Reading:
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


def moodle(items: list[Item]) -> Reading:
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


def blackboard(items: list[Item]) -> Reading:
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


def gradescope(items: list[Item]) -> Reading:
    folders = [item for item in items if item.kind == "folder" and GRADESCOPE_NAME.fullmatch(item.name)]
    metadata = next((item for item in items if item.name == GRADESCOPE_METADATA), None)
    if not (folders and metadata):
        return [], items
    details = read_metadata(metadata)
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


def read_metadata(metadata: Item) -> dict[str, tuple[str, list[dict[str, str]]]]:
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
PLATFORMS: dict[str, Callable[[list[Item]], Reading]] = {
    "Gradescope": gradescope,
    "Moodle": moodle,
    "Blackboard": blackboard,
    "Canvas": canvas,
}
