"""Made-up classes, and the shapes in which platforms hand them to an instructor. The benchmark uses these too."""

import csv
import io
import random
import tarfile
import zipfile
from dataclasses import dataclass, field

import yaml

from grader.common.files import zipped
from grader.common.ipynb import notebook_text
from tests.support import CHECKOUT, write_files

VERSIONS = yaml.safe_load((CHECKOUT / "solutions" / "sample_class.yaml").read_text(encoding="utf-8"))["versions"]
LESSON = list(VERSIONS)
HEAVY_IMPORTS = ("import pandas as pd\n", "from sklearn import metrics\n")


@dataclass
class Pupil:
    name: str
    id: str
    files: dict = field(default_factory=dict)
    """Text or bytes, by path."""


def reference(name):
    return (CHECKOUT / "solutions" / f"{name}.py").read_text(encoding="utf-8")


def version(name, place):
    """One of the sample class's wrong versions."""
    return VERSIONS[name][place]["code"]


def different_students(count, exercises=LESSON, heavy_every=10):
    """No two files are alike. A third of the answers are wrong, and every tenth student imports a heavy library."""
    chance = random.Random(0)
    references = {name: reference(name) for name in exercises}
    pupils = []
    for number in range(1, count + 1):
        heavy = HEAVY_IMPORTS[number // heavy_every % 2] if heavy_every and number % heavy_every == 0 else ""
        files = {}
        for name in exercises:
            wrong = [each["code"] for each in VERSIONS[name] if "code" in each]
            code = chance.choice(wrong) if chance.random() < 1 / 3 else references[name]
            files[f"{name}.py"] = heavy + code.replace("y_true", f"truth_{number}")
        pupils.append(Pupil(f"Made-up {number:04}", str(10_000 + number), files))
    return pupils


def as_bytes(files):
    return {path: content.encode() if isinstance(content, str) else content for path, content in files.items()}


def zip_of(files):
    return zipped(as_bytes(files))


def tar_of(files, compression):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as tar:
        for path, content in as_bytes(files).items():
            member = tarfile.TarInfo(path)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def deflate64_of(files):
    """Windows packs large files so. Short ones are the same bytes as with Deflate, under another method's number."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
            archive.getinfo(path).compress_type = 9
    return buffer.getvalue()


def notebook_of(*cells):
    return notebook_text([("markdown", "# Homework"), *(("code", cell) for cell in cells)])


def flat(pupil):
    """Canvas and Blackboard keep no folders, so work that has some is zipped."""
    return {"work.zip": zip_of(pupil.files)} if any("/" in path for path in pupil.files) else pupil.files


def canvas(pupils):
    return {
        f"{pupil.name.lower().replace(' ', '')}_{pupil.id}_{9000 + place}_{path}": content
        for pupil in pupils
        for place, (path, content) in enumerate(flat(pupil).items())
    }


def moodle(pupils):
    return {
        f"{pupil.name}_{pupil.id}_assignsubmission_file/{path}": content
        for pupil in pupils
        for path, content in pupil.files.items()
    }


def gradescope(pupils):
    files, metadata = {}, {}
    for number, pupil in enumerate(pupils, 700):
        person = {":name": pupil.name, ":sid": pupil.id, ":email": f"{pupil.id}@example.org"}
        metadata[f"submission_{number}"] = {":submitters": [person], ":created_at": "2030-01-05 10:00:00 Z"}
        files |= {f"export/submission_{number}/{path}": content for path, content in pupil.files.items()}
    return files | {"export/submission_metadata.yml": yaml.safe_dump(metadata)}


def blackboard(pupils):
    files = {}
    for pupil in pupils:
        prefix = f"Home_work 3_{pupil.id}_attempt_2030-01-05-10-00-00"
        files[f"{prefix}.txt"] = f"Name: {pupil.name} ({pupil.id})\nAssignment: Home_work 3\n"
        files |= {f"{prefix}_{path}": content for path, content in flat(pupil).items()}
    return files


def brightspace(pupils):
    """The number is in none of its gradebooks."""
    return {"index.html": "<html>"} | {
        f"{7000 + number}-881 - {pupil.name} - Jan 5, 2030 926 PM/{path}": content
        for number, pupil in enumerate(pupils)
        for path, content in flat(pupil).items()
    }


def plain(pupils):
    return {f"{pupil.id}/{path}": content for pupil in pupils for path, content in pupil.files.items()}


SHAPES = {shape.__name__: shape for shape in (canvas, moodle, gradescope, blackboard, plain)}


def download(path, files):
    """Write a shape's files as a zip, or as a folder if the path does not end in .zip."""
    if path.suffix != ".zip":
        return write_files(path, files)
    path.write_bytes(zip_of(files))
    return path


def read_grades(out):
    """The rows of grades.csv, by id."""
    return {
        row["id"]: row for row in csv.DictReader(io.StringIO((out / "grades.csv").read_bytes().decode("utf-8-sig")))
    }
