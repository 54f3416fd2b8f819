"""The learner's functions in this Python session, as a submission."""

import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.common.errors import InputError
from grader.common.python import decode_source
from grader.handins.workspace import WorkspaceReader
from grader.judging.result import ExerciseResult, Place, Problem
from grader.learner.workspace import Workspace, find_workspace
from grader.notebook.capture import ENTRY, Capture
from grader.running.limits import Limits
from grader.running.program import Program

NOT_THE_LEARNERS = ("grader", "__main__", "__mp_main__")


class Session:
    def __init__(self, namespace: Mapping[str, Any], exercises: Iterable[str], limits: Limits) -> None:
        self.namespace, self.limits = namespace, limits
        self.workspace = find_workspace() or Workspace(Path.cwd())
        self.imported = dict(imported_files())
        # A saved notebook is only an earlier state of this session.
        reader = WorkspaceReader(self.workspace.root, limits, with_notebooks=False)
        self.saved = reader.read(exercises).submission
        self.files = {path: each.code for path, each in reader.work.sources.items()} | sources_of(self.imported)
        """The files that the learner has imported or could import. A worker sees only the installed libraries."""
        self.captures: dict[str, Capture] = {}
        self.submission: dict[str, Program] = {}

    def add(self, name: str, function: object) -> None:
        """A function that was imported from one of the learner's files is graded as that file."""
        module = sys.modules.get(getattr(function, "__module__", None) or "")
        path = path_of(module) if module and vars(module).get(name) is function else ""
        if path in self.imported and path in self.files:
            self.submission[name] = Program(path, self.files)
        else:
            self.captures[name] = Capture(name, function, self.namespace)
            self.submission[name] = self.captures[name].program(self.files)

    def add_named(self, names: list[str]) -> None:
        """Each from the session if it is defined there, and else from the workspace's file."""
        self.submission |= {name: self.saved[name] for name in names if name in self.saved}
        for name in names:
            if callable(function := self.namespace.get(name)):
                self.add(name, function)

    def add_helpers(self, exercises: list[str]) -> None:
        """The other exercises that these may call, so that a fault in one of them is blamed on it."""
        called = {name for capture in self.captures.values() for name in capture.bound}
        for name in exercises:
            is_at_hand = name in called or not self.captures
            if name not in self.submission and is_at_hand and callable(function := self.namespace.get(name)):
                with suppress(InputError):
                    self.add(name, function)

    def located(self, result: ExerciseResult) -> ExerciseResult:
        """The result with its places in the learner's own terms."""
        if result.status == "missing" and result.name not in self.submission:
            return replace(result, problem=Problem(f"No function called {result.name} has been defined yet."))
        if (capture := self.captures.get(result.name)) is None:
            return result
        moved: ExerciseResult = relocated(result, capture)
        return replace(moved, file=capture.located(Place(ENTRY)).file)


def relocated(value: Any, capture: Capture) -> Any:
    if isinstance(value, Place):
        return capture.located(value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{each.name: relocated(getattr(value, each.name), capture) for each in fields(value)})
    return tuple(relocated(each, capture) for each in value) if type(value) is tuple else value


def sources_of(files: Mapping[str, Path]) -> dict[str, str]:
    sources = {}
    for name, path in files.items():
        with suppress(OSError):
            sources[name] = decode_source(path.read_bytes())
    return sources


def imported_files() -> Iterator[tuple[str, Path]]:
    standard = sysconfig.get_path("stdlib")
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if type(module) is ModuleType else None
        if type(file) is str and file.endswith(".py") and name.partition(".")[0] not in NOT_THE_LEARNERS:
            is_library = file.startswith(standard) or "site-packages" in file or "dist-packages" in file
            if not is_library:
                yield path_of(module), Path(file)


def path_of(module: ModuleType) -> str:
    """Where a worker will look for it."""
    return module.__name__.replace(".", "/") + ("/__init__.py" if "__path__" in vars(module) else ".py")
