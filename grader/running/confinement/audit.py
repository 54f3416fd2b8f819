"""What a worker may read, and the audit hook that enforces it on any system.

The hook stops accidents, but C code and determined people get past it.
"""

import errno
import os
import sys
from collections.abc import Collection, Iterator
from os.path import realpath  # Bound now, because sandbox.py may replace it.
from types import FrameType
from typing import Any

SYSTEM = (
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store", "/System/Library",
    "/usr/share/fonts", "/usr/share/zoneinfo", "/usr/share/matplotlib", "/etc/matplotlibrc",
    "/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types", "/dev/urandom",
    "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu", "/sys/fs/cgroup",
)  # fmt: skip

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


def readable_paths(secrets: Collection[str]) -> list[str]:
    """Files and whole folders, none of which holds a secret."""
    # The shared libraries of a conda or pyenv installation lie beside its standard library.
    beside_python = os.path.join(sys.base_prefix, "Library" if os.name == "nt" else "lib")
    shared = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    wanted = [*sys.path, beside_python, *filter(os.path.isabs, shared), *SYSTEM]
    roots = {os.path.realpath(path) for path in wanted if os.path.exists(path)}
    # Any installed copy of the grader has the course inside it, whether or not that copy is running.
    sites = [*sys.path, *(os.path.join(path, "site-packages") for path in sys.path)]
    copies = filter(os.path.isdir, (os.path.join(site, "grader") for site in sites))
    hidden = {*secrets, *map(os.path.realpath, copies)}
    return sorted({path for root in roots for path in _without(root, hidden)})


def _without(path: str, hidden: Collection[str]) -> Iterator[str]:
    """The path, or the parts of it that lie around what is hidden. Landlock has no rule that denies."""
    if any(is_within(path, secret) for secret in hidden):
        return
    if not any(is_within(secret, path) for secret in hidden):
        yield path
        return
    for entry in os.scandir(path):
        # A link into a folder that is being taken apart adds nothing, and might go round in circles.
        target = os.path.realpath(entry.path) if entry.is_symlink() else entry.path
        if target == entry.path or not any(is_within(secret, target) for secret in hidden):
            yield from _without(target, hidden)


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def apply_audit_hook(readable: Collection[str], scratch: str) -> None:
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
        elif event in REFUSED and not (event == "socket.__new__" and _is_making_socket_pair()):
            raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))

    sys.addaudithook(hook)


def _is_making_socket_pair() -> bool:
    """asyncio needs two sockets that are joined to each other. On Windows, Python makes them from ordinary ones."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_globals.get("__name__") == "socket" and frame.f_code.co_name.endswith("socketpair"):
            return True
        frame = frame.f_back
    return False
