import pytest

from grader.course.folder import course_folder
from tests.locating.support import grading_in


@pytest.fixture(scope="module")
def graded():
    """Grades one file of our course."""
    with grading_in(course_folder(None)) as grade:
        yield grade
