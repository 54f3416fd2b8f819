import pytest

from grader.course.course import Course
from grader.course.folder import course_folder, secrets_of
from grader.judging.grading import grade_submission
from grader.running.limits import Limits
from grader.running.program import Program
from grader.running.runner import ProcessRunner


@pytest.fixture(scope="module")
def graded():
    """Grades one file of our course. The search has time to use up its counted budget, however busy the machine."""
    folder = course_folder(None)
    limits = Limits().changed(["search_seconds=120"])
    with ProcessRunner(secrets_of(folder), limits) as runner, Course(folder) as course:

        def grade(name, code):
            path = f"exercises/{name}.py"
            return grade_submission(course, runner, {name: Program(path, {path: code})}, [name], 0).exercises[0]

        yield grade
