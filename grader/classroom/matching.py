"""Which rows of a gradebook each hand-in in a download belongs to."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from grader.classroom.downloads import PLAIN, Download
from grader.classroom.gradebook import Gradebook, GradebookEntry
from grader.classroom.students import Student, letters_of, names_agree, words_of
from grader.common.csvfile import comparable
from grader.common.errors import InputError
from grader.common.text import listed, some_of

Rows = dict[Student, list[GradebookEntry]]
"""Someone who is in two sections may have two."""

WITH_OWN_IDS = ("Canvas", "Moodle", "Brightspace")  # Numbers that mean nothing on another platform.
MOST_NAMED = 5


def match_students(gradebook: Gradebook, download: Download) -> tuple[list[Student], Rows]:
    """The download's students, with each Moodle team's members in its place; and the rows of those who have any."""
    path, platform = gradebook.file.path, download.platform
    if platform in WITH_OWN_IDS and platform != gradebook.platform:
        raise InputError(
            f"{path} is from {gradebook.platform} and the download is from {platform}, "
            "so their ids mean different people. Give the gradebook of the same platform."
        )
    if platform == "Canvas" and all(each.name == "anon" for each in download.students if each.name != each.id):
        raise InputError(
            f"The download is anonymous, and its ids are not those of {path}. Enter the marks of grades.csv in "
            "SpeedGrader, or end anonymous grading and download both again. Until then, leave out --gradebook."
        )
    teams = _teams_in(gradebook, download) if platform == "Moodle" else {}
    students = [each for each in download.students if each not in teams]
    by_name = [each for each in students if platform == "Brightspace" and each.name != each.id]
    rows = _by_id(gradebook, platform, [each for each in students if each not in by_name])
    taken = {person.id for people in rows.values() for person in people}
    rows |= _by_name(gradebook, by_name, taken)
    for team, people in teams.items():
        for person in (each for each in people if each.id not in taken):
            member = replace(team, name=person.name or person.id, id=person.id, key="", group=team.name)
            member.notes, member.warnings = [f"Handed in by the group {team.name}."], []
            students.append(member)
            rows[member] = [person]
    if not rows:
        raise InputError(
            f"No student in the download (such as {download.students[0].label}) has an id that is in {path}. "
            "Check that both are from the same course and assignment."
        )
    return students, rows


def _by_id(gradebook: Gradebook, platform: str, students: list[Student]) -> Rows:
    by_own: dict[str, list[GradebookEntry]] = {}
    by_other: dict[str, list[GradebookEntry]] = {}
    for person in gradebook.people:
        by_own.setdefault(comparable(person.id), []).append(person)
        for identifier in set(map(comparable, person.other_ids)):
            by_other.setdefault(identifier, []).append(person)

    def candidates(student: Student) -> list[GradebookEntry]:
        own, others = by_own.get(comparable(student.id), []), by_other.get(comparable(student.id), [])
        if platform == gradebook.platform and student.name != student.id:
            return own
        if platform not in (gradebook.platform, PLAIN):
            return others
        return own + [each for each in others if each not in own]

    found = {student: candidates(student) for student in students}
    sure = {student: people for student, people in found.items() if len({each.id for each in people}) == 1}
    claims = Counter(people[0].id for people in sure.values())
    return {student: people for student, people in sure.items() if claims[people[0].id] == 1}


def _by_name(gradebook: Gradebook, students: list[Student], taken: Collection[str]) -> Rows:
    """The numbers in Brightspace's download are in none of its exports, so only the names are left."""
    people: dict[tuple[str, ...], list[GradebookEntry]] = {}
    for person in (each for each in gradebook.people if each.name and each.id not in taken):
        people.setdefault(tuple(sorted(words_of(person.name))), []).append(person)
    if students and not any(each.name for each in gradebook.people):
        raise InputError(
            f"{gradebook.file.path} has no names, and Brightspace's download has no ids. "
            "Export it again with Last Name and First Name."
        )
    # A group's name or a user name may stand before the student's.
    names = {student: tuple(sorted(words_of(student.name.rpartition(" - ")[2]))) for student in students}
    claims = Counter(names.values())
    rows = {student: people[name] for student, name in names.items() if name in people}
    for student, found in rows.items():
        if claims[names[student]] > 1 or len({each.id for each in found}) > 1:
            raise InputError(
                f"More than one student is called {student.name}, and Brightspace's download does not say whose "
                f"{student.uploads[-1].item.name} is. Put the files of each of them in a folder that is named by their "
                f"id in {gradebook.file.path} ({listed([each.id for each in found])})."
            )
    return rows


def _teams_in(gradebook: Gradebook, download: Download) -> Rows:
    """Each team's members, if the assignment is for teams. The number in a team's folder is no participant's."""
    folders = [each for each in download.students if each.prefix]
    column = _group_column(gradebook, {letters_of(each.name) for each in folders})
    if column is None:
        return {}
    members: dict[str, list[GradebookEntry]] = {}
    for person in gradebook.people:
        members.setdefault(letters_of(person.row[column]), []).append(person)
    claims = Counter(letters_of(each.name) for each in folders)
    for team in folders:
        name = letters_of(team.name)
        if not name or name not in members:
            raise InputError(
                f"The download has work by {team.name}, and nobody in {gradebook.file.path} is in a group of that "
                "name. Download both again from the same assignment, or take that folder out."
            )
        if claims[name] > 1 or len({each.row[column] for each in members[name]}) > 1:
            raise InputError(
                f"Two groups are called {team.name}, or nearly. Rename one, and download both files again."
            )
    return {team: members[letters_of(team.name)] for team in folders}


def _group_column(gradebook: Gradebook, names: set[str]) -> int | None:
    """In another language it is the column before the grades, which holds names from the download."""
    column = gradebook.file.column("Group")
    if column is None:
        column = gradebook.column - 1
    groups = {letters_of(each.row[column]) for each in gradebook.people if each.row[column] not in ("", each.name)}
    return column if names & groups else None


def require_same_names(
    gradebook: Gradebook, rows: Mapping[Student, list[GradebookEntry]], released: Collection[str]
) -> None:
    """An id from another course, or a group's id, may well be some student's too."""
    differing = [
        (student, people[0])
        for student, people in rows.items()
        if student.id not in released and not _is_same_person(student, people[0])
    ]
    if not differing:
        return
    cases = [f"{student.id} is {student.name} in the download and {person.name} there" for student, person in differing]
    groups = {
        "Canvas": " If the download's names are groups', list their members under those names in groups.csv.",
        "Moodle": " If the assignment is for teams, keep the worksheet's Group column.",
    }
    raise InputError(
        f"The download and {gradebook.file.path} disagree on who is who: {some_of(cases, MOST_NAMED)}. "
        f"Check that both are from the same course and assignment.{groups.get(gradebook.platform, '')} "
        f"For one person under two names, add --release {differing[0][0].id}."
    )


def _is_same_person(student: Student, person: GradebookEntry) -> bool:
    # Blind marking names everyone by the word before their number, such as Participant.
    is_blind = bool(student.prefix) and letters_of(student.name + student.id) in map(letters_of, person.row.texts)
    is_groups = bool(student.group) and letters_of(student.name) == letters_of(student.group)
    return (
        student.name == student.id or not person.name or is_blind or is_groups or names_agree(student.name, person.name)
    )
