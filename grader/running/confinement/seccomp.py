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

Numbers = dict[str, tuple[int, int | None]]
"""System calls by name, each with its number on x86-64 and on 64-bit Arm."""

# A machine's name gives its column in the tables, and the code by which the kernel names its calls.
ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

# fmt: off
MEMORY: Numbers = {
    "brk": (12, 214), "madvise": (28, 233), "mbind": (237, 235), "membarrier": (324, 283),
    "mincore": (27, 232), "mprotect": (10, 226), "mremap": (25, 216), "msync": (26, 227),
    "munmap": (11, 215), "get_mempolicy": (239, 236), "set_mempolicy": (238, 237),
}
FILES: Numbers = {
    "access": (21, None), "faccessat": (269, 48), "faccessat2": (439, 439), "chdir": (80, 49),
    "fchdir": (81, 50), "getcwd": (79, 17), "close": (3, 57), "close_range": (436, 436),
    "copy_file_range": (326, 285), "dup": (32, 23), "dup2": (33, None), "dup3": (292, 24),
    "fadvise64": (221, 223), "fdatasync": (75, 83), "fstat": (5, 80), "fstatfs": (138, 44),
    "fsync": (74, 82), "ftruncate": (77, 46), "getdents": (78, None), "getdents64": (217, 61),
    "lseek": (8, 62), "lstat": (6, None), "mkdir": (83, None), "mkdirat": (258, 34),
    "newfstatat": (262, 79), "pread64": (17, 67), "preadv": (295, 69), "pwrite64": (18, 68),
    "read": (0, 63), "readlink": (89, None), "readlinkat": (267, 78), "readv": (19, 65),
    "rename": (82, None), "renameat": (264, 38), "renameat2": (316, 276), "rmdir": (84, None),
    "sendfile": (40, 71), "stat": (4, None), "statfs": (137, 43), "statx": (332, 291), "umask": (95, 166),
    "unlink": (87, None), "unlinkat": (263, 35), "write": (1, 64), "writev": (20, 66),
}
WAITING: Numbers = {
    "clock_nanosleep": (230, 115), "epoll_create1": (291, 20), "epoll_ctl": (233, 21),
    "epoll_pwait": (281, 22), "epoll_wait": (232, None), "futex": (202, 98), "nanosleep": (35, 101),
    "pause": (34, None), "pipe": (22, None), "pipe2": (293, 59), "poll": (7, None), "ppoll": (271, 73),
    "pselect6": (270, 72), "restart_syscall": (219, 128), "sched_yield": (24, 124), "select": (23, None),
    "wait4": (61, 260), "epoll_pwait2": (441, 441), "eventfd2": (290, 19),
}
SOCKET_PAIRS: Numbers = {
    "getsockname": (51, 204), "getsockopt": (55, 209), "recvfrom": (45, 207), "sendto": (44, 206),
    "shutdown": (48, 210),
}
ITSELF: Numbers = {
    "alarm": (37, None), "exit": (60, 93), "exit_group": (231, 94), "getitimer": (36, 102),
    "rseq": (334, 293), "rt_sigaction": (13, 134), "rt_sigprocmask": (14, 135), "rt_sigreturn": (15, 139),
    "rt_sigtimedwait": (128, 137), "set_robust_list": (273, 99), "set_tid_address": (218, 96),
    "setitimer": (38, 103), "sigaltstack": (131, 132),
}
ASKING: Numbers = {
    "clock_getres": (229, 114), "clock_gettime": (228, 113), "getcpu": (309, 168), "getegid": (108, 177),
    "geteuid": (107, 175), "getgid": (104, 176), "getgroups": (115, 158), "getpgrp": (111, None),
    "getpid": (39, 172), "getppid": (110, 173), "getrandom": (318, 278), "getrlimit": (97, 163),
    "getrusage": (98, 165), "gettid": (186, 178), "gettimeofday": (96, 169), "getuid": (102, 174),
    "sched_getaffinity": (204, 123), "sysinfo": (99, 179), "time": (201, None), "times": (100, 153),
    "uname": (63, 160), "getpgid": (121, 155), "getpriority": (140, 141), "getresgid": (120, 150),
    "getresuid": (118, 148), "getsid": (124, 156), "sched_get_priority_max": (146, 125),
    "sched_get_priority_min": (147, 126), "sched_getparam": (143, 121), "sched_getscheduler": (145, 120),
}

# The filter looks at the arguments of these, or answers them in a way of its own.
SPECIAL: Numbers = {
    "chmod": (90, None), "fchmod": (91, 52), "fchmodat": (268, 53), "clone": (56, 220),
    "clone3": (435, 435), "fcntl": (72, 25), "ioctl": (16, 29), "kill": (62, 129), "tgkill": (234, 131),
    "mmap": (9, 222), "open": (2, None), "openat": (257, 56), "prlimit64": (302, 261),
    "sched_setaffinity": (203, 122), "socketpair": (53, 199),
}
# fmt: on

ALLOWED = MEMORY | FILES | WAITING | SOCKET_PAIRS | ITSELF | ASKING

Code = list[bytes]

LOAD, AND, JUMP_IF_EQUAL, JUMP_IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER, ARCHITECTURE, ARGUMENTS = 0, 4, 16  # Offsets in what the kernel shows the filter.
MODE_FILTER = 2
CLONE_THREAD = 0x10000
MAP_GROWSDOWN = 0x100
AF_UNIX, SOCK_STREAM, SOCKET_TYPE = 1, 1, 0xF
OWN_PID = 0x7EADBEEF  # Stands for the worker's id until there is a worker.


def _instruction(operation: int, operand: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", operation, if_true, if_false, operand)


def _fail(number: int) -> Code:
    return [_instruction(RETURN, 0x00050000 | number)]


ALLOW = [_instruction(RETURN, 0x7FFF0000)]
REFUSE = _fail(errno.EPERM)


def _if_among(values: Iterable[int], then: Code) -> Code:
    """Run `then`, which must return, if the loaded word is one of the values."""
    values = list(values)
    return [
        _instruction(JUMP_IF_EQUAL, value, remaining, 0 if remaining else len(then))
        for remaining, value in zip(reversed(range(len(values))), values, strict=True)
    ] + then


def _argument(index: int, mask: int = 0xFFFFFFFF, *, high: bool = False) -> Code:
    """Load one half of an argument."""
    return [_instruction(LOAD, ARGUMENTS + 8 * index + (4 if high else 0)), _instruction(AND, mask)]


def _allow_only(load: Code, *values: int, otherwise: Code = REFUSE) -> Code:
    return load + _if_among(values, ALLOW) + otherwise


def _refuse_only(load: Code, *values: int) -> Code:
    return load + _if_among(values, REFUSE) + ALLOW


def _allow_listed(numbers: Iterable[int]) -> Code:
    """A binary search, because the kernel runs the filter on every system call that exists as it installs it."""
    listed = set(numbers)
    # The numbers at which the verdict changes: refused below the first, allowed from there to the second, and so on.
    edges = sorted(listed ^ {number + 1 for number in listed})

    def search(low: int, high: int) -> Code:
        if low == high:
            return ALLOW if low % 2 else REFUSE
        middle = (low + high) // 2
        below = search(low, middle)
        return [_instruction(JUMP_IF_AT_LEAST, edges[middle], len(below)), *below, *search(middle + 1, high)]

    return search(0, len(edges))


def _special_rules() -> dict[str, Code]:
    def opening(index: int) -> Code:
        # Before Linux 6.2, Landlock lets a file that may only be read be truncated as it is opened.
        return _refuse_only(_argument(index, os.O_ACCMODE | os.O_TRUNC), os.O_TRUNC, os.O_ACCMODE | os.O_TRUNC)

    descriptor_flags = (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL)
    ignore = _fail(0)  # shutil.copy sets a mode, and should work in the scratch folder.
    no_new_limit = _argument(2) + _if_among([0], _allow_only(_argument(2, high=True), 0)) + REFUSE
    anonymous = mmap.MAP_ANONYMOUS
    return {
        "chmod": ignore,
        "fchmod": ignore,
        "fchmodat": ignore,
        "clone": _allow_only(_argument(0, CLONE_THREAD), CLONE_THREAD),
        "clone3": _fail(errno.ENOSYS),  # Its flags are out of the filter's sight; libc falls back on clone.
        "fcntl": _allow_only(_argument(1), fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, *descriptor_flags),
        "ioctl": _allow_only(
            _argument(1), termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO, otherwise=_fail(errno.ENOTTY)
        ),
        "kill": _allow_only(_argument(0), OWN_PID),
        "tgkill": _allow_only(_argument(0), OWN_PID),
        # Shared and stack-like memory escapes the cap on data.
        "mmap": _allow_only(_argument(3, anonymous | mmap.MAP_SHARED | MAP_GROWSDOWN), 0, mmap.MAP_SHARED, anonymous),
        "open": opening(1),
        "openat": opening(2),
        "prlimit64": no_new_limit,
        # OpenMP aborts if it may not choose its cores. A choice for any other thread or process is ignored.
        "sched_setaffinity": _allow_only(_argument(0), 0, otherwise=ignore),
        # asyncio wakes its loop through a pair of streams. Unlike datagram sockets, they can reach nothing else.
        "socketpair": _argument(0) + _if_among([AF_UNIX], _allow_only(_argument(1, SOCKET_TYPE), SOCK_STREAM)) + REFUSE,
    }


class SeccompFilter:
    def __init__(self) -> None:
        self.template = b""
        if os.uname().machine in ARCHITECTURES and sys.maxsize > 2**32:
            column, architecture = ARCHITECTURES[os.uname().machine]
            code = [_instruction(LOAD, ARCHITECTURE), _instruction(JUMP_IF_EQUAL, architecture, 1), *REFUSE]
            code.append(_instruction(LOAD, NUMBER))
            for name, rule in _special_rules().items():
                if (number := SPECIAL[name][column]) is not None:
                    code += _if_among([number], rule)
            self.template = b"".join(
                code + _allow_listed(number for each in ALLOWED.values() if (number := each[column]) is not None)
            )
        self.buffer = ctypes.create_string_buffer(len(self.template))

    def apply(self) -> None:
        if not self.template:
            raise OSError(errno.ENOSYS, "there is no table of system calls for this processor")
        self.buffer.raw = self.template.replace(struct.pack("I", OWN_PID), struct.pack("I", os.getpid()))
        give_up_privileges()
        prctl(
            PR_SET_SECCOMP,
            MODE_FILTER,
            struct.pack("HP", len(self.buffer) // len(ALLOW[0]), ctypes.addressof(self.buffer)),
        )
