"""Noticing a call into a module that the course forbids."""

import os
import sys
import warnings
from collections.abc import Callable, Collection, Iterator
from functools import cache
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from grader.running.worker.libraries import after_import
from grader.running.worker.plain import is_importing_library


class Tripwire:
    """Replaces the code inside each forbidden function with code that reports the call.

    The function stays the same object, so no alias, wrapper or thread hides a call, and all other code keeps its speed.
    """

    def __init__(
        self, forbidden: Collection[str], paths: Collection[str], trip: Callable[[str, FrameType], None]
    ) -> None:
        """`trip` is given the forbidden module and the calling frame. If it returns, the call goes ahead."""
        self.forbidden, self.paths, self.trip = forbidden, paths, trip
        self.is_active = False
        self.loaded: list[ModuleType] = []
        if any(name in sys.modules for name in forbidden):
            self.loaded += [module for name, module in sys.modules.items() if self._is_forbidden(name)]
        after_import(self._is_forbidden, self._notice)

    def activate(self) -> None:
        """From now on calls count. Until now the file was loading, when checking oneself is allowed."""
        self.is_active = True
        self._watch(self.loaded)

    def _is_forbidden(self, name: str) -> bool:
        return any(name == each or name.startswith(f"{each}.") for each in self.forbidden)

    def _notice(self, module: ModuleType) -> None:
        self.loaded.append(module)
        if self.is_active:
            self._watch([module])

    def _watch(self, modules: list[ModuleType]) -> None:
        for function in self._functions_in(modules):
            file = function.__code__.co_filename
            for module in self.forbidden:
                if _lies_in(file, module) and file not in self.paths:
                    self._replace_code(function, module)
                    break

    def _functions_in(self, modules: list[ModuleType]) -> Iterator[FunctionType]:
        """Their functions, their classes' methods, and whatever those wrap."""
        pending = [value for module in modules for value in getattr(module, "__dict__", {}).values()]
        seen: set[int] = set()
        while pending:
            value = pending.pop()
            if id(value) in seen:
                continue
            seen.add(id(value))
            if isinstance(value, type):
                if self._is_forbidden(str(value.__module__)):
                    pending += vars(value).values()
            elif isinstance(value, staticmethod | classmethod):
                pending.append(value.__func__)
            elif isinstance(value, property):
                pending.append(value.fget)
            elif callable(value):
                pending.append(getattr(value, "__dict__", {}).get("__wrapped__"))
                if isinstance(value, FunctionType):
                    yield value

    def _replace_code(self, function: FunctionType, module: str) -> None:
        code, defaults, keyword_defaults = function.__code__, function.__defaults__, function.__kwdefaults__

        def report(*args: Any, **kwargs: Any) -> Any:
            if not is_importing_library(sys._getframe(), self.paths):
                self.trip(module, sys._getframe())
            original = FunctionType(code, function.__globals__, function.__name__, defaults, function.__closure__)
            original.__kwdefaults__ = keyword_defaults
            return original(*args, **kwargs)

        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python 3.13 warns when a generator's code is replaced by a function's.
            function.__code__ = _forwarding_code(len(code.co_freevars))
        function.__defaults__, function.__kwdefaults__ = None, {"_report": report}


@cache
def _forwarding_code(free_variables: int) -> CodeType:
    """Code that calls its `_report` argument. Python requires as many free variables as the code it replaces has."""
    names = ", ".join(f"free_{number}" for number in range(free_variables))
    outer = eval(f"lambda {names}: lambda *args, _report, **kwargs: (_report(*args, **kwargs), {names})[0]")
    code: CodeType = outer(*range(free_variables)).__code__
    return code


def _lies_in(file: str, module: str) -> bool:
    stem = os.sep + module.replace(".", os.sep)
    return stem + os.sep in file or file.endswith(f"{stem}.py")
