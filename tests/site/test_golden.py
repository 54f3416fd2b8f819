"""The golden submissions get the terminal's marks and mistakes in the browser."""

import json
import re

import pytest

from tests.goldens import FOLDERS, expected_marks
from tests.site.conftest import KEYS

pytestmark = pytest.mark.slow

OTHER_PACKAGE = re.compile(r"\b(?:import|from) (pandas|sklearn|scipy)\b")
LEFT_OUT = "are checked only when you hand in"


def stored_marks(learner, name):
    progress = learner.browser.execute_script(f"return localStorage['{KEYS}progress.json']")
    record = json.loads(progress)["exercises"][name]
    return record["status"], record["score"], sorted(record["mistakes"])


def is_as_expected(learner, name, code, expected):
    status, score, mistakes, blocked_by = expected
    shown, found = learner.text("#result"), stored_marks(learner, name)
    if lacking := re.search(r"imports (\w+), which this site lacks", shown):
        return lacking[1] in OTHER_PACKAGE.findall(code) and "?/10" in shown
    if LEFT_OUT in shown and "overflow" in mistakes:
        # It overflows 64 bits too, which cannot be told here from overflowing 32.
        is_warned = found[1] == score or "may be wrong there too" in shown
        return is_warned and found[2] == [each for each in mistakes if each != "overflow"]
    return found == (status, score, mistakes) and all(other in shown for other in blocked_by)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_marks_and_mistakes(folder, learner):
    code = {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("exercises/*.py")}
    saved = {f"{KEYS}exercises/{name}.py": text for name, text in code.items()}
    learner.browser.execute_script("Object.assign(localStorage, arguments[0])", saved)
    wrong = {}
    for name, expected in expected_marks(folder).items():
        if name != "class_report":  # It needs pandas.
            learner.go(f"exercise/{name}")
            learner.press("Check")
            if not is_as_expected(learner, name, code[name], expected):
                wrong[name] = expected, stored_marks(learner, name), learner.text("#result")
    assert wrong == {}
