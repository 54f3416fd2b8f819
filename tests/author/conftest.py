import pytest

from grader.dealing.stubs import describe_reference
from tests.author.support import REGRESSION
from tests.support import write_files


@pytest.fixture
def course(tmp_path):
    """The sound course of the authoring page, with fewer random cases to save time."""
    files = {path: text.replace("small=SMALL,", "small=SMALL, draws=30,") for path, text in REGRESSION.items()}
    folder = write_files(tmp_path / "course", files)
    references = {name: folder / "solutions" / f"{name}.py" for name in ("mae", "r2")}
    stubs = {f"exercises/{name}.py": describe_reference(path, name)["stub"] for name, path in references.items()}
    return write_files(folder, stubs)
