"""Which of a student's files counts, and what is said of the rest."""

import gzip
import io
import os
import stat
import zipfile

import pytest

from grader.handins import unpacking
from tests.classroom.classes import deflate64_of, download, notebook_of, reference, tar_of, zip_of
from tests.classroom.support import read_download

CODE = "def accuracy(y_true, y_pred):\n    return 1\n"
STUB = "def accuracy(y_true, y_pred):\n    raise NotImplementedError\n"
F1 = "def f1(y_true, y_pred):\n    return 1\n"

# A student's files; the one that must answer `accuracy`; and words that the notes must hold.
CHOICES = {
    "odd name": ({"Accuracy (1).py": CODE}, "Accuracy (1).py", ""),
    "renamed for a filter": ({"accuracy.py.txt": CODE}, "accuracy.py.txt", ""),
    "later copy": (
        {"accuracy.py": CODE, "Accuracy (2).py": CODE, "accuracy (10).py": CODE},
        "accuracy (10).py",
        "not from",
    ),
    "later folder": ({"try10/accuracy.py": CODE, "try9/accuracy.py": CODE}, "try10/accuracy.py", "try9"),
    "later zip": (
        {"hw (1).zip": zip_of({"w3/accuracy.py": CODE}), "hw.zip": zip_of({"w3/accuracy.py": CODE})},
        "hw (1).zip/w3/accuracy.py",
        "hw.zip",
    ),
    "later notebook": ({"hw_v2.ipynb": notebook_of(CODE), "hw.ipynb": notebook_of(CODE)}, "hw_v2.ipynb", "hw.ipynb"),
    "set aside": ({"accuracy.py": CODE, "old/accuracy.py": CODE, "accuracy_old.py": CODE}, "accuracy.py", "Not used"),
    "workspace": ({"exercises/accuracy.py": CODE, "exercises/accuracy (1).py": CODE}, "exercises/accuracy.py", "(1)"),
    "notebook beside stubs": ({"exercises/accuracy.py": STUB, "hw.ipynb": notebook_of(CODE)}, "hw.ipynb", "not from"),
    "stub notebook beside work": ({"hw.py": CODE, "accuracy.ipynb": notebook_of(STUB)}, "hw.py", "not from"),
    "in another's file": ({"f1.py": CODE + F1}, "f1.py", "taken from f1.py"),
    "a helper in another's file": ({"f1.py": CODE + F1, "accuracy.py": STUB}, "accuracy.py", ""),
    "only a demo's variable": ({"hw.py": F1 + "accuracy = f1(1, 2)"}, None, ""),
    "notebook saved as py": ({"hw.py": notebook_of(CODE)}, "hw.py", ""),
    "writefile": ({"hw.ipynb": notebook_of(f"%%writefile accuracy.py\n{CODE}")}, "accuracy.py", ""),
    "utf-16": ({"hw.py": CODE.replace("\n", "\r\n").encode("utf-16")}, "hw.py", ""),
    "clutter": (
        {
            "hw.py": CODE,
            **dict.fromkeys([".venv/accuracy.py", "env/accuracy.py", "env/pyvenv.cfg", "__MACOSX/accuracy.py"], CODE),
            **dict.fromkeys([".git/accuracy.py", ".ipynb_checkpoints/accuracy.py", "._accuracy.py"], CODE),
        },
        "hw.py",
        "",
    ),
    "an environment made in the work's folder": (
        {"accuracy.py": CODE, "pyvenv.cfg": "", "lib/accuracy.py": STUB, "bin/activate_this.py": ""},
        "accuracy.py",
        "",
    ),
    "work saved inside the environment": ({"venv/pyvenv.cfg": "", "venv/accuracy.py": CODE}, "venv/accuracy.py", ""),
    "whole checkout": (
        {"exercises/accuracy.py": STUB, "solutions/accuracy.py": CODE, "tests/golden/a/exercises/accuracy.py": CODE},
        "exercises/accuracy.py",
        "never graded",
    ),
    "only the references": ({"Solutions/accuracy.py": reference("accuracy")}, None, "never graded"),
    "solutions beside a notebook": (
        {"solutions/accuracy.py": CODE, "hw.ipynb": notebook_of(STUB)},
        "hw.ipynb",
        "never",
    ),
    "solutions renamed": ({"k/accuracy.py": CODE, "k/course.yaml": "", "k/checks/accuracy.py": ""}, None, "never"),
    "their own solutions": ({"solutions/accuracy.py": CODE}, "solutions/accuracy.py", ""),
    "other files": ({"accuracy.py": CODE, "essay.pdf": "x", "plot.py": ""}, "accuracy.py", "plot.py and essay.pdf"),
}


def hand_in_of(files, tmp_path):
    named = {f"A_1_assignsubmission_file/{path}": content for path, content in files.items()}
    return read_download(download(tmp_path / "d.zip", named))[1]["1"]


@pytest.mark.parametrize("case", CHOICES)
def test_the_right_file_counts(case, tmp_path):
    files, entry, words = CHOICES[case]
    hand_in = hand_in_of(files, tmp_path)
    assert getattr(hand_in.submission.get("accuracy"), "entry", None) == entry
    assert words in " ".join(hand_in.notes) if words else not hand_in.notes


def test_canvas_uploads_count_in_their_own_order(tmp_path):
    files = {"a_1_99_accuracy-2.py": CODE, "a_1_100_accuracy-0a1b2c3d-0000-4000-8000-0123456789ab.py": CODE + "#"}
    program = read_download(download(tmp_path / "d.zip", files))[1]["1"].submission["accuracy"]
    assert program.sources[program.entry].endswith("#")


def test_of_two_unrelated_names_the_newer_file_counts(tmp_path):
    folder = download(tmp_path / "d", {"a/x.py": CODE, "a/y9.py": CODE, "b.py": CODE})
    os.utime(folder / "a/y9.py", (0, 0))
    assert read_download(folder)[1]["a"].submission["accuracy"].entry == "x.py"


def packed(name, content, method=zipfile.ZIP_DEFLATED, mode=stat.S_IFREG):
    buffer, entry = io.BytesIO(), zipfile.ZipInfo(name)
    entry.external_attr = mode << 16
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(entry, content, method)
    return buffer.getvalue()


ARCHIVES = {
    **{
        f"hw.tar{dot}{kind}": tar_of({"f1.py": F1}, kind)
        for dot, kind in [("", ""), *zip("...", ("gz", "bz2", "xz"), strict=True)]
    },
    "hw.TGZ": tar_of({"./hw/f1.py": F1}, "gz"),
    "a-tar-by-another-name.zip": tar_of({"f1.py": F1}, "gz"),
    "a-zip-by-another-name.rar": zip_of({"f1.py": F1}),
    "f1.py.gz": gzip.compress(F1.encode()),
    "lzma.zip": packed("f1.py", F1, zipfile.ZIP_LZMA),
    "bzip2.zip": packed("f1.py", F1, zipfile.ZIP_BZIP2),
    "inner.zip": zip_of({"hw.tar.gz": tar_of({"f1.py": F1}, "gz")}),
}


@pytest.mark.parametrize("name", ARCHIVES)
def test_what_the_standard_library_opens_is_read(name, tmp_path):
    program = hand_in_of({name: ARCHIVES[name]}, tmp_path).submission["f1"]
    assert program.sources[program.entry] == F1


def nested(depth):
    return zip_of({"in.zip": nested(depth - 1)} if depth else {"f1.py": F1})


BAD_FILES = {
    "the zip is damaged": ("x.zip", lambda: zip_of({"f1.py": F1})[:40]),
    "cannot be read": ("x.zip", lambda: packed("f1.py", F1, zipfile.ZIP_STORED).replace(b"return", b"RETURN")),
    "unusual method": ("x.zip", lambda: deflate64_of({"f1.py": F1})),
    "symbolic link": ("x.zip", lambda: packed("f1.py", "accuracy.py", mode=stat.S_IFLNK)),
    "no file of this submission": ("../B_2_assignsubmission_file/f1.py", lambda: F1),
    "inside 3 other zips": ("x.zip", lambda: nested(4)),
    "notebooks may come to": ("x.zip", lambda: packed("f1.ipynb", bytes(2 << 20))),
    "zips may come to": ("x.zip", lambda: packed("y.zip", bytes(2 << 20))),
    "zips may come to 1 MB": ("x.tar.gz", lambda: tar_of({"f1.py": bytes(2 << 20)}, "gz")),
    "the archive is damaged": ("x.tar.gz", lambda: tar_of({"f1.py": F1}, "gz")[:-30]),
    "packed as RAR": ("x.rar", lambda: b"Rar!\x1a\x07\x01\x00"),
    "too many files": ("x.zip", lambda: zip_of({f"{'n' * 200}{n}": "" for n in range(600)})),
    "Only the first": ("x.zip", lambda: zip_of({str(n): "" for n in range(60)})),
    "the notebook is damaged": ("f1.ipynb", lambda: notebook_of(F1)[:-20]),
}


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_bad_file_is_named_and_spoils_no_other(words, tmp_path, monkeypatch):
    for limit, value in {"NOTEBOOKS_MB": 1, "ZIPS_MB": 1, "ZIP_LISTING_MB": 0.1, "MOST_FILES": 50}.items():
        monkeypatch.setattr(unpacking, limit, value)
    path, content = BAD_FILES[words]
    hand_in = hand_in_of({"accuracy.py": CODE, path: content()}, tmp_path)
    assert list(hand_in.submission) == ["accuracy"]
    assert words in " ".join(hand_in.warnings)


def test_links_on_disk_are_not_followed(tmp_path):
    folder = download(tmp_path / "d", {"a/accuracy.py": CODE, "b/notes.txt": ""})
    (folder / "b/accuracy.py").symlink_to(folder / "a/accuracy.py")
    (folder / "b/more").symlink_to(folder / "a")
    (folder / "c").symlink_to(folder / "a")
    os.mkfifo(folder / "b/f1.py")
    hand_ins = read_download(folder)[1]
    assert {key: list(each.submission) for key, each in hand_ins.items()} == {"a": ["accuracy"], "b": [], "c": []}
    assert "symbolic link" in hand_ins["c"].warnings[0]
