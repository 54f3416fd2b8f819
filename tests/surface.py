"""Describes the public surface, one fact a line. `python -m tests.surface` prints it, to pin it for a release."""

import importlib
import inspect
from dataclasses import is_dataclass
from typing import get_args, get_type_hints

import click

import grader
from grader.cli.app import grade

WHOLE_MODULES = ["grader.checks", "grader.labs.api", "grader.labs.table", "grader.learner.testing"]
SINGLE_NAMES = {
    "grader": ["check", "hint", "quiz"],
    "grader.checks": ["Case", "Crosstab"],
    "grader.common.errors": ["InputError"],
    "grader.common.progress": ["Progress"],
    "grader.common.text": ["counted", "listed"],
    "grader.export.gradescope.autograder": ["grade_in"],
    "grader.labs.api": ["Block", "Counts", "Points"],
}


def parameter_lines(name, function):
    """A parameter's place matters only if it can be given by position."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        kind = parameter.kind.description
        position = f" at {place}" if "positional" in kind else ""
        yield f"{name}({parameter.name}): {kind}{position}"
        if parameter.default is not parameter.empty:
            yield f"{name}({parameter.name}): optional"


def value_lines(name, value):
    yield name
    is_class = inspect.isclass(value) and not hasattr(value, "__origin__")
    if inspect.isfunction(value) or (is_class and is_dataclass(value)):
        yield from parameter_lines(name, value)
    if is_class:
        for member, inner in vars(value).items():
            is_constructor = member == "__init__" and not is_dataclass(value) and not hasattr(value, "_is_protocol")
            if is_constructor or (not member.startswith("_") and isinstance(inner, property | type(value_lines))):
                yield from value_lines(f"{name}.{member}", inner)


def python_lines():
    for module in map(importlib.import_module, WHOLE_MODULES):
        for name, value in vars(module).items():
            if getattr(value, "__module__", None) == module.__name__ and not name.startswith("_"):
                yield from value_lines(f"{module.__name__}.{name}", value)
    for module, names in SINGLE_NAMES.items():
        for name in names:
            yield from value_lines(f"{module}.{name}", getattr(importlib.import_module(module), name))


def result_lines(name, kind):
    """The attributes of what `check` returns, and of all that it holds."""
    for inner in get_args(kind):
        yield from result_lines(name, inner)
    if is_dataclass(kind):
        for field, hint in get_type_hints(kind).items():
            yield f"{name}.{field}"
            yield from result_lines(f"{name}.{field}", hint)
        for member, inner in inspect.getmembers(kind):
            if not member.startswith("_") and (isinstance(inner, property) or member == "to_json"):
                yield f"{name}.{member}"


def command_lines(name, command):
    yield name
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            takes = "flag" if parameter.is_flag else "values" if parameter.multiple else "value"
            yield from (f"{name} {option}: {takes}" for option in parameter.opts)
            if parameter.envvar:
                yield f"{name} {parameter.opts[0]}: from {parameter.envvar}"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in command.list_commands(context):
            yield from command_lines(f"{name} {inner}", command.get_command(context, inner))


def surface():
    result = get_type_hints(grader.check)["return"]
    return sorted({*python_lines(), *result_lines("check()", result), *command_lines("grade", grade)})


if __name__ == "__main__":
    print("\n".join(surface()))
