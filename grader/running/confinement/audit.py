"""The portable guard. It stops accidents on any system, but C code and determined people get past it."""

import errno
import os
import sys
from collections.abc import Collection
from os.path import realpath  # Bound now, because user.py may replace it.
from types import FrameType
from typing import Any

from grader.running.confinement.readable import is_within

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

REFUSED = {
    "os.exec", "os.fork", "os.forkpty", "os.kill", "os.killpg", "os.posix_spawn", "os.spawn", "os.startfile",
    "os.system", "subprocess.Popen", "_posixsubprocess.fork_exec", "_winapi.CreateProcess", "webbrowser.open",
    "socket.__new__", "socket.getaddrinfo", "socket.gethostbyaddr", "socket.gethostbyname",
    "os.link", "os.symlink", "resource.prlimit", "resource.setrlimit",
}  # fmt: skip

# Events that change files, with how many of their first arguments are paths.
CHANGES = {
    "os.chflags": 1, "os.chmod": 1, "os.chown": 1, "os.mkdir": 1, "os.remove": 1, "os.rename": 2, "os.rmdir": 1,
    "os.removexattr": 1, "os.setxattr": 1, "os.truncate": 1, "os.utime": 1, "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}  # fmt: skip


def apply(readable: Collection[str], scratch: str) -> None:
    def resolved(path: Any) -> str:
        return os.path.normcase(realpath(os.fsdecode(path)))

    writable = [resolved(scratch), resolved(os.devnull)]
    allowed = [*map(os.path.normcase, readable), *writable, resolved("/proc/self")]

    def require(path: Any, folders: list[str]) -> None:
        if not isinstance(path, int):
            real = resolved(path)
            if not any(is_within(real, folder) for folder in folders):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fsdecode(path))

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            require(path, writable if flags & WRITING else allowed)
        elif event in CHANGES:
            for path in arguments[: CHANGES[event]]:
                require(path, writable)
        elif event in REFUSED and not (event == "socket.__new__" and is_making_socket_pair()):
            raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))

    sys.addaudithook(hook)


def is_making_socket_pair() -> bool:
    """asyncio needs two sockets that are joined to each other. On Windows, Python makes them from ordinary ones."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_globals.get("__name__") == "socket" and frame.f_code.co_name.endswith("socketpair"):
            return True
        frame = frame.f_back
    return False
