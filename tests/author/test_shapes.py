"""Tasks that are no pure function of arrays, on each path that a student's code takes to a mark."""

import json
import shutil
import subprocess
import sys
import zipfile

import nbformat
import pytest

from tests.author.shapes import COURSE, NAMES, RIGHT, SLIPS, WRONG
from tests.author.support import check, faults_in
from tests.notebook.kernel import kernel_in
from tests.support import grade, grade_json, write_files
from tests.wheels import install

pytestmark = pytest.mark.slow

FULL_MARKS = dict.fromkeys(NAMES, 4)
SLIPPED_MARKS = {name: score for name, (_, _, score) in SLIPS.items()}


@pytest.fixture(autouse=True)
def time_to_search(monkeypatch):
    """On a busy machine the search for a line would be given up."""
    monkeypatch.setenv("GRADE_LIMITS", "search_seconds=60")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("shapes"), COURSE)


@pytest.fixture(scope="module")
def handout(course, tmp_path_factory):
    return grade_json("export", "handout", tmp_path_factory.mktemp("handout"), "--course", course)


def files_of(answers):
    return {f"exercises/{name}.py": code for name, code in answers.items()}


def scores(result):
    return {each["name"]: each["score"] for each in result["exercises"]}


def failed_group(exercise):
    return next(group for group in exercise["groups"] if group["status"] == "failed")


def faulty_lines(result):
    return {
        each["name"]: [found["place"]["code"] for found in failed_group(each)["diagnoses"] if "place" in found]
        for each in result["exercises"]
    }


def slipped_lines():
    return {name: [each.strip() for each in WRONG[name].split("\n") if SLIPS[name][1] in each] for name in NAMES}


def pasted(code, call):
    """The value of the call's last line, and the variables, after it is pasted below the code."""
    *steps, last = call.split("\n")
    names = {}
    exec("\n".join(["import numpy as np, pandas as pd", code, *steps]), names)
    return repr(eval(last, names)), repr(names.get("x"))


def test_the_course_is_sound_and_each_reference_is_mutated(course):
    findings = check(course, "--write-stubs")
    assert faults_in(findings) == []
    assert [each["name"] for each in findings["exercises"] if each["mutants"] > len(each["survivors"])] == NAMES


def test_alone_with_a_counterexample_that_can_be_pasted(course, tmp_path):
    right, wrong = (
        grade_json("all", "--course", course, "--dir", write_files(tmp_path / who, files_of(answers)))
        for who, answers in {"right": RIGHT, "wrong": WRONG}.items()
    )
    assert (scores(right), scores(wrong), faulty_lines(wrong)) == (FULL_MARKS, SLIPPED_MARKS, slipped_lines())
    for each in wrong["exercises"]:
        call = failed_group(each)["counterexample"]["call"]
        assert pasted(WRONG[each["name"]], call) != pasted(RIGHT[each["name"]], call)


def test_in_the_student_edition(handout, tmp_path):
    edition = {"command": install(handout["wheel"], tmp_path / "venv").grade, "cwd": tmp_path}
    grade("init", ".", **edition)
    assert {each["status"] for each in grade_json("all", **edition)["exercises"]} == {"not_started"}
    write_files(tmp_path, files_of(RIGHT))
    assert scores(grade_json("all", **edition)) == FULL_MARKS
    write_files(tmp_path, files_of(WRONG))
    wrong = grade_json("all", **edition)
    assert (scores(wrong), faulty_lines(wrong)) == (SLIPPED_MARKS, slipped_lines())


def test_in_a_notebook(course, tmp_path, monkeypatch):
    monkeypatch.setenv("GRADE_COURSE", str(course))
    results = []
    with kernel_in(tmp_path) as kernel:
        kernel.run("import json\nfrom grader import check")
        for answers in (RIGHT, WRONG):
            for code in answers.values():
                kernel.run(code)
            results.append(json.loads(kernel.run("print(json.dumps(check('all').to_json()))")[-1]["text"]))
        assert kernel.text("check(KNN)").startswith("knn  0/4")
    right, wrong = results
    assert (scores(right), scores(wrong), faulty_lines(wrong)) == (FULL_MARKS, SLIPPED_MARKS, slipped_lines())


def filled_in(handout, answers):
    """The handout's notebook, with each answer in place of its stub."""
    notebook = nbformat.read(handout["notebook"], 4)
    stubs = [each for each in notebook.cells if "raise NotImplementedError" in each.source]
    for cell, code in zip(stubs, answers.values(), strict=True):
        cell.source = code
    return nbformat.writes(notebook)


def test_in_a_class(course, handout, tmp_path):
    download = tmp_path / "download"
    write_files(download / "ana", files_of(RIGHT))
    write_files(download / "ben", files_of(WRONG))
    write_files(download, {"cy.ipynb": filled_in(handout, RIGHT), "di.py": "\n".join(WRONG.values())})
    shutil.copy(handout["notebook"], download / "ed.ipynb")
    outcome = grade_json("class", download, "--out", tmp_path / "marks", "--course", course, "--unconfined")
    marks = [each["scores"] for each in outcome["students"]]
    assert marks == [FULL_MARKS, SLIPPED_MARKS, FULL_MARKS, SLIPPED_MARKS, dict.fromkeys(NAMES, 0)]
    for who in ("ben", "di"):
        assert faulty_lines(json.loads((tmp_path / "marks/results" / f"{who}.json").read_bytes())) == slipped_lines()


def test_on_gradescope(course, handout, tmp_path):
    assert grade("export", "gradescope", tmp_path / "bundle.zip", "--course", course).returncode == 0
    zipfile.ZipFile(tmp_path / "bundle.zip").extractall(tmp_path / "source")

    def tests_of(answers):
        write_files(tmp_path, {"submission/hw.ipynb": filled_in(handout, answers)})
        command = [sys.executable, "-m", "grader.export.gradescope.autograder", tmp_path]
        subprocess.run(command, cwd=tmp_path / "source", check=True)
        return json.loads((tmp_path / "results/results.json").read_bytes())["tests"]

    assert {each["name"]: each["score"] for each in tests_of(RIGHT)} == FULL_MARKS
    for each in tests_of(WRONG):
        assert each["score"] == SLIPPED_MARKS[each["name"]]
        assert slipped_lines()[each["name"]][0] in each["output"]


TABLES_DEEP_INSIDE = {
    "solutions/course.yaml": "title: Deep\ngroups:\n  ordinary: {points: 4}\ntracks:\n  lesson: [cuts]\n",
    "solutions/cuts.py": 'def cuts(table):\n    """Cut it."""\n    return {"all": [[(table[:1], table[1:])]]}\n',
    "solutions/checks/cuts.py": COURSE["solutions/checks/mean_price.py"],
}


def test_tables_deep_inside_an_answer_are_no_crash(tmp_path):
    course = write_files(tmp_path, {**TABLES_DEEP_INSIDE, "exercises/cuts.py": TABLES_DEEP_INSIDE["solutions/cuts.py"]})
    assert grade_json("cuts", "--course", course, cwd=course)["score"] == 4
