"""Who is in a download."""

import zipfile

import pytest

from grader.common.errors import InputError
from grader.handins.files import file_key
from tests.classroom.classes import SHAPES, Pupil, download, notebook_of, tar_of, zip_of
from tests.classroom.support import read_download

CODE = "def accuracy(y_true, y_pred):\n    return 1\n"
WHEN = "attempt_2030-01-05-10-00"

DATED = ("ann_20300105_2359_hw", "bo_20300104_1130_hw", "cy_31122029_90501_hw")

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
    "a date and a time are no ids of Canvas's": (
        [f"{name}.py" for name in DATED],
        "plain",
        {name: (name, f"{name}.py") for name in DATED},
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
    "brightspace": (
        [
            "index.html",
            "51-9 - Ann Lee - Sep 24, 2026 1015 PM/new.py",
            "51-9 - Ann Lee - Sep 24, 2026 926 PM/first.py",
            "52-9 - Bo Kim-Park - Oct 1, 2026 1205 AM - b.py",
            "52-9 - Bo Kim-Park - Sep 30, 2026 1155 PM - z.py",
        ],
        "Brightspace",
        {"51": ("Ann Lee", "new.py"), "52": ("Bo Kim-Park", "b.py")},
    ),
    "a file for each student and exercise": (
        ["ann_accuracy.py", "ann_f1.py", "bo_accuracy.py"],
        "plain",
        {"ann": ("ann", "accuracy.py"), "bo": ("bo", "accuracy.py")},
    ),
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


STUB = "def accuracy(y_true, y_pred):\n    raise NotImplementedError\n"
THREE = {"ann.py": CODE, "bo.zip": zip_of({"accuracy.py": CODE}), "cy/exercises/accuracy.py": CODE}
BESIDE = {
    "a folder of stubs": {"exercises/accuracy.py": STUB, "test_exercises.py": ""},
    "stubs by another name": {"starter/accuracy.py": STUB},
    "the handout": {"exercises.ipynb": notebook_of(STUB), "metrics_grader-0.1.0-py3-none-any.whl": ""},
    "a loose stub": {"accuracy.py": STUB},
    "the solutions": {"solutions/accuracy.py": CODE},
    "an environment": {"venv/pyvenv.cfg": "", "venv/lib/x.py": CODE},
    "an environment made here": {"pyvenv.cfg": "", "lib/x.py": CODE, "bin/python": ""},
    "the assignment": {"hw3.yaml": "", "export.csv": "", "README.md": ""},
    "another homework's marks": {"marks2/private/class.json": "", "marks2/report.html": ""},
}


@pytest.mark.parametrize("case", BESIDE)
def test_what_lies_beside_the_students_is_no_student(case, tmp_path):
    found, _ = read_download(download(tmp_path / "d", THREE | BESIDE[case]))
    assert [(each.id, each.hold) for each in found.students] == [("ann", None), ("bo", None), ("cy", None)]


@pytest.mark.parametrize("loose", ["accuracy.py", "exercises/accuracy.py"])
def test_work_with_no_name_is_a_row_with_a_warning(loose, tmp_path):
    students = read_download(download(tmp_path / "d", THREE | {loose: CODE}))[0].students
    assert [each.id for each in students if not each.warnings] == ["ann", "bo", "cy"]
    assert sum("does not say whose" in "".join(each.warnings) for each in students) == 1


def in_folder(name, files):
    return {f"{name}/{path}": content for path, content in files.items()}


FIRST, SECOND = ([Pupil(name, key, {"accuracy.py": CODE}) for name, key in each] for each in (
    [("Ann", "11"), ("Bo", "12")], [("Cy", "13"), ("Di", "14")]
))  # fmt: skip


@pytest.mark.parametrize("names", [("Section A", "Section B"), ("001", "002"), ("Smith", "Jones")])
@pytest.mark.parametrize("shape", ["plain", "canvas", "moodle", "blackboard"])
@pytest.mark.parametrize("is_zipped", [False, True])
def test_each_section_may_have_a_folder_or_a_zip(names, shape, is_zipped, tmp_path):
    files = {}
    for name, pupils in zip(names, (FIRST, SECOND), strict=True):
        own = SHAPES[shape](pupils)
        files |= {f"{name}.zip": zip_of(own)} if is_zipped else in_folder(name, own)
    found, _ = read_download(download(tmp_path / "d", files))
    sections = {each.id: (each.section, each.hold) for each in found.students}
    assert sections == {key: (names[key > "12"], None) for key in ("11", "12", "13", "14")}


def test_a_folder_that_may_be_a_section_is_held_and_a_students_versions_are_not(tmp_path):
    versions = in_folder("di", {"hw_v1.py": CODE, "hw_final.py": CODE, "old/hw.py": CODE})
    versions |= in_folder("Ivy section 2", {"ivy_hw.py": CODE})
    versions |= in_folder("hal", {"hal_hw.ipynb": notebook_of(CODE), "hal_exported.py": CODE})
    files = THREE | versions | in_folder("extra", {"ed.py": CODE, "fay/accuracy.py": CODE})
    files |= {f"{number}/accuracy.py": CODE for number in range(100, 105)}
    students = read_download(download(tmp_path / "d", files))[0].students
    assert {each.id: each.hold.release for each in students if each.hold} == {"extra": "several-people"}
    assert "Ivy section 2" in [each.id for each in students]


@pytest.mark.parametrize("shape", ["plain", "canvas", "moodle", "blackboard"])
@pytest.mark.parametrize("count", [1, 2])
def test_late_work_may_have_a_folder_beside_the_rest(shape, count, tmp_path):
    files = SHAPES[shape](FIRST) | in_folder("Late", SHAPES[shape](SECOND[:count]))
    students = read_download(download(tmp_path / "d", files))[0].students
    expected = [(each.id, each in SECOND, "", None) for each in FIRST + SECOND[:count]]
    assert [(each.id, each.late, each.section, each.hold) for each in students] == expected


def test_a_student_who_is_there_twice_is_refused_or_held(tmp_path):
    with pytest.raises(InputError, match=r"ann \(11\) is in .* twice"):
        read_download(download(tmp_path / "d", {name: zip_of(SHAPES["canvas"](FIRST)) for name in ("a.zip", "b.zip")}))
    files = SHAPES["plain"](FIRST) | in_folder("resubmitted", SHAPES["plain"](FIRST[:1]))
    students = read_download(download(tmp_path / "e", files))[0].students
    assert [each.hold and each.hold.release for each in students] == ["same-id", "same-id", None]


def test_every_member_who_hands_in_for_a_brightspace_group_has_all_its_attempts(tmp_path):
    names = ["5-9 - Red - Ann - Jan 5, 2030 926 PM/a.py", "5-9 - Red - Bo - Jan 6, 2030 926 PM/a.py"]
    students = read_download(download(tmp_path / "d", dict.fromkeys(names, CODE)))[0].students
    assert [(each.name, each.group, len(each.uploads)) for each in students] == [
        ("Red - Ann", "Red", 2),
        ("Red - Bo", "Red", 2),
    ]


def test_attempts_whose_dates_cannot_be_read_are_held(tmp_path):
    names = [
        "51-9 - Ann - 24 août 2026 21h26/a.py",
        "51-9 - Ann - 3 déc. 2026 09h26/a.py",
        "52-9 - Bo - 3 déc. 2026 09h26/a.py",
    ]
    students = read_download(download(tmp_path / "d", dict.fromkeys(names, CODE)))[0].students
    assert [each.hold and each.hold.release for each in students] == ["unclear-order", None]


@pytest.mark.parametrize(("code_page", "names"), [("cp866", ["Ёлкин", "Иванова Анна"]), ("cp437", ["Müller", "Zoë"])])
def test_names_in_a_code_page_of_windows(code_page, names, tmp_path):
    stand_ins = [letter * len(name) for letter, name in zip("XY", names, strict=True)]
    data = zip_of({f"{each}/accuracy.py": CODE for each in stand_ins})
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(f"{stand_in}/".encode(), f"{name}/".encode(code_page))
    (tmp_path / "d.zip").write_bytes(data)
    assert {each.name for each in read_download(tmp_path / "d.zip")[0].students} == set(names)


def test_the_download_itself_may_be_a_tar(tmp_path):
    (tmp_path / "d.tar.gz").write_bytes(tar_of(in_folder("hw3", THREE), "gz"))
    hand_ins = read_download(tmp_path / "d.tar.gz")[1]
    assert {key: list(each.submission) for key, each in hand_ins.items()} == {
        key: ["accuracy"] for key in ("ann", "bo", "cy")
    }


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
    (tmp_path / "d.7z").write_bytes(b"7z\xbc\xaf\x27\x1c")
    download(tmp_path / "copies", dict.fromkeys(["accuracy.py", "accuracy (1).py", "accuracy (2).py"], CODE))
    causes = {"cut.zip": "damaged or incomplete", "empty.zip": "no student's work", "d.7z": "packed as 7z"}
    for name, words in (causes | {"copies": "one student's or several"}).items():
        with pytest.raises(InputError, match=words):
            read_download(tmp_path / name)


def test_file_names_are_plain_and_distinct():
    names = ["ann", "Ann", "ánn", "a/n", "..", "con", "<script>", "=1+1", "李", "王", "x" * 300, "x" * 301, "-rf"]
    keys = [file_key(name, name) for name in names]
    assert len(set(keys)) == len(names)
    assert all(key.replace("-", "").isalnum() and key.isascii() and key[0] != "-" and len(key) < 80 for key in keys)
    assert "con" not in keys
