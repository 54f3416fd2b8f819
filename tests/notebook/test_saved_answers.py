"""A notebook's quiz answers outlast the runtime in which they were given."""

import nbformat
import pytest

from grader.quizzing.answers import answers_in_notebook
from tests.notebook.kernel import kernel_in

pytestmark = pytest.mark.slow

# Colab has no file. Its page answers this one request, with the notebook as it then is.
COLAB = """
import json, sys, types
page = json.loads({notebook!r})
sys.modules["google.colab"] = types.ModuleType("google.colab")
sys.modules["google.colab._message"] = types.SimpleNamespace(blocking_request=lambda name, **_: {{"ipynb": page}})
"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    with kernel_in(tmp_path_factory.mktemp("monday")) as kernel:
        kernel.run("from grader import quiz")
        kernel.run("quiz('accuracy-formula', answer=2)")
    return nbformat.writes(kernel.notebook)


@pytest.mark.parametrize(
    ("front_end", "call"),
    [("Jupyter", "quiz()"), ("Colab", "quiz()"), ("one that names no file", "quiz('f1-formula', answer='P')")],
)
def test_running_the_cell_again_in_a_new_runtime_keeps_its_answers(front_end, call, saved, tmp_path, monkeypatch):
    notebook = nbformat.reads(saved, 4)
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    if front_end == "Colab":
        notebook.cells[0].source = COLAB.format(notebook=saved) + notebook.cells[0].source
    else:
        nbformat.write(notebook, tmp_path / "hw.ipynb")
    if front_end == "Jupyter":
        monkeypatch.setenv("JPY_SESSION_NAME", "hw.ipynb")
        (tmp_path / "a partner's.ipynb").write_text(saved.replace("accuracy-formula", "which-metric"), encoding="utf-8")
    notebook.cells[1].source = call
    with kernel_in(tmp_path, notebook=notebook) as kernel:
        for number in (0, 1, 1):
            kernel.run_cell(number)
    kept = {each.question: each.texts for each in answers_in_notebook(notebook)}
    assert kept == {"accuracy-formula": ("TP + TN",)} | ({"f1-formula": ("P",)} if "answer" in call else {})
