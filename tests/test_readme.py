import re

from tests.support import CHECKOUT, grade, write_files

PAGES = [CHECKOUT / "README.md", *(CHECKOUT / "docs").glob("*.md")]
README = PAGES[0].read_text(encoding="utf-8")
ATTEMPT = """\
def accuracy(y_true, y_pred):
    correct = 0
    for actual, predicted in zip(y_true, y_pred):
        if actual == predicted:
            correct =+ 1
    return correct / len(y_true)
"""


def test_the_diagnosis_on_the_first_screen_is_real(tmp_path):
    shown = grade("accuracy", cwd=write_files(tmp_path, {"exercises/accuracy.py": ATTEMPT}), env={"COLUMNS": "100"})
    assert f"$ grade accuracy\n{shown.stdout}```" in README


def test_every_link_leads_to_a_file_and_every_page_is_listed():
    links = {
        (page, target)
        for page in PAGES
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    }
    assert [(page.name, target) for page, target in links if not (page.parent / target).is_file()] == []
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in README] == []
