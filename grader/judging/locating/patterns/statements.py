"""Slips with `return`, assignments and loops."""

import ast
from collections.abc import Iterator

from grader.judging.locating.source import Explanation, Function, Suspect, called_name, names_read, names_set

CHANGES_IN_PLACE = ("sort", "reverse", "append", "extend", "insert", "add", "update")
LEAVES_UNCHANGED = (
    "sorted", "reversed", "clip", "append", "insert", "astype", "array", "asarray", "unique", "sort", "abs", "round",
    "sort_values", "concatenate", "flip", "transpose", "union", "sort_index", "set_index", "reset_index", "rename",
    "drop", "dropna", "fillna",
)  # fmt: skip


def _is_starting_value(node: ast.expr) -> bool:
    """Such as 0, [] or np.zeros(k): what a count or a collection starts from."""
    match node:
        case ast.Constant() | ast.List(elts=[] | [ast.Constant()]) | ast.Dict() | ast.UnaryOp(_, ast.Constant()):
            return True
        case ast.Tuple(items):
            return all(map(_is_starting_value, items))
    return called_name(node) in ("zeros", "float", "set", "dict", "list", "Counter")


def _does_not_return(function: Function) -> Iterator[Suspect]:
    def suspect(node: ast.stmt, code: str, message: str, *, after: bool = False) -> Suspect:
        splice = function.insert_after(last, code) if after else function.replace(node, code)
        return Suspect(function, node, (splice,), Explanation("no-return", "Nothing is returned", message))

    last = function.node.body[-1]
    for node in function.all(ast.Expr):
        if (
            node is function.block_of(node)[-1]
            and isinstance(node.value, ast.Call)
            and called_name(node.value) == "print"
        ):
            for value in (*map(function.of, node.value.args[-1:]), "0.0"):
                yield suspect(
                    node,
                    f"return {value}",
                    "`print` only shows something on the screen. The function still gives back None.",
                )
        elif node is function.block_of(node)[-1] and not function.loops_around(node):
            yield suspect(
                node,
                f"return {function.of(node)}",
                "This works the value out, but nothing hands it back to the caller.",
            )
    for assignment in function.all(ast.Assign)[-2:]:
        if not isinstance(last, ast.Return) and isinstance(assignment.targets[0], ast.Name):
            name = assignment.targets[0].id
            yield suspect(
                assignment,
                f"return {name}",
                f"`{name}` holds the answer, but the function ends without returning it.",
                after=True,
            )
    if isinstance(last, ast.If | ast.For) and function.all(ast.Return, last):
        message = "On this input no `return` is reached, so the function gives back None."
        yield from (suspect(last, f"return {value}", message, after=True) for value in ("0.0", "1.0"))
    for inner in function.node.body:
        if isinstance(inner, ast.FunctionDef) and inner.name == function.node.name:
            message = (
                f"This `def` is inside the stub's own. It only defines a second `{inner.name}`, which nothing calls."
            )
            splice = function.insert_after(inner, f"return {inner.name}({', '.join(function.parameters)})")
            yield Suspect(
                function, inner, (splice,), Explanation("def-inside-def", "One def is inside another", message)
            )


def _result_is_unused(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Expr):
        match node.value:
            case ast.BinOp(ast.Name() | ast.Subscript() as target):
                code = f"{function.of(target)} = {function.of(node.value)}"
                message = f"works out a new value and throws it away, so {function.quoted(target)} never changes."
            case ast.Compare(ast.Name() | ast.Subscript() as target, [ast.Eq()], [value]):
                code = f"{function.of(target)} = {function.of(value)}"
                message = f"only asks whether the two are equal, so {function.quoted(target)} never changes."
            case ast.Call(called, arguments) if called_name(node.value) in LEAVES_UNCHANGED:
                subjects = [getattr(called, "value", None), *arguments[:1]]
                names = [each.id for each in subjects if isinstance(each, ast.Name) and each.id in function.variables]
                if not names or (
                    names[0] == getattr(subjects[0], "id", "") and called_name(node.value) in CHANGES_IN_PLACE
                ):
                    continue
                code = f"{names[0]} = {function.of(node.value)}"
                message = f"gives back a new value and leaves `{names[0]}` as it was. Nothing keeps that new value."
            case ast.Attribute(_, method) if method in CHANGES_IN_PLACE:
                code = f"{function.of(node)}()"
                message = "only names the method. Without brackets after it, it is never called."
            case _:
                continue
        fault = Explanation("result-unused", "A result is not kept", f"{function.quoted(node)} {message}")
        yield Suspect(function, node, (function.replace(node, code),), fault)


def _keeps_none(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Assign):
        match node.value:
            case ast.Call(ast.Attribute(owner, method)) if method in CHANGES_IN_PLACE and function.of(owner) != "np":
                target = function.of(node.targets[0])
                message = f"`.{method}()` changes its list in place and gives back None, so `{target}` becomes None."
                fault = Explanation("keeps-none", "A method that returns None is assigned", message)
                code = f"{target} = {function.of(owner)}; {target}{function.of(node.value)[len(function.of(owner)) :]}"
                yield Suspect(function, node, (function.replace(node, code),), fault)


def _assigns_to_a_method(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Assign):
        match node.targets:
            case [ast.Attribute(owner, name) as method] if function.of(owner) != "self":
                message = (
                    f"`{name}` is a method. This puts {function.quoted(node.value)} in its place, and never calls it."
                )
                fault = Explanation("method-assigned", "A method is replaced where it should be called", message)
                code = f"{function.of(method)}({function.of(node.value)})"
                yield Suspect(function, node, (function.replace(node, code),), fault)


def _overwrites_what_each_turn_needs(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Assign):
        names = [name for name in names_set(node) if name in function.parameters and name in names_read(node.value)]
        if names and (loops := function.loops_around(node)):
            message = f"This replaces `{names[0]}` itself, so the next turn starts from what this one has left in it."
            fault = Explanation("overwritten-in-loop", "An input is overwritten inside the loop", message)
            splices = (
                function.insert_before(loops[0], f"given_{names[0]} = {', '.join(names)}"),
                function.insert_before(node, f"{', '.join(names)} = given_{names[0]}"),
            )
            yield Suspect(function, node, splices, fault)


def _sets_instead_of_adding(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Assign):
        target = node.targets[0]
        if function.loops_around(node) and isinstance(target, ast.Name | ast.Subscript):
            earlier = (each for each in function.all(ast.Assign) if each.lineno < node.lineno)
            has_start = any(set(names_set(each)) & set(names_set(target)) for each in earlier)
            if has_start and function.of(target) not in function.of(node.value):
                has_sign = isinstance(node.value, ast.UnaryOp) and isinstance(node.value.op, ast.UAdd | ast.USub)
                value = function.of(node.value)
                sign, amount = (value[0], value[1:].strip()) if has_sign else ("+", value)
                how = f"Python reads `={sign}` as `= {sign}`, so this" if has_sign else "This"
                message = f"{how} replaces {function.quoted(target)} on every turn, and what it held before is lost."
                fault = Explanation("sets-not-adds", "A total is replaced where it should grow", message)
                splice = function.replace(node, f"{function.of(target)} {sign}= {amount}")
                yield Suspect(function, node, (splice,), fault)


def _replaces_a_group(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Assign([ast.Subscript(table, key)], ast.List([item])) if function.loops_around(node):
                message = f"Where {function.quoted(key)} comes up again, this throws away what was kept for it before."
                code = f"{function.of(table)}.setdefault({function.of(key)}, []).append({function.of(item)})"
                fault = Explanation("sets-not-adds", "A total is replaced where it should grow", message)
                yield Suspect(function, node, (function.replace(node, code),), fault)


def _starts_again_in_the_loop(function: Function) -> Iterator[Suspect]:
    for loop in (each for each in function.nodes if isinstance(each, ast.For | ast.While)):
        for node in (each for each in loop.body if isinstance(each, ast.Assign) and _is_starting_value(each.value)):
            name = function.quoted(node.targets[0])
            message = f"This is inside the loop, so {name} starts again on every turn and only the last turn counts."
            fault = Explanation("reset-in-loop", "A total starts again inside the loop", message)
            splices = function.insert_before(loop, function.moved(node, loop)), function.replace(node, "pass")
            yield Suspect(function, node, splices, fault)


def _never_starts_again(function: Function) -> Iterator[Suspect]:
    for loop in (each for each in function.nodes if isinstance(each, ast.For | ast.While)):
        block = function.block_of(loop)
        for node in block[: block.index(loop)]:
            if isinstance(node, ast.Assign) and _is_starting_value(node.value):
                inner_blocks = (each for each in loop.body if isinstance(each, ast.For | ast.While | ast.If))
                if any(set(names_set(node)) & set(names_set(each)) for each in inner_blocks):
                    message = (
                        f"This runs only once, before {function.quoted(loop)} begins. So each turn of that loop "
                        f"carries on from what the turn before left in {function.quoted(node.targets[0])}."
                    )
                    fault = Explanation("not-reset", "A value is carried over from turn to turn", message)
                    splice = function.insert_before(loop.body[0], function.moved(node, loop.body[0]))
                    yield Suspect(function, node, (splice,), fault)


def _returns_from_the_loop(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Return):
        if loops := function.loops_around(node):
            message = (
                f"This `return` is inside {function.quoted(loops[0])}. It ends the whole function the first time "
                "that it is reached, before the loop has finished."
            )
            fault = Explanation("early-return", "The function returns from inside its loop", message)
            after = function.insert_after(loops[-1], function.moved(node, loops[-1]))
            yield Suspect(function, node, (function.replace(node, "pass"), after), fault)
            yield Suspect(function, node, (function.replace(node, "continue"),), fault)


def _takes_items_for_positions(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.For(ast.Name(name), ast.Name() as items) | ast.comprehension(ast.Name(name), ast.Name() as items):
                scope = node if isinstance(node, ast.For) else function.parents[node]
                uses = [
                    each
                    for each in function.all(ast.Subscript, scope)
                    if getattr(each.slice, "id", "") == name and isinstance(each.ctx, ast.Load)
                ]
                if uses:
                    message = (
                        f"This gives `{name}` each item of {function.quoted(items)}, and not each position in it. "
                        f"So {function.quoted(uses[0])} looks in the wrong place."
                    )
                    fault = Explanation("item-as-index", "An item is used as a position", message)
                    yield Suspect(function, items, (function.replace(items, f"range(len({items.id}))"),), fault)


def _looks_up_its_own_position(function: Function) -> Iterator[Suspect]:
    for loop in function.all(ast.For):
        for node in function.all(ast.Call, loop):
            item, items = function.of(loop.target), function.of(loop.iter)
            if called_name(node) == "index" and [function.of(each) for each in node.args] == [item]:
                message = f"{function.quoted(node)} is the first position with that value, and not the loop's own."
                splices = (
                    function.replace(loop.target, f"own_position, {item}"),
                    function.replace(loop.iter, f"enumerate({items})"),
                    function.replace(node, "own_position"),
                )
                yield Suspect(
                    function,
                    node,
                    splices,
                    Explanation("first-position", "A position is looked up by its value", message),
                )


def _is_never_updated(function: Function) -> Iterator[Suspect]:
    for node in function.node.body:
        match node:
            case ast.Assign([ast.Name(name)], value) if _is_starting_value(value):
                if sum(name in names_set(each) for each in function.node.body) > 1:
                    continue
                for loop in (each for each in function.all(ast.For) if name in names_read(each)):
                    use = next(each for each in function.all(ast.Name, loop) if each.id == name)
                    message = (
                        f"Nothing in the loop changes `{name}`, so here it is {function.quoted(value)} every time."
                    )
                    fault = Explanation("never-updated", "A variable never changes", message)
                    for other in names_set(loop):
                        yield Suspect(
                            function, use, (function.insert_after(loop.body[-1], f"{name} = {other}"),), fault
                        )


def _looks_before_the_first(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Subscript):
        match node:
            case ast.Subscript(items, ast.BinOp(ast.Name(index), ast.Sub(), ast.Constant(1)), ast.Load()):
                message = (
                    f"When `{index}` is 0, {function.quoted(node)} is the last item of {function.quoted(items)}: "
                    "Python counts negative positions from the end."
                )
                fault = Explanation("wraps-round", "Position -1 is the last item", message)
                for first in ("0", "None"):
                    splice = function.replace(node, f"({function.of(node)} if {index} else {first})")
                    yield Suspect(function, node, (splice,), fault)


def _shortens_what_it_goes_through(function: Function) -> Iterator[Suspect]:
    for loop in function.all(ast.For):
        items = function.of(loop.iter)
        for node in function.all(ast.Call, loop):
            if function.of(node.func) in (f"{items}.remove", f"{items}.pop"):
                message = f"This shortens `{items}` while the loop goes through it, so the next item is skipped."
                fault = Explanation("changed-in-loop", "A list is changed under its own loop", message)
                yield Suspect(function, node, (function.replace(loop.iter, f"list({items})"),), fault)


PATTERNS = (
    _does_not_return,
    _result_is_unused,
    _keeps_none,
    _assigns_to_a_method,
    _overwrites_what_each_turn_needs,
    _sets_instead_of_adding,
    _replaces_a_group,
    _starts_again_in_the_loop,
    _never_starts_again,
    _returns_from_the_loop,
    _takes_items_for_positions,
    _looks_up_its_own_position,
    _is_never_updated,
    _looks_before_the_first,
    _shortens_what_it_goes_through,
)
