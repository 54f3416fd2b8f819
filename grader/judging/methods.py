"""Advice on the exceptions that come from how a student's class is written."""

import ast
import re
from collections.abc import Sequence
from difflib import get_close_matches


def advice_on_classes(error: str, nodes: Sequence[ast.AST]) -> str:
    """`error` is as in "Kind: text", and `nodes` are those of the file. Empty if no class there is the cause."""
    advice = (_advice_on(each, error) for each in nodes if isinstance(each, ast.ClassDef))
    return next(filter(None, advice), "")


def _advice_on(owner: ast.ClassDef, error: str) -> str:
    methods = {each.name: each for each in owner.body if isinstance(each, ast.FunctionDef)}
    if error == f"TypeError: {owner.name}() takes no arguments" and "__init__" not in methods:
        return f"`{owner.name}` has no method `__init__` to take them. That name has two underscores on each side."
    if (match := re.match(r"NameError: name '(\w+)'", error)) and match[1] in methods:
        return f"`{match[1]}` is a method of `{owner.name}`. Another method calls it as `self.{match[1]}(…)`."
    if (match := re.match(rf"TypeError: {owner.name}\.(\w+)\(\) takes", error)) and match[1] in methods:
        method = methods[match[1]]
        if not method.decorator_list and "self" not in [each.arg for each in method.args.args]:
            return f"Python gives a method its object first, so the first parameter of `{method.name}` must be `self`."
    if match := re.match(rf"AttributeError: '{owner.name}' object has no attribute '(\w+)'", error):
        return _missing_member(owner, match[1], list(methods))
    return ""


def _missing_member(owner: ast.ClassDef, name: str, methods: list[str]) -> str:
    attributes = (each for each in ast.walk(owner) if isinstance(each, ast.Attribute))
    kept = [each.attr for each in attributes if isinstance(each.ctx, ast.Store)]
    if name in kept:
        return f"`self.{name}` is used before a line that sets it has run."
    if any(isinstance(each, ast.FunctionDef) and each.name == name for each in ast.walk(owner)):
        return f"`def {name}` is inside another method. Indent it as the other methods are."
    near = "".join(f" It has `{each}`." for each in get_close_matches(name, [*methods, *kept], 1, 0.75))
    return f"`{owner.name}` has no method `{name}`, and nothing in it sets `self.{name}`.{near}"
