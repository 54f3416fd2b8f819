"""`syscall` and `prctl`, which Python's standard library lacks."""

import ctypes
import os
import signal
from contextlib import suppress

PR_SET_PDEATHSIG = 1
PR_SET_SECCOMP = 22
PR_SET_NO_NEW_PRIVS = 38

libc = ctypes.CDLL(None, use_errno=True)
libc.syscall.restype = ctypes.c_long


def syscall(number: int, *arguments: int | bytes) -> int:
    return _checked(libc.syscall(*_widened(number, *arguments)))


def prctl(option: int, first: int, second: int | bytes = 0) -> None:
    _checked(libc.prctl(*_widened(option, first, second, 0, 0)))


def give_up_privileges() -> None:
    """Landlock and seccomp both ask for this first. The worker will also die with its parent."""
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    with suppress(OSError):
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def _widened(*arguments: int | bytes) -> list[ctypes.c_long | bytes]:
    return [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]


def _checked(result: int) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result
