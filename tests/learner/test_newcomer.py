"""What a newcomer types without having read the manual."""

from tests.learner.support import RIGHT_ACCURACY, WRONG_ACCURACY, solve
from tests.support import grade


def test_help_explains_the_commands():
    assert "grade init metrics" in grade("help").stdout
    assert grade("help", "export", "handout").stdout == grade("export", "handout", "--help").stdout
    done = grade("help", "recall")
    assert done.returncode == 2 and "grade show recall" in done.stderr


def test_next_teaches_a_new_exercise_or_returns_to_the_unfinished_one(workspace):
    grade("accuracy", cwd=solve(workspace, accuracy=WRONG_ACCURACY))
    unfinished = grade("next", cwd=workspace).stdout
    assert "accuracy has not passed yet" in unfinished and "grade show error_rate" in unfinished
    grade("accuracy", cwd=solve(workspace, accuracy=RIGHT_ACCURACY))
    assert "Return the share of predictions that are wrong" in grade("next", cwd=workspace).stdout


def test_the_formulas_fit_one_screen():
    lines = grade("show", "formulas", env={"COLUMNS": "80"}).stdout.splitlines()
    assert any("(1 + β²)PR / (β²P + R)" in line for line in lines)
    assert len(lines) < 24 and max(map(len, lines)) <= 80
