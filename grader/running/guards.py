"""Which guards to try on this system, and which of them held."""

import os
import sys
from dataclasses import dataclass

from grader.common.errors import InputError, suggestion

GUARDS = {
    "landlock": "reads only Python and its libraries, and writes only to a scratch folder",
    "seccomp": "no network, no new process, no signal to another process",
    "user": "runs as an unprivileged user (needed only when started as root)",
    "rlimits": "the kernel caps CPU time, memory and file size",
    "watchdog": "the grader watches time, memory, output and the scratch folder",
    "audit": "Python refuses files, sockets and processes (a fallback that stops accidents only)",
}


@dataclass(frozen=True)
class Guards:
    held: tuple[str, ...]
    exposed: tuple[str, ...]
    """Secret files that a probing worker could read with only the kernel's guards in its way."""

    @property
    def confined(self) -> bool:
        """Whether these guards are a security boundary, and do not merely stop accidents."""
        files = "landlock" in self.held or "user" in self.held
        return files and "seccomp" in self.held and not self.exposed


def _switched_off() -> set[str]:
    """The guards, and "fork", that GRADE_WITHOUT names: for trying another system's path on this one."""
    names = set(os.environ.get("GRADE_WITHOUT", "").replace(",", " ").split())
    if unknown := names - {*GUARDS, "fork"}:
        name = min(unknown)
        raise InputError(
            f"GRADE_WITHOUT names {name}, which is no guard.{suggestion(name, GUARDS)} `grade doctor` lists them."
        )
    return names


def wanted_guards() -> list[str]:
    off = _switched_off()
    if sys.platform != "linux":
        off |= {"landlock", "seccomp", "user"}
    elif os.geteuid() != 0:
        off.add("user")
    return [name for name in GUARDS if name not in off]


def can_fork() -> bool:
    """Windows has no fork, and on macOS it is unsafe."""
    return sys.platform == "linux" and hasattr(os, "fork") and "fork" not in _switched_off()
