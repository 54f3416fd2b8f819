"""seccomp: an allow-list of system calls, for all that Landlock leaves open.

A refused call fails with EPERM rather than killing the worker, because libraries try things on import:
Matplotlib starts a process to look for fonts, and carries on without.
"""

import ctypes
import errno
import fcntl
import mmap
import os
import struct
import sys
import termios
from collections.abc import Iterable

from grader.running.confinement.libc import PR_SET_SECCOMP, give_up_privileges, prctl
from grader.running.confinement.syscalls import ALLOWED, ARCHITECTURES, SPECIAL

Code = list[bytes]

LOAD, AND, JUMP_IF_EQUAL, JUMP_IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER, ARCHITECTURE, ARGUMENTS = 0, 4, 16  # Offsets in what the kernel shows the filter.
MODE_FILTER = 2
CLONE_THREAD = 0x10000
MAP_GROWSDOWN = 0x100
AF_UNIX, SOCK_STREAM, SOCKET_TYPE = 1, 1, 0xF
OWN_PID = 0x7EADBEEF  # Stands for the worker's id until there is a worker.


def instruction(operation: int, operand: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", operation, if_true, if_false, operand)


def fail(number: int) -> Code:
    return [instruction(RETURN, 0x00050000 | number)]


ALLOW = [instruction(RETURN, 0x7FFF0000)]
REFUSE = fail(errno.EPERM)


def if_among(values: Iterable[int], then: Code) -> Code:
    """Run `then`, which must return, if the loaded word is one of the values."""
    values = list(values)
    return [
        instruction(JUMP_IF_EQUAL, value, remaining, 0 if remaining else len(then))
        for remaining, value in zip(reversed(range(len(values))), values, strict=True)
    ] + then


def argument(index: int, mask: int = 0xFFFFFFFF, *, high: bool = False) -> Code:
    """Load one half of an argument."""
    return [instruction(LOAD, ARGUMENTS + 8 * index + 4 * high), instruction(AND, mask)]


def allow_only(load: Code, *values: int, otherwise: Code = REFUSE) -> Code:
    return load + if_among(values, ALLOW) + otherwise


def refuse_only(load: Code, *values: int) -> Code:
    return load + if_among(values, REFUSE) + ALLOW


def allow_listed(numbers: Iterable[int]) -> Code:
    """A binary search, because the kernel runs the filter on every system call that exists as it installs it."""
    listed = set(numbers)
    # The numbers at which the verdict changes: refused below the first, allowed from there to the second, and so on.
    edges = sorted(listed ^ {number + 1 for number in listed})

    def search(low: int, high: int) -> Code:
        if low == high:
            return ALLOW if low % 2 else REFUSE
        middle = (low + high) // 2
        below = search(low, middle)
        return [instruction(JUMP_IF_AT_LEAST, edges[middle], len(below)), *below, *search(middle + 1, high)]

    return search(0, len(edges))


def special_rules() -> dict[str, Code]:
    def opening(index: int) -> Code:
        # Before Linux 6.2, Landlock lets a file that may only be read be truncated as it is opened.
        return refuse_only(argument(index, os.O_ACCMODE | os.O_TRUNC), os.O_TRUNC, os.O_ACCMODE | os.O_TRUNC)

    descriptor_flags = (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL)
    ignore = fail(0)  # shutil.copy sets a mode, and should work in the scratch folder.
    no_new_limit = argument(2) + if_among([0], allow_only(argument(2, high=True), 0)) + REFUSE
    anonymous = mmap.MAP_ANONYMOUS
    return {
        "chmod": ignore,
        "fchmod": ignore,
        "fchmodat": ignore,
        "clone": allow_only(argument(0, CLONE_THREAD), CLONE_THREAD),
        "clone3": fail(errno.ENOSYS),  # Its flags are out of the filter's sight; libc falls back on clone.
        "fcntl": allow_only(argument(1), fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, *descriptor_flags),
        "ioctl": allow_only(
            argument(1), termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO, otherwise=fail(errno.ENOTTY)
        ),
        "kill": allow_only(argument(0), OWN_PID),
        "tgkill": allow_only(argument(0), OWN_PID),
        # Shared and stack-like memory escapes the cap on data.
        "mmap": allow_only(argument(3, anonymous | mmap.MAP_SHARED | MAP_GROWSDOWN), 0, mmap.MAP_SHARED, anonymous),
        "open": opening(1),
        "openat": opening(2),
        "prlimit64": no_new_limit,
        # OpenMP aborts if it may not choose its cores. A choice for any other thread or process is ignored.
        "sched_setaffinity": allow_only(argument(0), 0, otherwise=ignore),
        # asyncio wakes its loop through a pair of streams. Unlike datagram sockets, they can reach nothing else.
        "socketpair": argument(0) + if_among([AF_UNIX], allow_only(argument(1, SOCKET_TYPE), SOCK_STREAM)) + REFUSE,
    }


class Filter:
    def __init__(self) -> None:
        self.template = b""
        if os.uname().machine in ARCHITECTURES and sys.maxsize > 2**32:
            column, architecture = ARCHITECTURES[os.uname().machine]
            code = [instruction(LOAD, ARCHITECTURE), instruction(JUMP_IF_EQUAL, architecture, 1), *REFUSE]
            code.append(instruction(LOAD, NUMBER))
            for name, rule in special_rules().items():
                if (number := SPECIAL[name][column]) is not None:
                    code += if_among([number], rule)
            self.template = b"".join(
                code + allow_listed(number for each in ALLOWED.values() if (number := each[column]) is not None)
            )

    def apply(self) -> None:
        if not self.template:
            raise OSError(errno.ENOSYS, "there is no table of system calls for this processor")
        code = self.template.replace(struct.pack("I", OWN_PID), struct.pack("I", os.getpid()))
        buffer = ctypes.create_string_buffer(code)
        give_up_privileges()
        prctl(
            PR_SET_SECCOMP,
            MODE_FILTER,
            struct.pack("HP", len(code) // len(ALLOW[0]), ctypes.addressof(buffer)),
        )
