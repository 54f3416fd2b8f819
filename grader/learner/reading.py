"""Reading a workspace's files as a submission."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from grader.common.python import decode_source
from grader.learner.workspace import Workspace
from grader.running.limits import MEGABYTE, Limits
from grader.running.program import Program, Submission

MOST_FILES = 2000  # More than this under exercises/ is an environment or a data set, not the student's code.


def read_submission(workspace: Workspace, names: Iterable[str], limits: Limits) -> Submission:
    """Each exercise that has a file, with all the student's other code for it to import."""
    largest = int(limits.source_mb * MEGABYTE)
    files = {path.relative_to(workspace.root).as_posix(): path for path in own_files(workspace)}
    sources = {name: read_source(path, largest) for name, path in files.items() if path.suffix == ".py"}
    code = "\n".join(sources.values())
    data: dict[str, bytes] = {}
    for name, path in files.items():
        if name not in sources and path.name in code and path.stat().st_size <= largest:
            # It may be opened from the workspace, or from inside exercises/.
            data[name] = data[name.removeprefix("exercises/")] = path.read_bytes()
    entries = {path.lower(): path for path in sorted(sources)}
    return {
        name: Program(entry, sources, data=data)
        for name in names
        if (entry := entries.get(f"exercises/{name}.py".lower()))
    }


def own_files(workspace: Workspace) -> Iterator[Path]:
    """The files under exercises/, and those beside it."""
    found = 0
    for folder, folders, names in os.walk(workspace.exercises):
        folders[:] = sorted(each for each in folders if each.isidentifier() and each != "__pycache__")
        yield from visible(Path(folder), names)
        if (found := found + len(names)) > MOST_FILES:
            break
    yield from visible(workspace.root, [path.name for path in workspace.root.iterdir()][:MOST_FILES])


def visible(folder: Path, names: list[str]) -> Iterator[Path]:
    return filter(Path.is_file, (folder / name for name in sorted(names) if not name.startswith(".")))


def read_source(path: Path, largest: int) -> str:
    """Of a file that is too large, only enough to show that it is. A character takes at most four bytes."""
    with path.open("rb") as file:
        return decode_source(file.read(4 * largest + 8))
