"""Making the libraries behave in a worker as right code expects, and alike on every machine."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

CORES = 2  # What a worker is told. A pool with a thread for each core of a large server would pass the limits.


def adapt_libraries() -> None:
    """Call this before any library is loaded."""
    vars(os).update({name: lambda: CORES for name in ("cpu_count", "process_cpu_count") if hasattr(os, name)})
    after_import(lambda name: name == "multiprocessing.context", _use_thread_locks)
    after_import(lambda name: name == "tempfile", _use_scratch_folder)


def _use_thread_locks(context: ModuleType) -> None:
    """A ThreadPool asks for a lock between processes, which is a file outside the scratch folder."""
    import threading

    context.BaseContext.Lock = lambda self: threading.Lock()


def _use_scratch_folder(tempfile: ModuleType) -> None:
    """Left to search for a folder, `tempfile` would report a full disk as a missing file."""
    vars(tempfile)["tempdir"] = os.environ["TMPDIR"]


def after_import(is_wanted: Callable[[str], bool], action: Callable[[ModuleType], None]) -> None:
    """Call the action on each wanted module as soon as it has been loaded or reloaded."""
    sys.meta_path.insert(0, _ImportHook(is_wanted, action))


class _ImportHook:
    def __init__(self, is_wanted: Callable[[str], bool], action: Callable[[ModuleType], None]) -> None:
        self.is_wanted, self.action = is_wanted, action

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if self.is_wanted(name) else None
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_act(module: ModuleType) -> None:
                load(module)
                if module.__name__ == name:  # One loader serves all the modules in a zip.
                    self.action(module)

            vars(spec.loader)["exec_module"] = load_and_act
        return spec
