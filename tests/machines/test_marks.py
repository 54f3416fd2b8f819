"""Every machine gives the marks that the golden folders pin: alone, in a class, and through the Gradescope bundle."""

import json
import re
import shutil
import sys

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.export.test_gradescope import hand_in, results_in, scores, unpacked
from tests.goldens import FOLDERS, copy_of, expected_marks, marks_by_name
from tests.machines.support import output_of
from tests.support import write_files

pytestmark = pytest.mark.machines

MACHINES = ["windows", "no-landlock", "mkl", "lowest"]
each_machine = pytest.mark.parametrize("machine", MACHINES, indirect=True)

# A worker takes over a second to start under Wine, so all the folders would take a quarter of an hour.
NAMES_FOR_WINDOWS = [
    "beyond-right-numpy-and-epsilons",
    "right-helpers-and-other-types",
    "right-pandas-and-self-checks",
    "wrong-beginner-python",
    "wrong-rounding-and-overflow",
    "wrong-through-another-exercise",
]

# The libraries behind NumPy start their threads at the first product of floats, and a product of integers avoids them.
FLOAT_PRODUCT = """
import numpy as np

def accuracy(y_true, y_pred):
    labels = np.union1d(y_true, y_pred)
    A = (y_true[:, None] == labels).astype(float)
    B = (y_pred[:, None] == labels).astype(float)
    return np.trace(A.T @ B) / len(y_true)
"""
LARGE_PRODUCT = "import numpy as np\nassert (np.ones((400, 400)).T @ np.ones((400, 400)))[0, 0] == 400\n"
PRODUCTS = {
    "right": (FLOAT_PRODUCT, 10),
    "right-after-a-large-one": (LARGE_PRODUCT + FLOAT_PRODUCT, 10),
    "right-with-scikit-learn-loaded": ("import sklearn.metrics\n" + LARGE_PRODUCT + FLOAT_PRODUCT, 10),
    "wrong": (FLOAT_PRODUCT.replace("return ", "return 1 - "), 0),
}
LOADED_LIBRARIES = LARGE_PRODUCT + "print(open('/proc/self/maps').read())"
VERSIONS = """
import json, sys
from importlib import metadata
requirements = [each for each in metadata.requires("metrics-grader") if ";" not in each]
versions = {each.name.lower().replace("_", "-"): each.version for each in metadata.distributions()}
print(json.dumps([sys.version_info[:2], requirements, versions]))
"""


def folders_for(machine_name):
    by_name = {folder.name: folder for folder in FOLDERS}
    return [by_name[name] for name in NAMES_FOR_WINDOWS] if machine_name == "windows" else FOLDERS


@pytest.mark.parametrize(("name", "libraries"), [("mkl", ["libmkl_"]), ("openmp", ["libopenblas", "libomp"])])
def test_numpy_runs_on_the_library_that_the_set_up_is_for(name, libraries, machine_named, tmp_path):
    loaded = machine_named(name).run_python("-c", LOADED_LIBRARIES, cwd=tmp_path)
    assert [library for library in libraries if library not in loaded] == []


def test_the_lowest_versions_are_those_that_we_declare(machine_named, tmp_path):
    python, requirements, versions = json.loads(machine_named("lowest").run_python("-c", VERSIONS, cwd=tmp_path))
    bounds = {Requirement(each).name: Version(re.search(r">=([\d.]+)", each)[1]) for each in requirements}
    assert python == [3, 10]
    assert {name: Version(versions[name]) for name in bounds} == bounds


@pytest.mark.parametrize(
    ("machine", "folder"),
    [pytest.param(name, folder, id=f"{name}-{folder.name}") for name in MACHINES for folder in folders_for(name)],
    indirect=["machine"],
)
def test_a_golden_folder_alone(machine, folder, tmp_path):
    result = machine.grade_json(*expected_marks(folder), cwd=copy_of(folder, tmp_path))
    assert marks_by_name(result) == expected_marks(folder)
    if machine.name in ("no-landlock", "windows"):
        assert "landlock" not in result["guards"]


@each_machine
def test_the_golden_folders_as_a_class(machine, tmp_path):
    for folder in folders_for(machine.name):
        shutil.copytree(folder, tmp_path / "class" / folder.name, ignore=shutil.ignore_patterns("expected.yaml"))
    done = machine.grade("class", "class", "--out=out", "--only=all", "--seed=0", "--unconfined", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    for folder in folders_for(machine.name):
        expected = expected_marks(folder)
        given = marks_by_name(json.loads((tmp_path / "out" / "results" / f"{folder.name}.json").read_bytes()))
        assert {name: given[name] for name in expected} == expected, folder.name


@each_machine
def test_the_golden_folders_through_the_gradescope_bundle(machine, tmp_path):
    """The machine exports the bundle and runs it. Gradescope has no Windows, so what Windows exports runs on Linux."""
    exported = machine.grade("export", "gradescope", "bundle.zip", "--only=all", "--seed=0", cwd=tmp_path)
    assert exported.returncode == 0, exported.stderr
    root = unpacked(tmp_path / "bundle.zip", tmp_path / "autograder")
    assert b"\r" not in (root / "run_autograder").read_bytes() + (root / "source" / "setup.sh").read_bytes()
    python = [sys.executable] if machine.name == "windows" else machine.python
    for folder in folders_for(machine.name):
        hand_in(root, {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.py")})
        output_of([*python, "-m", "grader.export.gradescope.autograder", root], cwd=root / "source")
        expected = {name: marks[1] for name, marks in expected_marks(folder).items()}
        given = scores(results_in(root))
        assert {name: given[name] for name in expected} == expected, folder.name


@pytest.mark.parametrize("machine", ["mkl", "openmp"], indirect=True)
def test_a_product_of_floats_alone_and_in_a_class(machine, tmp_path):
    expected = {student: score for student, (_, score) in PRODUCTS.items()}
    write_files(tmp_path / "class", {f"{name}/exercises/accuracy.py": code for name, (code, _) in PRODUCTS.items()})
    outcome = machine.grade_json("class", "class", "--out=out", "--only=accuracy", "--unconfined", cwd=tmp_path)
    assert {student["id"]: student["total"] for student in outcome["students"]} == expected
    alone = {student: machine.grade_json("accuracy", cwd=tmp_path / "class" / student)["score"] for student in PRODUCTS}
    assert alone == expected
