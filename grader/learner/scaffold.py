"""Writing a new workspace."""

from pathlib import Path

from grader.common.errors import CourseError
from grader.common.files import write_atomically
from grader.common.invocation import command_from
from grader.common.text import counted, for_shell, inert
from grader.course.course import Course
from grader.course.index import Index
from grader.learner.workspace import Workspace
from grader.reports.task import render_next

TEST_FILE = "test_exercises.py"
TESTS = '''\
"""Lets `pytest`, or your editor's test pane, run the same checks as `grade`."""

import pytest

from grader.learner.testing import Checks

checks = Checks(__file__{course})


@pytest.mark.parametrize("name", checks.names)
def test_exercise(name):
    checks.require(name)
'''


def write_workspace(folder: Path, index: Index, course_dir: Path | None = None) -> list[Path]:
    """Write the stubs and the test file that the folder lacks, and return their paths. No file is ever replaced."""
    for exercise in index.exercises.values():
        if not exercise.stub:
            raise CourseError(exercise.broken)
    workspace = Workspace(folder)
    workspace.exercises.mkdir(parents=True, exist_ok=True)
    files = {workspace.existing_file(name): exercise.stub for name, exercise in index.exercises.items()}
    files[folder / TEST_FILE] = TESTS.format(course=course_argument(folder, course_dir))
    written = [path for path in files if not path.exists()]
    for path in written:
        write_atomically(path, files[path])
    return written


def course_argument(folder: Path, course_dir: Path | None) -> str:
    """A course inside the workspace is named relatively, so that the two can move together."""
    if course_dir is None:
        return ""
    course, root = course_dir.resolve(), folder.resolve()
    return f", course={(course.relative_to(root) if course.is_relative_to(root) else course).as_posix()!r}"


def render_written(folder: Path, written: list[Path], course: Course, *, is_chosen: bool) -> str:
    """`is_chosen` says that the course is not the installed one."""
    stubs = sum(path.name != TEST_FILE for path in written)
    kept = len(course.index.exercises) - stubs
    untouched = f", and kept {counted(kept, 'file')} as you had {'it' if kept == 1 else 'them'}" if kept else ""
    lines = [f"Wrote {counted(stubs, 'stub')} to {inert(str(folder / 'exercises'))}{untouched}."]
    if folder / TEST_FILE in written:
        lines.append(f"With {TEST_FILE}, `pytest` runs the same checks as `grade`.")
    if is_chosen:
        chosen = for_shell(inert(str(course.folder)))
        lines.append(f"Give every command --course {chosen}, or set GRADE_COURSE to that folder.")
    move = [] if folder.resolve() == Path.cwd() else [f"cd {for_shell(inert(str(folder)))}"]
    return "\n".join([*lines, "", render_next(*move, command_from(folder))])
