"""The search keeps its rate on attempts that were written without sight of its rules."""

import pytest

from tests.locating.support import lines_of, unseen_attempts

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def outcomes(graded):
    """Each attempt with the lines that it is given."""
    results = [(each, graded(each["exercise"], each["code"])) for each in unseen_attempts()]
    assert not any(result.passed for _, result in results)
    return [(each, set(lines_of(result))) for each, result in results]


def test_most_get_their_line_and_hardly_any_another(outcomes):
    innocent = [each["fault"] for each, lines in outcomes if not lines <= set(each["lines"])]
    found = [each for each, lines in outcomes if lines and lines <= set(each["lines"])]
    assert len(innocent) <= 2, innocent
    assert len(found) >= 80
