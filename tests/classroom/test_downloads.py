"""Who is in a download."""

import zipfile

import pytest

from grader.common.errors import InputError
from grader.handins.files import file_key
from tests.classroom.classes import SHAPES, Pupil, download, zip_of
from tests.classroom.support import read_download

CODE = "def accuracy(y_true, y_pred):\n    return 1\n"
WHEN = "attempt_2030-01-05-10-00"

# The files of a download; then its platform, and each student's id, name and file for `accuracy`.
DOWNLOADS = {
    "canvas names": (
        ["de_la_cruzé_LATE_17_301_my_1_2_work.py", "lee_18_302_accuracy-1.py", "lee_19_text.html", "o_20_link.html"],
        "Canvas",
        {
            "17": ("de_la_cruzé", "my_1_2_work.py"),
            "18": ("lee", "accuracy-1.py"),
            "19": ("lee", None),
            "20": ("o", None),
        },
    ),
    "canvas anonymous": (
        ["anon_x7Kq2_301_a.py", "LATE_anon_18_302_a.py"],
        "Canvas",
        {"x7Kq2": ("anon", "a.py"), "18": ("anon", "a.py")},
    ),
    "canvas and one by email": (
        ["lee_18_302_a.py", "kim.py", "notes.txt"],
        "Canvas",
        {"18": ("lee", "a.py"), "kim": ("kim", "kim.py")},
    ),
    "canvas in an outer folder": (["submissions/lee_18_302_a.py"], "Canvas", {"18": ("lee", "a.py")}),
    "dates are no canvas ids": (
        ["ann_2030_11_hw.py", "bo_2030_11_hw.py"],
        "plain",
        {name: (name, f"{name}.py") for name in ("ann_2030_11_hw", "bo_2030_11_hw")},
    ),
    "moodle": (
        [
            "Ann Lee_7_assignsubmission_file_/a.py",
            "Ann Lee_7_assignsubmission_onlinetext/onlinetext.html",
            "Ann Lee_8_assignsubmission_file_my_work.py",
            "Participant_9_assignsubmission_file/a.py",
        ],
        "Moodle",
        {"7": ("Ann Lee", "a.py"), "8": ("Ann Lee", "my_work.py"), "9": ("Participant", "a.py")},
    ),
    "blackboard with no receipts": (
        [f"HW_1_a_lee_{WHEN}-00_old.py", f"HW_1_a_lee_{WHEN}-30_hw.py", f"HW_1_bo_{WHEN}-00_hw.py"],
        "Blackboard",
        {"a_lee": ("a_lee", "hw.py"), "bo": ("bo", "hw.py")},
    ),
    "plain": (
        ["week 3/ann.py", "week 3/bo/exercises/accuracy.py", "week 3/cy.pdf", "__MACOSX/x", "week 3/.DS_Store"],
        "plain",
        {"ann": ("ann", "ann.py"), "bo": ("bo", "exercises/accuracy.py"), "cy": ("cy", None)},
    ),
    "one name twice": (["ann.py", "ann/a.py"], "plain", {"ann.py": ("ann", "ann.py"), "ann": ("ann", "a.py")}),
    "a class of one": (["ann/accuracy.py", "ann/f1.py"], "plain", {"ann": ("ann", "accuracy.py")}),
    "one workspace": (["exercises/accuracy.py", "helper.py"], "plain", {"d": ("d", "exercises/accuracy.py")}),
    "one forgot to rename": (
        ["accuracy.py", "ann.py", "bo.py"],
        "plain",
        {name: (name, f"{name}.py") for name in ("accuracy", "ann", "bo")},
    ),
}


@pytest.mark.parametrize("packed", ["d", "d.zip"])
@pytest.mark.parametrize("case", DOWNLOADS)
def test_students_are_recognised(case, packed, tmp_path):
    names, platform, expected = DOWNLOADS[case]
    found, hand_ins = read_download(download(tmp_path / packed, dict.fromkeys(names, CODE)))
    entries = {key: getattr(each.submission.get("accuracy"), "entry", None) for key, each in hand_ins.items()}
    assert found.platform == platform
    assert {each.id: (each.name, entries[each.id]) for each in found.students} == expected
    assert {each.id for each in found.students if each.late} == {
        "canvas names": {"17"},
        "canvas anonymous": {"18"},
    }.get(case, set())


@pytest.mark.parametrize("shape", SHAPES)
def test_namesakes_stay_two(shape, tmp_path):
    pupils = [Pupil("Ann Lee", identifier, {"accuracy.py": CODE}) for identifier in ("11", "12")]
    found, _ = read_download(download(tmp_path / "d.zip", SHAPES[shape](pupils)))
    assert [each.id for each in found.students] == ["11", "12"]
    assert len({each.key for each in found.students}) == 2


def test_gradescope_groups_attempts_and_ids(tmp_path):
    metadata = """
submission_1: {":created_at": "2030-01-06", ":submitters": [{":name": Ann, ":sid": 007}, {":name": Bo, ":email": b@x}]}
submission_2: {":created_at": "2030-01-05", ":submitters": [{":name": Ann, ":sid": 007}]}
submission_3: {":submitters": [{":name": Cy, ":sid": 007}]}
"""
    files = {f"submission_{number}/hw{number}.py": CODE for number in range(1, 5)}
    _, hand_ins = read_download(download(tmp_path / "d.zip", files | {"submission_metadata.yml": metadata}))
    entries = {key: each.submission["accuracy"].entry for key, each in hand_ins.items()}
    assert entries == {"007#1": "hw1.py", "b@x": "hw1.py", "007#2": "hw3.py", "4": "hw4.py"}


def test_files_of_nobodys_are_listed(tmp_path):
    found, _ = read_download(download(tmp_path / "d.zip", dict.fromkeys(["a.py", "b.py", "roster.csv", "../c.py"], "")))
    assert found.unused == ["../c.py", "roster.csv"]


def test_names_from_windows_and_macos_zips(tmp_path):
    data = zip_of({"ZoXX\\accuracy.py": CODE, "Rene\u0301/accuracy.py": CODE}).replace(b"ZoXX", "Zoë".encode())
    (tmp_path / "d.zip").write_bytes(data)
    assert [each.name for each in read_download(tmp_path / "d.zip")[0].students] == ["René", "Zoë"]


def test_a_download_that_cannot_be_used_is_refused(tmp_path):
    (tmp_path / "cut.zip").write_bytes(zip_of({"a.py": CODE})[:-30])
    zipfile.ZipFile(tmp_path / "empty.zip", "w").close()
    for name, words in {"cut.zip": "damaged or incomplete", "empty.zip": "no student's work"}.items():
        with pytest.raises(InputError, match=words):
            read_download(tmp_path / name)


def test_file_names_are_plain_and_distinct():
    names = ["ann", "Ann", "ánn", "a/n", "..", "con", "<script>", "=1+1", "李", "王", "x" * 300, "x" * 301, "-rf"]
    keys = [file_key(name, name) for name in names]
    assert len(set(keys)) == len(names)
    assert all(key.replace("-", "").isalnum() and key.isascii() and key[0] != "-" and len(key) < 80 for key in keys)
    assert "con" not in keys
