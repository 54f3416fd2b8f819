"""The one folder that a worker may write to."""

import os
import shutil
import stat
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

ENTRY_BYTES = 4096  # What even an empty file or folder is taken to cost.
LEAST_FREE_BYTES = 1 << 20


class Scratch:
    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="grade-")).resolve()

    def holds(self, size: float) -> bool:
        """Whether the contents reach this many bytes. What cannot be measured counts as too much."""
        folders = [str(self.path)]
        while folders and size > 0:
            try:
                with os.scandir(folders.pop()) as entries:
                    for entry in entries:
                        size -= max(ENTRY_BYTES, entry.stat(follow_symlinks=False).st_size)
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
            except FileNotFoundError:
                continue  # The worker has just deleted it.
            except OSError:
                return True
        return size <= 0

    def is_on_full_disk(self) -> bool:
        with suppress(OSError):
            if sys.platform == "win32":
                return shutil.disk_usage(self.path).free < LEAST_FREE_BYTES
            disk = os.statvfs(self.path)
            # Some file systems count no blocks, and some no files.
            lacks_space = disk.f_blocks > 0 and disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES
            return lacks_space or (disk.f_files > 0 and disk.f_favail == 0)
        return False

    def empty(self) -> None:
        """Delete the contents, however deep or unreadable. No worker may be running."""
        self.path.chmod(stat.S_IRWXU)
        while entries := list(self.path.iterdir()):
            for entry in entries:
                if is_folder(entry):
                    self.hoist_contents(entry)
                    entry.rmdir()
                else:
                    if sys.platform == "win32" and not entry.is_symlink():
                        entry.chmod(stat.S_IWRITE)  # Windows deletes no file that is read-only.
                    entry.unlink()

    def hoist_contents(self, folder: Path) -> None:
        """Move a folder's entries to the top: no path then grows longer than the system allows."""
        folder.chmod(stat.S_IRWXU)
        for entry in list(folder.iterdir()):
            if is_folder(entry):
                entry.chmod(stat.S_IRWXU)
            entry.rename(self.path / os.urandom(8).hex())

    def remove(self) -> None:
        with suppress(OSError):
            self.empty()
            self.path.rmdir()


def is_folder(path: Path) -> bool:
    """A link to a folder is not one."""
    return stat.S_ISDIR(path.lstat().st_mode)
