"""Slips about what a name stands for, and for how long."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches

from grader.judging.locating.flow import unread_variables
from grader.judging.locating.source import Explanation, Function, Suspect, called_name, names_read, names_set

KEPT_BETWEEN_CALLS = "kept-between-calls", "A variable outlives the call"
ALIKE = 0.75  # The share of their letters that two spellings of one name have in common, at least.


def _reads_an_outer_variable(function: Function) -> Iterator[Suspect]:
    outer = {name for each in function.module.body if isinstance(each, ast.Assign) for name in names_set(each)}
    declared = {name for each in function.all(ast.Global) for name in each.names}
    for name in sorted(outer - (set(function.variables) - declared)):
        uses = [each for each in function.all(ast.Name) if each.id == name]
        changes = [each for each in function.all(ast.stmt) if name in names_set(each) and not hasattr(each, "body")]
        if changes:
            message = (
                f"`{name}` is set up outside the function, only once. So it still holds what earlier calls put there."
            )
            start = next(
                each for each in function.module.body if isinstance(each, ast.Assign) and name in names_set(each)
            )
            first = next(each for each in function.node.body if not isinstance(each, ast.Global | ast.Expr))
            splice = function.insert_before(first, ast.unparse(start))
            yield Suspect(function, start, (splice,), Explanation(*KEPT_BETWEEN_CALLS, message))
        elif uses:
            message = f"`{name}` is set outside the function, so it stays the same whatever the function is given."
            fault = Explanation("global-variable", "A variable from outside is used in place of a parameter", message)
            for parameter in function.parameters:
                yield Suspect(function, uses[0], tuple(function.replace(use, parameter) for use in uses), fault)


def _takes_an_outer_object(function: Function) -> Iterator[Suspect]:
    starts = {
        name: each.value for each in function.module.body if isinstance(each, ast.Assign) for name in names_set(each)
    }
    for node in function.all(ast.Assign):
        match node:
            case ast.Assign([ast.Name(own)], ast.Name(outer)) if outer in starts and outer not in function.variables:
                message = (
                    f"This makes no copy: `{own}` is `{outer}` itself, which is set up only once. "
                    "So it still holds what earlier calls put there."
                )
                splice = function.replace(node.value, ast.unparse(starts[outer]))
                yield Suspect(function, node, (splice,), Explanation(*KEPT_BETWEEN_CALLS, message))


def _misspells_a_name(function: Function) -> Iterator[Suspect]:
    unread = unread_variables(function.text)
    others = [name for name in function.variables if name not in unread]
    for node in function.all(ast.Name):
        if node.id in unread:
            for meant in get_close_matches(node.id, others, cutoff=ALIKE):
                message = f"This sets a new variable, `{node.id}`, which nothing reads. `{meant}` stays as it was."
                fault = Explanation("misspelt-name", "A name is misspelt", message)
                yield Suspect(function, node, (function.replace(node, meant),), fault)


def _keeps_a_default(function: Function) -> Iterator[Suspect]:
    defaults = function.node.args.defaults
    for name, default in zip(function.parameters[::-1], defaults[::-1], strict=False):
        if isinstance(default, ast.List | ast.Dict | ast.Call):
            message = f"The default of `{name}` is made only once. So it still holds what earlier calls put there."
            splice = function.insert_before(function.node.body[0], f"{name} = {function.of(default)}")
            yield Suspect(function, default, (splice,), Explanation(*KEPT_BETWEEN_CALLS, message))


def _changes_an_argument(function: Function) -> Iterator[Suspect]:
    """The rewrite gives the name a copy first, so the change in place no longer reaches the caller."""
    for statement in function.all(ast.stmt):
        match statement:
            case ast.AugAssign(changed) | ast.Assign([ast.Subscript() as changed]) | ast.Delete([changed]):
                pass
            case ast.Expr(ast.Call(ast.Attribute(_, "shuffle"), [changed]) | ast.Call(ast.Attribute(changed))):
                pass
            case ast.Assign(_, value) | ast.Return(ast.expr() as value) if popped := _popped_in(function, value):
                changed = popped
            case _:
                continue
        while isinstance(changed, ast.Subscript | ast.Attribute):
            changed = changed.value
        if not isinstance(changed, ast.Name) or changed.id == "self" or changed.id not in function.variables:
            continue
        name, outermost = changed.id, [statement, *function.ancestors(statement)][-1]
        is_set_earlier = any(
            name in names_set(each) and not names_read(each).isdisjoint(function.parameters)
            for each in function.node.body
            if each.lineno < statement.lineno and each is not outermost
        )
        # A row of an argument gets its name on each turn, so it is copied there.
        loops = (each for each in function.loops_around(statement) if isinstance(each, ast.For))
        row_loop = next((each for each in loops if name in names_set(each.target)), None)
        if isinstance(outermost, ast.stmt) and (name in function.parameters or is_set_earlier or row_loop):
            message = f"This line changes `{name}` in place, and `{name}` is still the caller's own data."
            splice = function.insert_before(row_loop.body[0] if row_loop else outermost, f"{name} = {name}.copy()")
            yield Suspect(
                function, statement, (splice,), Explanation("changed-argument", "An argument is changed", message)
            )


def _popped_in(function: Function, value: ast.expr) -> ast.expr | None:
    return next((each.value for each in function.all(ast.Attribute, value) if each.attr == "pop"), None)


def _overwrites_a_name(function: Function) -> Iterator[Suspect]:
    """The rewrite keeps the earlier value under another name, for the tests and the loops that follow."""
    for node in function.nodes:
        match node:
            case ast.Assign([ast.Name(name)]) if name in function.parameters and name not in names_read(node):
                reads = [each for each in function.all(ast.Name) if each.id == name and each.lineno > node.lineno]
                tests = [each for each in reads if isinstance(function.parents[each], ast.Compare)]
                saved = function.insert_before(function.node.body[0], f"given_{name} = {name}")
                splices = saved, *(function.replace(each, f"given_{name}") for each in tests)
                message = f"This overwrites the parameter `{name}`, and later lines still test it as it was given."
            case ast.For(target) if name := _set_before(function, node):
                inner = (each for part in (target, *node.body) for each in function.all(ast.Name, part))
                splices = tuple(function.replace(each, f"inner_{name}") for each in inner if each.id == name)
                message = f"`{name}` already holds something that is needed later, and this loop overwrites it."
            case _:
                continue
        yield Suspect(function, node, splices, Explanation("name-reused", "One name has two jobs", message))


def _set_before(function: Function, loop: ast.For) -> str:
    """One of the loop's own variables that is a parameter, or was assigned, or belongs to a loop around it."""
    around = (each.target for each in function.loops_around(loop) if isinstance(each, ast.For))
    earlier = (each for each in function.all(ast.Assign) if each.lineno < loop.lineno)
    taken = {*function.parameters, *(name for each in (*around, *earlier) for name in names_set(each))}
    return next((name for name in names_set(loop.target) if name in taken), "")


def _binds_late(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Lambda):
        loops = [loop for each in function.ancestors(node) for loop in getattr(each, "generators", [each])]
        targets = [each.target for each in loops if isinstance(each, ast.For | ast.comprehension)]
        for name in sorted(names_read(node.body) & {name for each in targets for name in names_set(each)}):
            message = f"A `lambda` looks `{name}` up when it is called, and by then the loop has left its last value."
            splice = function.replace(node, f"(lambda {name}: {function.of(node)})({name})")
            yield Suspect(function, node, (splice,), Explanation("late-binding", "Every lambda is the same", message))


def _uses_up_an_iterator(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Assign):
        is_iterator = called_name(node.value) in ("zip", "map", "filter", "enumerate", "reversed", "iter", "product")
        if is_iterator or isinstance(node.value, ast.GeneratorExp):
            message = (
                f"{function.quoted(node.targets[0])} is no list: it hands out its items only once. "
                "Whatever goes through it a second time finds it empty."
            )
            splice = function.replace(node.value, f"list({function.of(node.value)})")
            yield Suspect(function, node, (splice,), Explanation("used-up", "An iterator is used twice", message))


def _appends_one_list_again(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Call):
        match node, function.loops_around(node):
            case ast.Call(ast.Attribute(_, "append"), [ast.Name(name) as row]), [loop, *_]:
                made_anew = (each.id for each in function.all(ast.Name, loop) if isinstance(each.ctx, ast.Store))
                if name not in made_anew:
                    message = f"Every turn appends the very same `{name}`, so a change to one item shows in them all."
                    fault = Explanation("shared-list", "One list stands in several places", message)
                    yield Suspect(function, node, (function.replace(row, f"{name}.copy()"),), fault)


PATTERNS = (
    _reads_an_outer_variable,
    _takes_an_outer_object,
    _misspells_a_name,
    _keeps_a_default,
    _changes_an_argument,
    _overwrites_a_name,
    _binds_late,
    _uses_up_an_iterator,
    _appends_one_list_again,
)
