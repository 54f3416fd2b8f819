import pytest

from tests.goldens import FOLDERS, copy_of, expected_marks, marks_by_name
from tests.support import grade_json

# The track `evaluation` loads pandas, so its folders take several times as long as the others.
HEAVY = [folder for folder in FOLDERS if folder.name.startswith("evaluation-")]
QUICK = ("right-plain-loops", "right-numpy-and-epsilons", "wrong-beginner-python", "evaluation-right-numpy-and-pandas")


def graded(folder, tmp_path, *options, **settings):
    return marks_by_name(grade_json(*expected_marks(folder), "--dir", copy_of(folder, tmp_path), *options, **settings))


@pytest.mark.parametrize(
    "folder",
    [pytest.param(each, marks=() if each.name in QUICK else pytest.mark.slow, id=each.name) for each in FOLDERS],
)
def test_marks_and_mistakes(folder, tmp_path):
    assert graded(folder, tmp_path) == expected_marks(folder)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "seed"),
    [(folder, seed) for folder in FOLDERS for seed in range(1, 3 if folder in HEAVY else 11)],
    ids=lambda each: getattr(each, "name", each),
)
def test_the_seed_changes_nothing(folder, seed, tmp_path):
    assert graded(folder, tmp_path, "--seed", seed) == expected_marks(folder)
