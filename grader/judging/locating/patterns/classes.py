"""Slips with `self`."""

import ast
from collections.abc import Iterator

from grader.judging.locating.source import Explanation, Function, Splice, Suspect

NO_SELF = "missing-self", "`self.` is missing"


def _does_not_return_self(function: Function) -> Iterator[Suspect]:
    last = function.node.body[-1]
    if function.is_method and not isinstance(last, ast.Return) and not function.node.name.startswith("__"):
        message = f"`{function.node.name}` ends here with no `return self`, so it gives back None."
        fault = Explanation("self-not-returned", "A method does not return its object", message)
        yield Suspect(function, last, (function.insert_after(last, "return self"),), fault)


def _uses_a_bare_name(function: Function) -> Iterator[Suspect]:
    bare = {each.id for each in function.all(ast.Name)} - set(function.parameters)
    for name in sorted(bare.intersection((*function.attributes, *function.methods))):
        uses = [each for each in function.all(ast.Name) if each.id == name]
        message = (
            f"`{name}` is a method, which is reached through its object, as `self.{name}`."
            if name in function.methods
            else f"A bare `{name}` lasts only while one method runs. What the object keeps is `self.{name}`."
        )
        splices = tuple(function.replace(use, f"self.{name}") for use in uses)
        yield Suspect(function, uses[0], splices, Explanation(*NO_SELF, message))


def _does_not_keep_a_parameter(function: Function) -> Iterator[Suspect]:
    """A method that itself reads the attribute expects another one to have kept it."""
    used = {each.attr for each in function.all(ast.Attribute)}
    for name in sorted(set(function.parameters).intersection(function.attributes) - used):
        message = f"`{name}` is gone when `{function.node.name}` ends, unless it is kept as `self.{name}`."
        attempts = [each for each in function.all(ast.Assign) if function.of(each.targets[0]) == name]
        line = f"self.{name} = {name}"
        if attempts:
            node, splice = attempts[0], function.replace(attempts[0], line)
            yield Suspect(function, node, (splice,), Explanation(*NO_SELF, message))
        else:
            splice = function.insert_before(function.node.body[0], line)
            yield Suspect(function, function.node, (splice,), Explanation(*NO_SELF, message))


def _carries_on_from_the_last_call(function: Function) -> Iterator[Suspect]:
    starting = (each for each in function.members if getattr(each, "name", "") == "__init__" and each != function.node)
    for start in (each for method in starting for each in ast.walk(method) if isinstance(each, ast.Assign)):
        kept = ast.unparse(start.targets[0])
        uses = [each for each in function.all(ast.Attribute) if function.of(each) == kept]
        if uses and not any(isinstance(each, ast.Name) and each.id != "self" for each in ast.walk(start)):
            message = (
                f"`{kept}` starts only once, in `__init__`. "
                f"So here it still holds what an earlier `{function.node.name}` left in it."
            )
            splice = function.insert_before(function.node.body[0], ast.unparse(start))
            yield Suspect(
                function, uses[0], (splice,), Explanation("not-forgotten", "An earlier call is kept", message)
            )


def _keeps_on_the_class(function: Function) -> Iterator[Suspect]:
    owner = function.name.partition(".")[0]
    for node in function.all(ast.Attribute) if function.is_method else ():
        if isinstance(node.ctx, ast.Store) and function.of(node.value) in (owner, "type(self)", "self.__class__"):
            message = f"{function.quoted(node)} belongs to the class, so every `{owner}` shares this one value."
            fault = Explanation("kept-on-class", "All objects share one value", message)
            yield Suspect(function, node, (function.replace(node.value, "self"),), fault)


def _takes_no_self(function: Function) -> Iterator[Suspect]:
    if "." in function.name and not function.is_method and not function.node.decorator_list:
        message = f"`{function.node.name}` is a method, so its first parameter must be `self`."
        start = function.text.index("(") + 1
        fault = Explanation("no-self-parameter", "A method does not take `self`", message)
        yield Suspect(function, function.node, (Splice(start, start, "self, "),), fault)


PATTERNS = (
    _does_not_return_self,
    _uses_a_bare_name,
    _does_not_keep_a_parameter,
    _carries_on_from_the_last_call,
    _keeps_on_the_class,
    _takes_no_self,
)
