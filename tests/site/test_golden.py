"""The golden submissions get the terminal's marks and mistakes in the browser."""

import json
import re
import shutil

import pytest

from grader.common.python import imported_names
from tests.goldens import FOLDERS, expected_marks
from tests.site.conftest import KEYS

pytestmark = pytest.mark.slow

LEFT_OUT, IN_DOUBT = "are checked only when you hand in", "may be wrong there too"


def stored_marks(learner):
    records = json.loads(learner.browser.execute_script(f"return localStorage['{KEYS}progress.json']"))["exercises"]
    return {name: (each["status"], each["score"], sorted(each["mistakes"])) for name, each in records.items()}


def imports_of(folder, name):
    """With those of the other files that it imports."""
    path = folder / "exercises" / f"{name}.py"
    names = imported_names(path.read_text(encoding="utf-8")) if path.is_file() else set()
    return names.union(*(imports_of(folder, other) for other in names - {name}))


def is_as_expected(shown, stored, imports, expected):
    status, score, mistakes, blocked_by = expected
    if lacking := re.search(r"\? It needs (pandas|sklearn|scipy)", shown):
        return lacking[1] in imports
    if LEFT_OUT in shown and "overflow" in mistakes:
        # It overflows 64 bits too, which cannot be told here from overflowing 32.
        is_warned = stored[1] == score or IN_DOUBT in shown
        return is_warned and stored[2] == [each for each in mistakes if each != "overflow"]
    return stored == (status, score, mistakes) and all(other in shown for other in blocked_by)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_marks_and_mistakes(folder, learner, tmp_path):
    """Restoring a zip checks all of it, and spares the search for faulty lines."""
    learner.restore(shutil.make_archive(tmp_path / "work", "zip", folder, "exercises"))
    shown, stored = {row.split()[0]: row for row in learner.texts(".marks tr")}, stored_marks(learner)
    wrong = {}
    for name, expected in expected_marks(folder).items():
        if not is_as_expected(shown[name], stored.get(name), imports_of(folder, name), expected):
            wrong[name] = expected, stored.get(name), shown[name]
    assert wrong == {}
