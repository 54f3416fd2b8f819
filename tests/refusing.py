"""Runs a command on a kernel that really refuses some system calls, as an old kernel or a container does.

    python tests/refusing.py landlock_create_ruleset=ENOSYS,setuid=EPERM COMMAND…

A call is given by name or by number, and so is its error. `prctl:22=EINVAL` refuses a call only where its first
argument is 22. The refusal is a seccomp filter, so it also holds for every process that the command starts.

This file imports nothing of ours, so that any Python can run it from any folder.
"""

import ctypes
import errno
import os
import sys

LIBRARY = "libseccomp.so.2"
NO_LANDLOCK = "landlock_create_ruleset=ENOSYS,landlock_add_rule=ENOSYS,landlock_restrict_self=ENOSYS"

# These are libseccomp's numbers for an action, an attribute of a filter, and a comparison.
ALLOW = 0x7FFF0000
ANSWER_WITH_ERROR = 0x00050000
NO_NEW_PRIVILEGES = 3
EQUALS = 4


class Comparison(ctypes.Structure):
    _fields_ = (
        ("argument", ctypes.c_uint),
        ("operator", ctypes.c_int),
        ("value", ctypes.c_uint64),
        ("unused", ctypes.c_uint64),
    )


def refusing(refusals, command):
    """The command line that runs `command` under these refusals."""
    return [sys.executable, __file__, refusals, *map(str, command)]


def can_refuse():
    """Whether this is Linux with libseccomp."""
    try:
        ctypes.CDLL(LIBRARY)
    except OSError:
        return False
    return True


def install_filter(refusals):
    library = ctypes.CDLL(LIBRARY)
    library.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(library.seccomp_init(ctypes.c_uint32(ALLOW)))
    if os.geteuid() == 0:
        # Root may install a filter as it is, so the command starts with nothing else changed.
        check(library.seccomp_attr_set(rules, NO_NEW_PRIVILEGES, 0), "keep root's privileges")
    for refusal in refusals.split(","):
        add_rule(library, rules, refusal)
    check(library.seccomp_load(rules), "install the filter")


def add_rule(library, rules, refusal):
    call, _, error = refusal.partition("=")
    name, _, first_argument = call.partition(":")
    call_number = int(name) if name.isdigit() else library.seccomp_syscall_resolve_name(name.encode())
    if call_number == -1:
        sys.exit(f"{refusal}: libseccomp knows no call named {name!r}. Give its number.")
    error_number = int(error) if error.isdigit() else getattr(errno, error, None)
    if error_number is None:
        sys.exit(f"{refusal}: {error!r} is not an error. Write, for example, {name}=EPERM.")
    action = ctypes.c_uint32(ANSWER_WITH_ERROR | error_number)
    if first_argument:
        comparison = Comparison(argument=0, operator=EQUALS, value=int(first_argument))
        result = library.seccomp_rule_add_array(rules, action, call_number, 1, ctypes.byref(comparison))
    else:
        result = library.seccomp_rule_add_array(rules, action, call_number, 0, None)
    check(result, f"add {refusal}")


def check(result, step):
    if result < 0:
        sys.exit(f"Could not {step}: {os.strerror(-result)}.")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    install_filter(sys.argv[1])
    os.execvp(sys.argv[2], sys.argv[2:])
