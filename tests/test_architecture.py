"""The code keeps to docs/architecture.md."""

import ast
import re
from collections import Counter
from importlib.util import resolve_name

from tests.support import CHECKOUT

PACKAGE = CHECKOUT / "grader"
PAGE = (CHECKOUT / "docs" / "architecture.md").read_text(encoding="utf-8")
LAYERS = {name: int(layer) for layer, name in re.findall(r"^\| (\d+) \| `(\w+)", PAGE, re.MULTILINE)}


def imports_in(path):
    """The full name of all that the file imports, wherever in it."""
    package = ".".join(path.relative_to(CHECKOUT).parent.parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def wrong_way(folder, layers):
    """The imports by which a listed part of the folder reaches another that does not lie below it."""
    prefix = ".".join(folder.relative_to(CHECKOUT).parts) + "."
    for path in folder.rglob("*.py"):
        own = path.relative_to(folder).parts[0].removesuffix(".py")
        for name in imports_in(path) if own in layers else ():
            other = name.removeprefix(prefix).partition(".")[0]
            if name.startswith(prefix) and other != own and layers.get(other, layers[own]) >= layers[own]:
                yield f"{path.relative_to(CHECKOUT)} imports {name}"


def test_imports_point_one_way():
    assert list(wrong_way(PACKAGE, LAYERS)) == []


def test_no_module_imports_what_is_internal_to_another():
    names = {name for path in PACKAGE.rglob("*.py") for name in imports_in(path) if name.startswith("grader.")}
    assert sorted(name for name in names if name.rpartition(".")[2].startswith("_")) == []


def test_a_class_name_has_one_meaning():
    nodes = (node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    names = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))
    # Both of these are public: one is what a course's checks are written in, and one runs them under pytest.
    assert {name: count for name, count in names.items() if count > 1} == {"Checks": 2}


def test_the_page_names_every_folder_and_only_files_that_exist():
    parts = {path.stem for path in PACKAGE.glob("[!_]*.py")} | {path.parent.name for path in PACKAGE.glob("*/*.py")}
    assert parts == LAYERS.keys()
    files = re.findall(r"`(\w+/[\w/]+\.py)`", PAGE)
    assert files and [file for file in files if not ((PACKAGE / file).is_file() or (CHECKOUT / file).is_file())] == []
