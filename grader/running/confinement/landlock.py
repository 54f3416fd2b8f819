"""Landlock: an allow-list of files that needs no privilege (Linux 5.13 and later)."""

import os
import stat
import struct
import sys
from collections.abc import Sequence
from contextlib import suppress

from grader.running.confinement.libc import give_up_privileges, syscall

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = 1
PATH_BENEATH = 1
OWN_PROCESS = "/proc/self"  # scikit-learn reads its memory map. Other processes stay out of sight.

WRITE_FILE, READ_FILE, READ_DIR, REMOVE_DIR, REMOVE_FILE = (1 << bit for bit in range(1, 6))
MAKE_DIR, MAKE_FILE, REFER, TRUNCATE = (1 << bit for bit in (7, 8, 13, 14))
ON_FILES = WRITE_FILE | READ_FILE | TRUNCATE
IN_SCRATCH = ON_FILES | READ_DIR | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE | REFER

# How many rights over files each version of the interface knows. All of them are withheld unless granted.
RIGHTS_KNOWN = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16}
TCP, TCP_SINCE = 0b11, 4
SIGNALS_AND_SOCKETS, SCOPES_SINCE = 0b11, 6


class Ruleset:
    """Built once, in the fork server, because a large site-packages needs hundreds of rules."""

    def __init__(self, readable: Sequence[str], scratch: str) -> None:
        """Raises OSError where the kernel refuses any step."""
        self.readable, self.scratch = readable, scratch
        self.version = max(1, syscall(CREATE_RULESET, 0, 0, ASK_VERSION))
        self.known = (1 << RIGHTS_KNOWN[min(self.version, max(RIGHTS_KNOWN))]) - 1
        self.descriptor = self._build()

    def renew(self) -> None:
        """Start again without the rules that workers have added. If that fails, the old rules serve."""
        with suppress(OSError):
            old, self.descriptor = self.descriptor, self._build()
            os.close(old)

    def _build(self) -> int:
        network = TCP if self.version >= TCP_SINCE else 0
        scopes = SIGNALS_AND_SOCKETS if self.version >= SCOPES_SINCE else 0
        handled = struct.pack("QQQ", self.known, network, scopes)
        ruleset = syscall(CREATE_RULESET, handled, len(handled), 0)
        try:
            for path in self.readable:
                with suppress(OSError):
                    self._allow(ruleset, path, READ_FILE | READ_DIR)
            # An import lists the folders on the path, even one that had to be allowed piece by piece.
            for path in filter(os.path.isdir, sys.path):
                self._allow(ruleset, path, READ_DIR)
            self._allow(ruleset, os.devnull, ON_FILES)
            self._allow(ruleset, self.scratch, IN_SCRATCH)
        except OSError:
            os.close(ruleset)
            raise
        return ruleset

    def _allow(self, ruleset: int, path: str, rights: int) -> None:
        target = os.open(path, os.O_PATH)
        try:
            if not stat.S_ISDIR(os.fstat(target).st_mode):
                rights &= ON_FILES
            syscall(ADD_RULE, ruleset, PATH_BENEATH, struct.pack("=Qi", rights & self.known, target), 0)
        finally:
            os.close(target)

    def apply(self) -> None:
        with suppress(FileNotFoundError):
            os.open(OWN_PROCESS, os.O_PATH)  # Held open, or the kernel may make it anew without our rule.
            self._allow(self.descriptor, OWN_PROCESS, READ_FILE | READ_DIR)
        give_up_privileges()
        syscall(RESTRICT_SELF, self.descriptor, 0)
        os.close(self.descriptor)  # Or the student could add rules for the workers that come after.
