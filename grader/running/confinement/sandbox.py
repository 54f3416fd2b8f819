"""All the guards together, with the resource limits and the unprivileged user. Each worker enters them."""

import errno
import math
import os
import stat
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from os.path import realpath
from typing import Any

from grader.running.confinement.audit import apply_audit_hook, is_within, readable_paths
from grader.running.limits import MEGABYTE, Limits
from grader.running.worker.channel import WorkerSetup

if sys.platform != "win32":
    import resource

# In the order in which they must be applied: seccomp forbids the calls that the others need.
KERNEL_GUARDS = ("rlimits", "user", "landlock", "seccomp")
# What a guard raises where the system lacks it. `resource` turns the kernel's EPERM and EINVAL into ValueError.
REFUSALS = (OSError, ImportError, ValueError)

OPEN_FILES = 128


class Sandbox:
    """Prepared once, in the fork server if there is one, and then entered by each worker."""

    def __init__(self, setup: WorkerSetup) -> None:
        self.wanted, self.secrets = setup.wanted, setup.secrets
        self.inherited, self.scratch = [name for name in setup.inherited if name in os.environ], setup.scratch
        self.readable = readable_paths(self.secrets)
        self.routes: Callable[[str], list[str]] = lambda path: [path]
        self.renew: Callable[[], None] = lambda: None
        """Drops the Landlock rule that each past worker added for its own /proc/self."""
        self.kernel_guards: dict[str, Callable[[Limits], None]] = {"rlimits": _apply_rlimits}
        home = self._prepare_linux(setup.uid) if sys.platform == "linux" else self.scratch
        os.chdir(self.scratch)
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP", "MPLCONFIGDIR"), home))

    def _prepare_linux(self, uid: int) -> str:
        """A guard that cannot be prepared is left out. Returns the worker's path to its scratch folder."""
        home = self.scratch
        if "user" in self.wanted:
            with suppress(*REFUSALS):
                user = _UnprivilegedUser(uid, self.scratch)
                self.routes, home = user.routes, user.home
                self.kernel_guards["user"] = lambda limits: user.become()
        if "landlock" in self.wanted:
            with suppress(*REFUSALS):
                from grader.running.confinement.landlock import Ruleset

                ruleset = Ruleset(self.readable, self.scratch)
                self.kernel_guards["landlock"] = lambda limits: ruleset.apply()
                self.renew = ruleset.renew
        with suppress(*REFUSALS):
            from grader.running.confinement.seccomp import SeccompFilter

            program = SeccompFilter()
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
            apply_audit_hook(self.readable, self.scratch)

    def probe(self, limits: Limits) -> tuple[list[str], list[str]]:
        """Try each guard, then try to read the secrets. Returns the guards that held and the files exposed."""
        samples = [sample for secret in self.secrets if (sample := _file_within(secret))]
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
        return held, [sample for sample in samples if any(map(_can_read, routes[sample]))]


def _file_within(path: str) -> str | None:
    """The path itself if it is a file, or else some file beneath it."""
    if os.path.isfile(path):
        return path
    return next((os.path.join(folder, min(files)) for folder, _, files in os.walk(path) if files), None)


def _can_read(path: str) -> bool:
    try:
        os.close(os.open(path, os.O_RDONLY))
    except OSError:
        return False
    return True


def _apply_rlimits(limits: Limits) -> None:
    """The kernel's own caps, which hold between two looks of the watchdog."""
    if sys.platform == "win32":
        raise ImportError("this system has no resource limits")
    seconds = math.ceil(limits.cpu_seconds)
    _cap(resource.RLIMIT_CPU, seconds, hard=seconds + 1)
    # The output and the transcript are files too. The grader tells afterwards which limit was reached.
    _cap(resource.RLIMIT_FSIZE, max(limits.file_mb, limits.output_mb, limits.answer_mb) * MEGABYTE)
    _cap(resource.RLIMIT_NOFILE, OPEN_FILES)
    _cap(resource.RLIMIT_CORE, 0)
    if sys.platform == "linux":
        # Unlike RLIMIT_AS this leaves out the code of libraries, of which PyTorch maps gigabytes.
        _cap(resource.RLIMIT_DATA, _data_size() + limits.memory_mb * MEGABYTE)


def _cap(kind: int, value: float, hard: float | None = None) -> None:
    _, ceiling = resource.getrlimit(kind)
    wanted = (value, hard or value)
    soft, most = (math.ceil(each if ceiling == resource.RLIM_INFINITY else min(each, ceiling)) for each in wanted)
    resource.setrlimit(kind, (soft, most))


def _data_size() -> int:
    with open("/proc/self/statm", "rb", buffering=0) as statm:
        return int(statm.read(200).split()[5]) * resource.getpagesize()


class _UnprivilegedUser:
    """A user who owns nothing but the scratch folder, for a worker that was started as root.

    Python often lives under a home folder that such a user cannot enter. Its folders are opened while we are root,
    and imports go through /proc/self/fd from then on. Create this before any library is loaded, so that libraries
    remember the paths that will work.
    """

    def __init__(self, uid: int, scratch: str) -> None:
        os.stat("/proc/self/fd")  # Without it this guard cannot work, and the paths must stay as they are.
        self.uid, self.scratch = uid, scratch
        self.fd_paths: dict[str, str] = {}
        self.libraries_are_public = all(map(_is_public, filter(os.path.isdir, sys.path)))
        sys.path[:] = map(self._reachable, sys.path)
        for module in list(sys.modules.values()):
            if module.__name__ in sys.stdlib_module_names and isinstance(vars(module).get("__path__"), list):
                module.__path__ = [self._reachable(folder) for folder in module.__path__]
        self.home = self._reachable(scratch)
        if self.fd_paths:
            os.path.realpath = self.resolve  # type: ignore[assignment]

    def resolve(self, path: Any, **options: Any) -> Any:
        """Stands in for `realpath`, which would turn a path that works into one that does not.

        Matplotlib resolves the paths of its fonts, and `Path.resolve` comes here too.
        """
        real = realpath(path, **options)
        for opened, fd_path in self.fd_paths.items():
            if isinstance(real, str) and is_within(real, opened):
                return fd_path + real.removeprefix(opened)
        return real

    def _reachable(self, folder: str) -> str:
        """A path to the folder that does not pass through a private one."""
        real = realpath(folder)
        if not os.path.isdir(real) or all(os.stat(each).st_mode & stat.S_IXOTH for each in _ancestors(real)):
            return folder
        for opened, fd_path in self.fd_paths.items():
            if real.startswith(opened + os.sep) and _is_public(real):
                return fd_path + real.removeprefix(opened)
        if real not in self.fd_paths:
            self.fd_paths[real] = f"/proc/self/fd/{os.open(real, os.O_PATH)}"
        return self.fd_paths[real]

    def routes(self, path: str) -> list[str]:
        """Every path to a file. An opened folder also leads upward, as far as the first private one."""
        return [path, *(f"{fd_path}/{os.path.relpath(path, opened)}" for opened, fd_path in self.fd_paths.items())]

    def become(self) -> None:
        if not self.libraries_are_public:
            raise OSError(errno.EACCES, "only root can read the libraries, so right code would fail")
        os.chown(self.scratch, self.uid, self.uid)
        os.setgroups([])
        os.setgid(self.uid)
        os.setuid(self.uid)


def _is_public(folder: str) -> bool:
    """Whether anyone who has reached the folder may use it and the folders in it."""
    inner = [entry.path for entry in os.scandir(folder) if entry.name in ("numpy", "pandas", "sklearn")]
    return all(os.stat(each).st_mode & 0o005 == 0o005 for each in (folder, *inner))


def _ancestors(path: str) -> list[str]:
    parent = os.path.dirname(path)
    return [] if parent == path else [parent, *_ancestors(parent)]
