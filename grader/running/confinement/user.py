"""Giving up root for a user who owns nothing but the scratch folder."""

import errno
import os
import stat
import sys
from os.path import realpath
from typing import Any

from grader.running.confinement.readable import is_within


class Stranger:
    """Python often lives under a home folder that a stranger cannot enter.

    Such folders are opened while we are root, and imports go through /proc/self/fd from then on.
    Create this before any library is loaded, so that libraries remember the paths that will work.
    """

    def __init__(self, uid: int, scratch: str) -> None:
        os.stat("/proc/self/fd")  # Without it this guard cannot work, and the paths must stay as they are.
        self.uid, self.scratch = uid, scratch
        self.doors: dict[str, str] = {}
        self.libraries_are_public = all(map(is_public, filter(os.path.isdir, sys.path)))
        sys.path[:] = map(self.reachable, sys.path)
        for module in list(sys.modules.values()):
            if module.__name__ in sys.stdlib_module_names and isinstance(vars(module).get("__path__"), list):
                module.__path__ = [self.reachable(folder) for folder in module.__path__]
        self.home = self.reachable(scratch)
        if self.doors:
            os.path.realpath = self.resolve  # type: ignore[assignment]

    def resolve(self, path: Any, **options: Any) -> Any:
        """Stands in for `realpath`, which would turn a path that works into one that does not.

        Matplotlib resolves the paths of its fonts, and `Path.resolve` comes here too.
        """
        real = realpath(path, **options)
        for opened, door in self.doors.items() if isinstance(real, str) else ():
            if is_within(real, opened):
                return door + real.removeprefix(opened)
        return real

    def reachable(self, folder: str) -> str:
        """A path to the folder that does not pass through a private one."""
        real = realpath(folder)
        if not os.path.isdir(real) or all(os.stat(each).st_mode & stat.S_IXOTH for each in ancestors(real)):
            return folder
        for opened, door in self.doors.items():
            if real.startswith(opened + os.sep) and is_public(real):
                return door + real.removeprefix(opened)
        if real not in self.doors:
            self.doors[real] = f"/proc/self/fd/{os.open(real, os.O_PATH)}"
        return self.doors[real]

    def routes(self, path: str) -> list[str]:
        """Every way to a file: a door also leads upward, as far as the first private folder."""
        return [path, *(f"{door}/{os.path.relpath(path, opened)}" for opened, door in self.doors.items())]

    def become(self) -> None:
        if not self.libraries_are_public:
            raise OSError(errno.EACCES, "only root can read the libraries, so right code would fail")
        os.chown(self.scratch, self.uid, self.uid)
        os.setgroups([])
        os.setgid(self.uid)
        os.setuid(self.uid)


def is_public(folder: str) -> bool:
    """Whether anyone who has reached the folder may use it and the folders in it."""
    inner = [entry.path for entry in os.scandir(folder) if entry.name in ("numpy", "pandas", "sklearn")]
    return all(os.stat(each).st_mode & 0o005 == 0o005 for each in (folder, *inner))


def ancestors(path: str) -> list[str]:
    parent = os.path.dirname(path)
    return [] if parent == path else [parent, *ancestors(parent)]
