"""A student's code as text. A worker gets it this way and never opens the student's folder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.common.python import imported_modules

# Slow to import, so a fork server loads them once for all the programs that ask for them.
HEAVY_MODULES = (
    "matplotlib", "matplotlib.pyplot", "pandas", "scipy", "scipy.stats", "seaborn",
    "sklearn", "sklearn.datasets", "sklearn.linear_model", "sklearn.metrics", "sklearn.model_selection",
)  # fmt: skip


@dataclass(frozen=True)
class Program:
    """All the code for one exercise. Paths are relative, with forward slashes, as the student knows them."""

    entry: str
    """The path of the file that defines the exercise's function."""
    sources: Mapping[str, str]
    """The text of that file and of each file that it might import, by path."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Paths by module name, for files that are not named as they are imported."""
    data: Mapping[str, bytes] = field(default_factory=dict)
    """Other files that the code reads, to be laid in its scratch folder."""
    note: str = ""
    """What the student should be told about how the file was read."""
    alternatives: tuple["Program", ...] = ()
    """Other ways to read the same file. They are graded if this one does not pass."""

    def line(self, path: str, number: int) -> str:
        lines = self.sources.get(path, "").split("\n")
        return lines[number - 1].strip() if 0 < number <= len(lines) else ""

    def heavy_modules(self) -> tuple[str, ...]:
        """The slow libraries that loading the entry is sure to import. Loading them beforehand changes nothing."""
        imported: set[str] = set()
        unread = dict(self.sources)
        reached = [self.entry]
        while reached:
            for path in reached:
                imported |= imported_modules(unread.pop(path, ""), top_level=True)
            names = {name.rpartition(".")[2] for name in imported}
            aliased = {path for name, path in self.aliases.items() if name in names}
            reached = [path for path in unread if path in aliased or PurePosixPath(path).stem in names]
        return tuple(module for module in HEAVY_MODULES if module in imported)


def slice_path(path: str, exercise: str) -> str:
    """Where, among a program's sources, one exercise's part of a shared file is kept for other code to import."""
    return f"{path} ({exercise})"


Submission = Mapping[str, Program]
"""One student's programs, by exercise. An exercise that is absent was not handed in."""
