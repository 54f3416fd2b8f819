"""Telling modules from functions among a course's forbidden names, since a worker watches each in its own way."""

import builtins
import importlib
import pkgutil
import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from types import BuiltinFunctionType, ModuleType

ALIASES = {"np": "numpy", "pd": "pandas"}


def modules_and_functions(names: Iterable[str]) -> tuple[list[str], list[str]]:
    """Each by its full name. What is not installed here counts as a module."""
    modules, functions = [], []
    for name in map(_full_name, names):
        if _is_module_on_disk(name) or not callable(_resolved(name)):
            modules.append(name)
            functions += _compiled_functions_in(name)
        else:
            functions.append(name)
    return modules, functions


def is_unknown(name: str) -> bool:
    return not _is_module_on_disk(name := _full_name(name)) and _resolved(name) is None


def _full_name(name: str) -> str:
    first, dot, rest = name.partition(".")
    return f"builtins.{name}" if callable(getattr(builtins, first, None)) else ALIASES.get(first, first) + dot + rest


def _is_module_on_disk(name: str) -> bool:
    """Told without importing it, which takes a second for scikit-learn."""
    folders = None
    for part in name.split("."):
        if (spec := PathFinder.find_spec(part, folders)) is None:
            return False
        folders = list(spec.submodule_search_locations or ()) if spec.origin else []
    return True


def _resolved(name: str) -> object:
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError):
        return None


def _compiled_functions_in(name: str) -> list[str]:
    """Python's own `bisect`, `heapq` and `math` are written in C, where no module can be watched as a whole."""
    if name not in sys.stdlib_module_names or not isinstance(_resolved(name), ModuleType):
        return []
    members = vars(importlib.import_module(name)).items()
    return [
        f"{name}.{key}"
        for key, each in members
        if isinstance(each, BuiltinFunctionType) and str(each.__module__).lstrip("_") == name and key[0] != "_"
    ]
