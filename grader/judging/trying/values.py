"""Reading one typed argument, as a value of the kind that the deck has in its place."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from grader.running.job import PYTHON, length_of
from grader.running.worker.arguments import as_argument

LONGEST_TYPED = 20_000  # Characters.
IMPORTS = {"np.": "import numpy as np", "pd.": "import pandas as pd"}
UNREADABLE = (SyntaxError, ValueError, TypeError, MemoryError, RecursionError)
COLLECTIONS = (list, tuple, set, dict)


def argument_from(text: str, models: list[Any]) -> Any:
    """`models` are what the deck has in this place. It may raise anything, since the text may be any expression."""
    if text == "None" and None in models:
        return None
    if any(type(each) is dict for each in models):
        return _as_python(text, [each for each in models if each is not None])
    value, depths = _literal(text), set(map(_depth, models))
    if not isinstance(value, COLLECTIONS) and 0 in depths:
        if type(value) is str and str not in map(type, models):
            raise ValueError
        return value
    items = _as_lists(value if isinstance(value, COLLECTIONS) else [value])
    if as_argument(items).ndim not in depths:
        raise ValueError
    return _as_floats(items) if _are_floats(models) else items


def imports_for(code: str) -> list[str]:
    return [statement for prefix, statement in IMPORTS.items() if prefix in code]


def _as_python(text: str, models: list[Any]) -> Any:
    """From a notebook the text may also be a `def`, or have the imports that it needs on lines above it."""
    if known := next((each for each in models if type(each) is dict and each.get(PYTHON) == text), None):
        return known
    setup, kinds = [], [as_argument(each) for each in models]
    if definition := re.match(r"def (\w+)", text):
        setup, text = [text], definition[1]
    elif text.startswith(("import ", "from ")):
        *setup, text = text.split("\n")
    elif not any(map(callable, kinds)):
        with suppress(*UNREADABLE):
            text = _spelled_like(_literal(text), kinds, is_bare=not text.startswith(("(", "[", "{")))
    argument = {PYTHON: text, "setup": [*imports_for(" ".join([*setup, text])), *setup]}
    value = as_argument(argument)
    if _family(value) not in map(_family, kinds):
        raise ValueError
    return argument | {"size": length_of(value)}


def _spelled_like(value: Any, kinds: list[Any], *, is_bare: bool) -> str:
    """Items with no brackets, or a list or a dict, become the collection, the array or the table that is taken."""
    collections = [each for each in kinds if _family(each) != "single"]
    if not isinstance(value, COLLECTIONS):
        if len(collections) < len(kinds):
            return repr(value)
        value = [value]
    kind = type(collections[0])
    if kind.__name__ == "ndarray":
        is_float = all(getattr(each, "dtype", None) == "float64" for each in collections)
        return f"np.array({_as_floats(_as_lists(value)) if is_float else _as_lists(value)!r})"
    if kind.__name__ in ("DataFrame", "Series"):
        return f"pd.{kind.__name__}({list(value) if type(value) is tuple else value!r})"
    if kind in (list, tuple, set) and type(value) is not dict and (is_bare or type(value) not in map(type, kinds)):
        value = kind(value)
    return repr(_as_floats(value) if _are_floats(collections) else value)


def _family(value: Any) -> str:
    """What must agree between a typed value and the deck's, for the function to have a chance with it."""
    if callable(value):
        return "function"
    if dimensions := getattr(value, "ndim", 0):
        return f"{type(value).__name__} {dimensions}"
    return "dict" if isinstance(value, dict) else "items" if length_of(value) or value in ([], (), set()) else "single"


def _depth(value: Any) -> int:
    return 1 + _depth(value[0] if value else None) if type(value) is list else 0


def _leaves(value: Any) -> Iterator[Any]:
    if type(value) in (list, tuple):
        for item in value:
            yield from _leaves(item)
    else:
        yield value


def _are_floats(models: list[Any]) -> bool:
    """Then `1` stands for `1.0`: right code may divide such an array in place, which fails on whole numbers."""
    return set(map(type, _leaves(models))) == {float}


def _as_floats(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_as_floats, value))
    return float(value) if type(value) is int else value


def _as_lists(value: Any) -> Any:
    if type(value) in (set, dict):
        raise ValueError
    return list(map(_as_lists, value)) if type(value) in (list, tuple) else value


def _literal(text: str) -> Any:
    """Words need no quotation marks, which a shell would take away, and items may have only spaces between them."""

    def value(node: ast.expr | None) -> Any:
        match node:
            case ast.Name(word):
                return word
            case ast.List(items):
                return list(map(value, items))
            case ast.Tuple(items):
                return tuple(map(value, items))
            case ast.Set(items):
                return set(map(value, items))
            case ast.Dict(keys, items):
                return dict(zip(map(value, keys), map(value, items), strict=True))
            case ast.Call(ast.Attribute(_, "array" | "asarray") | ast.Name("array"), [items], []):
                return value(items)
            case ast.Call(ast.Attribute(_, "repeat"), [items, counts], []) if sum(value(counts)) <= LONGEST_TYPED:
                return [item for item, count in zip(value(items), value(counts), strict=True) for _ in range(count)]
            case ast.Constant() | ast.UnaryOp() if isinstance(
                found := ast.literal_eval(node), int | float | str | None
            ):
                return found
        raise ValueError

    text = text.replace("−", "-")
    if "," not in text and not re.fullmatch(r"'[^']*'|\"[^\"]*\"|\{.*\}", text):
        text = re.sub(r"(?<=[\w'\"\]]) +(?=[-\w'\"\[.])", ", ", text)
    return value(ast.parse(text, mode="eval").body)
