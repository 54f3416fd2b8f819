"""All the guards together: prepared once, then entered by each worker."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from grader.running.confinement import audit, rlimits
from grader.running.confinement.readable import readable_paths

Limits = Mapping[str, float]

# In the order in which they must be applied: seccomp forbids the calls that the others need.
KERNEL_GUARDS = ("rlimits", "user", "landlock", "seccomp")
# What a guard raises where the system lacks it. `resource` turns the kernel's EPERM and EINVAL into ValueError.
REFUSALS = (OSError, ImportError, ValueError)


class Cell:
    def __init__(self, setup: dict[str, Any]) -> None:
        self.wanted: list[str] = setup["wanted"]
        self.secrets: list[str] = setup["secrets"]
        self.inherited: list[str] = setup["inherited"]
        self.scratch: str = setup["scratch"]
        self.readable = readable_paths(self.secrets)
        self.routes: Callable[[str], list[str]] = lambda path: [path]
        self.renew: Callable[[], None] = lambda: None
        """Drops the Landlock rule that each past worker added for its own /proc/self."""
        self.kernel_guards: dict[str, Callable[[Limits], None]] = {"rlimits": rlimits.apply}
        home = self.prepare_linux(setup["uid"]) if sys.platform == "linux" else self.scratch
        os.chdir(self.scratch)
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP", "MPLCONFIGDIR"), home))

    def prepare_linux(self, uid: int) -> str:
        """A guard that cannot be prepared is left out. Returns the worker's path to its scratch folder."""
        home = self.scratch
        if "user" in self.wanted:
            with suppress(*REFUSALS):
                from grader.running.confinement.user import Stranger

                stranger = Stranger(uid, self.scratch)
                self.routes, home = stranger.routes, stranger.home
                self.kernel_guards["user"] = lambda limits: stranger.become()
        if "landlock" in self.wanted:
            with suppress(*REFUSALS):
                from grader.running.confinement.landlock import Ruleset

                ruleset = Ruleset(self.readable, self.scratch)
                self.kernel_guards["landlock"] = lambda limits: ruleset.apply()
                self.renew = ruleset.renew
        with suppress(*REFUSALS):
            from grader.running.confinement.seccomp import Filter

            program = Filter()
            self.kernel_guards["seccomp"] = lambda limits: program.apply()
        return home

    def enter(self, guards: Sequence[str], limits: Limits) -> None:
        """Apply the guards that the probe found. If one fails now, no student's code runs."""
        for name in self.inherited:
            os.environ.pop(name, None)
        sys.dont_write_bytecode = True
        for name in KERNEL_GUARDS:
            if name in guards:
                self.kernel_guards[name](limits)
        if "audit" in guards:
            audit.apply(self.readable, self.scratch)

    def probe(self, limits: Limits) -> tuple[list[str], list[str]]:
        """Try each guard, then try to read the secrets. Returns the guards that held and the files exposed."""
        samples = [sample for secret in self.secrets if (sample := file_within(secret))]
        routes = {sample: self.routes(sample) for sample in samples}
        failed = set(KERNEL_GUARDS)
        for name in KERNEL_GUARDS:
            if name in self.wanted and name in self.kernel_guards:
                with suppress(*REFUSALS):
                    self.kernel_guards[name](limits)
                    failed.remove(name)
        held = [name for name in self.wanted if name not in failed]
        if "landlock" in held and "seccomp" in held and "audit" in held:
            held.remove("audit")  # It would only cost time.
        return held, [sample for sample in samples if any(map(can_read, routes[sample]))]


def file_within(path: str) -> str | None:
    """The path itself if it is a file, or else some file beneath it."""
    if os.path.isfile(path):
        return path
    return next((os.path.join(folder, min(files)) for folder, _, files in os.walk(path) if files), None)


def can_read(path: str) -> bool:
    try:
        os.close(os.open(path, os.O_RDONLY))
    except OSError:
        return False
    return True
