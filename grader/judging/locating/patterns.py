"""Suspects from patterns in the source: slips in the use of Python, each with its own rewrite and its own words.

A pattern may match right code too. Its words are shown only once its rewrite has been seen to mend the code.
"""

import ast
from collections.abc import Iterator, Sequence

from grader.judging.locating.source import (
    Explanation,
    Function,
    Suspect,
    called_name,
    names_set,
)

CHANGES_IN_PLACE = ("sort", "reverse", "append", "extend", "insert", "add", "update")
LEAVES_UNCHANGED = (
    "sorted", "reversed", "clip", "append", "insert", "astype", "array", "asarray", "unique", "sort", "abs", "round",
    "sort_values", "concatenate", "flip", "transpose", "union",
)  # fmt: skip


def pattern_suspects(functions: Sequence[Function]) -> list[Suspect]:
    return [suspect for find in PATTERNS for function in functions for suspect in find(function)]


def _is_starting_value(node: ast.expr) -> bool:
    """Such as 0, [] or np.zeros(k): what a count or a collection starts from."""
    match node:
        case ast.Constant() | ast.List(elts=[] | [ast.Constant()]) | ast.Dict() | ast.UnaryOp(_, ast.Constant()):
            return True
        case ast.Tuple(items):
            return all(map(_is_starting_value, items))
    return called_name(node) in ("zeros", "float", "set", "dict", "list", "Counter")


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
                grows_in_inner_loop = any(
                    set(names_set(node)) & set(names_set(inner))
                    for inner in loop.body
                    if isinstance(inner, ast.For | ast.While)
                )
                if grows_in_inner_loop:
                    message = (
                        f"This runs only once, before {function.quoted(loop)} begins. So each turn of that loop "
                        f"carries on from what the turn before left in {function.quoted(node.targets[0])}."
                    )
                    fault = Explanation("not-reset", "A count is carried over from turn to turn", message)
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
            for value in node.value.args[-1:]:
                yield suspect(
                    node,
                    f"return {function.of(value)}",
                    "`print` only shows the value on the screen. The function still gives back None.",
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


def _takes_items_for_positions(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.For(ast.Name(name), ast.Name() as items) | ast.comprehension(ast.Name(name), ast.Name() as items):
                scope = node if isinstance(node, ast.For) else function.parents[node]
                uses = [each for each in function.all(ast.Subscript, scope) if getattr(each.slice, "id", "") == name]
                if uses:
                    message = (
                        f"This gives `{name}` each item of {function.quoted(items)}, and not each position in it. "
                        f"So {function.quoted(uses[0])} looks in the wrong place."
                    )
                    fault = Explanation("item-as-index", "An item is used as a position", message)
                    yield Suspect(function, items, (function.replace(items, f"range(len({items.id}))"),), fault)


def _compares_only_one_side(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.BoolOp):
        match node.values:
            case [
                ast.Compare(left, [ast.Eq() | ast.NotEq() as op], [first]),
                ast.Constant() | ast.UnaryOp(_, ast.Constant()) as other,
            ]:
                word = "in" if isinstance(op, ast.Eq) else "not in"
                code = f"{function.of(left)} {word} ({function.of(first)}, {function.of(other)})"
            case [ast.Name() | ast.Subscript() as other, ast.Compare(left, [ast.Eq() | ast.NotEq() as op], [value])]:
                test = f"{'==' if isinstance(op, ast.Eq) else '!='} {function.of(value)}"
                word = "and" if isinstance(node.op, ast.And) else "or"
                code = f"{function.of(other)} {test} {word} {function.of(left)} {test}"
            case _:
                continue
        message = (
            f"In {function.quoted(node)}, {function.quoted(other)} is compared with nothing. By itself a value "
            "counts as true whenever it is not 0. Each side of `and` and `or` needs a comparison of its own."
        )
        fault = Explanation("half-a-condition", "One side of a condition compares nothing", message)
        yield Suspect(function, node, (function.replace(node, code),), fault)


def _mixes_up_masks(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Compare(left, [_, _], [ast.BinOp(first, ast.BitAnd() | ast.BitOr(), second) as middle, _]):
                sign = function.text[function.end(first) : function.start(second)].strip()
                before = function.text[function.start(left) : function.end(first)]
                code = f"({before}) {sign} ({function.text[function.start(second) : function.end(node)]})"
                message = f"Python does `{sign}` before it compares, so it first works out {function.quoted(middle)}."
                fault = Explanation("mask-brackets", "Comparisons need brackets round them", message)
                yield Suspect(function, node, (function.replace_operand(node, code),), fault)
            case ast.BoolOp(op, values):
                word, sign = ("and", "&") if isinstance(op, ast.And) else ("or", "|")
                message = f"`{word}` wants one True or False on each side, but here a side is a whole array of them."
                fault = Explanation("whole-array", "A whole array where one value was meant", message)
                code = f" {sign} ".join(map(function.operand, values))
                if isinstance(function.parents[node], ast.Assign | ast.Call | ast.Subscript | ast.Attribute):
                    yield Suspect(function, node, (function.replace(node, code),), fault)
            case ast.UnaryOp(ast.Invert(), operand):
                message = (
                    f"{function.quoted(operand)} holds whole numbers here, not True and False. On those, `~` "
                    "does not swap 0 and 1: it gives -1 and -2."
                )
                fault = Explanation("tilde-on-numbers", "~ is used on whole numbers", message)
                yield Suspect(function, node, (function.replace(node, f"({function.operand(operand)} == 0)"),), fault)


def _uses_another_languages_sign(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.BinOp(left, ast.BitXor(), right):
                fault = Explanation(
                    "caret-for-power",
                    "^ is not a power",
                    "In Python `^` compares the bits of two whole numbers. It does not raise one to a power.",
                )
                yield Suspect(function, node, (function.replace_sign(left, right, "^", "**"),), fault)
            case ast.BinOp(left, ast.FloorDiv(), right):
                fault = Explanation(
                    "integer-division", "Whole-number division", "`//` throws away all that follows the decimal point."
                )
                yield Suspect(function, node, (function.replace_sign(left, right, "//", "/"),), fault)
            case ast.Compare(left, [ast.Is() | ast.IsNot() as op], [right]) if function.of(right) != "None":
                message = (
                    "`is` asks whether two things are one and the same object. Equal values from an array are not."
                )
                fault = Explanation("is-for-equals", "`is` does not compare values", message)
                code = f"{function.operand(left)} {'==' if isinstance(op, ast.Is) else '!='} {function.operand(right)}"
                yield Suspect(function, node, (function.replace(node, code),), fault)


def _shares_one_list(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.BinOp(ast.List([ast.BinOp() | ast.List() | ast.Name() as row]), ast.Mult(), times):
                message = (
                    "This does not copy the row. Every row is the very same list, so a change to one shows in all."
                )
                code = f"[list({function.of(row)}) for _ in range({function.of(times)})]"
                yield Suspect(
                    function,
                    node,
                    (function.replace(node, code),),
                    Explanation("shared-list", "Several names for one list", message),
                )
            case ast.Assign([first, second, *_] as targets, value) if not isinstance(value, ast.Constant):
                message = (
                    f"{function.quoted(first)} and {function.quoted(second)} become two names for one object, so a "
                    "change to one shows in both."
                )
                code = "; ".join(f"{function.of(target)} = {function.of(value)}" for target in targets)
                yield Suspect(
                    function,
                    node,
                    (function.replace(node, code),),
                    Explanation("shared-list", "Several names for one list", message),
                )


def _misreads_a_collection(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Call(
                ast.Name("len"),
                [ast.Compare() | ast.BinOp(op=ast.BitAnd() | ast.BitOr()) | ast.Name() | ast.ListComp() as mask],
            ) if function.of(mask) not in function.parameters:
                message = f"{function.quoted(mask)} has a True or a False for every item, and `len` counts both."
                yield Suspect(
                    function,
                    node,
                    (function.replace(node, f"sum({function.of(mask)})"),),
                    Explanation("len-of-mask", "len counts the False ones too", message),
                )
            case ast.Call(ast.Name("len"), [found]) if called_name(found) in ("where", "nonzero"):
                message = (
                    f"`{called_name(found)}` gives a tuple with one array of positions in it, so this length is "
                    "always 1."
                )
                yield Suspect(
                    function,
                    node,
                    (function.replace(found, f"{function.of(found)}[0]"),),
                    Explanation("len-of-tuple", "len counts the tuple", message),
                )
            case ast.BinOp(ast.Name(one), ast.Add(), ast.Name(other)) if {one, other} <= set(function.parameters):
                message = (
                    f"`{one}` and `{other}` are arrays, so `+` adds them item by item. It does not join them as it "
                    "does lists."
                )
                yield Suspect(
                    function,
                    node,
                    (function.replace(node, f"list({one}) + list({other})"),),
                    Explanation("arrays-added", "+ does not join arrays", message),
                )
            case ast.Assign(_, value) if _has_order_of_a_set(value):
                message = "A set keeps its items in no particular order, and what follows relies on their order."
                inner = value.args[0] if isinstance(value, ast.Call) and called_name(value) == "list" else value
                yield Suspect(
                    function,
                    node,
                    (function.replace(value, f"sorted({function.of(inner)})"),),
                    Explanation("label-order", "A set has no order", message),
                )


def _has_order_of_a_set(node: ast.expr) -> bool:
    calls = {called_name(each) for each in ast.walk(node)}
    return "set" in calls and calls.isdisjoint(("sorted", "len"))


def _guards_too_much(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.If):
        match node:
            case ast.If(ast.BoolOp(ast.Or(), values) as test, [ast.Return(ast.Constant() as answer)]):
                for dropped in values:
                    message = (
                        f"This returns {function.of(answer)} whenever {function.quoted(dropped)}, "
                        "even where the formula would have worked and given something else."
                    )
                    code = " or ".join(function.of(each) for each in values if each is not dropped)
                    yield Suspect(
                        function,
                        node,
                        (function.replace(test, code),),
                        Explanation("guard-too-wide", "A guard catches too much", message),
                    )


def _divides_by_zero(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.BinOp):
        if isinstance(node.op, ast.Div) and not isinstance(node.right, ast.Constant):
            message = f"{function.quoted(node.right)} can be 0, and nothing here says what the answer is then."
            fault = Explanation("zero-division", "A division by zero", message)
            code = f"{function.of(node)} if {function.operand(node.right)} != 0 else 0.0"
            yield Suspect(function, node, (function.replace_operand(node, code),), fault)


def _takes_a_mean_of_nothing(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Call):
        if called_name(node) in ("mean", "average"):
            message = f"{function.quoted(node)} may have nothing to average. That is 0/0, and gives NaN."
            splice = function.replace(node, f"__import__('numpy').nan_to_num({function.of(node)})")
            yield Suspect(function, node, (splice,), Explanation("zero-division", "A division by zero", message))


def _adds_once_to_a_repeated_cell(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.AugAssign):
        if isinstance(node.target, ast.Subscript) and not function.loops_around(node):
            message = "With arrays for positions, `+=` adds only once to a cell, however often that cell comes up."
            parts = function.of(node.target.value), f"({function.of(node.target.slice)})", function.of(node.value)
            splice = function.replace(node, f"__import__('numpy').add.at({', '.join(parts)})")
            yield Suspect(
                function, node, (splice,), Explanation("counted-once", "Each cell is counted only once", message)
            )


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
            yield Suspect(
                function,
                changes[0],
                (splice,),
                Explanation("kept-between-calls", "A variable outlives the call", message),
            )
        elif uses:
            message = f"`{name}` is set outside the function, so it stays the same whatever the function is given."
            fault = Explanation("global-variable", "A variable from outside is used in place of a parameter", message)
            for parameter in function.parameters:
                yield Suspect(function, uses[0], tuple(function.replace(use, parameter) for use in uses), fault)


def _keeps_a_default(function: Function) -> Iterator[Suspect]:
    defaults = function.node.args.defaults
    for name, default in zip(function.parameters[::-1], defaults[::-1], strict=False):
        if isinstance(default, ast.List | ast.Dict | ast.Call):
            message = f"The default of `{name}` is made only once. So it still holds what earlier calls put there."
            splice = function.insert_before(function.node.body[0], f"{name} = {function.of(default)}")
            yield Suspect(
                function, default, (splice,), Explanation("kept-between-calls", "A variable outlives the call", message)
            )


def _changes_an_argument(function: Function) -> Iterator[Suspect]:
    """The rewrite gives the name a copy first, so the change in place no longer reaches the caller."""
    for statement in function.all(ast.stmt):
        match statement:
            case ast.AugAssign(changed) | ast.Assign([ast.Subscript() as changed]) | ast.Delete([changed]):
                pass
            case ast.Expr(ast.Call(ast.Attribute(_, "shuffle"), [changed]) | ast.Call(ast.Attribute(changed))):
                pass
            case _:
                continue
        while isinstance(changed, ast.Subscript | ast.Attribute):
            changed = changed.value
        if not isinstance(changed, ast.Name) or changed.id == "self" or changed.id not in function.variables:
            continue
        name, outermost = changed.id, [statement, *function.ancestors(statement)][-1]
        is_set_earlier = any(
            name in names_set(each)
            for each in function.node.body
            if each.lineno < statement.lineno and each is not outermost
        )
        if isinstance(outermost, ast.stmt) and (name in function.parameters or is_set_earlier):
            message = f"This line changes `{name}` in place, and `{name}` is still the caller's own data."
            splice = function.insert_before(outermost, f"{name} = {name}.copy()")
            yield Suspect(
                function, statement, (splice,), Explanation("changed-argument", "An argument is changed", message)
            )


def _forgets_self(function: Function) -> Iterator[Suspect]:
    if function.parameters[:1] != ["self"]:
        return
    last = function.node.body[-1]
    if not isinstance(last, ast.Return) and not function.node.name.startswith("__"):
        message = f"`{function.node.name}` ends here with no `return self`, so it gives back None."
        splice = function.insert_after(last, "return self")
        yield Suspect(
            function, last, (splice,), Explanation("self-not-returned", "A method does not return its object", message)
        )
    attributes = {
        each.attr for each in function.all(ast.Attribute, function.module) if ast.unparse(each.value) == "self"
    }
    for name in sorted(attributes & {each.id for each in function.all(ast.Name)} - set(function.parameters)):
        uses = [each for each in function.all(ast.Name) if each.id == name]
        message = f"A bare `{name}` lasts only while one method runs. What the object keeps is `self.{name}`."
        splices = tuple(function.replace(use, f"self.{name}") for use in uses)
        yield Suspect(function, uses[0], splices, Explanation("missing-self", "`self.` is missing", message))


# Where two would mend the same code, the earlier one is told.
PATTERNS = (
    _does_not_return,
    _result_is_unused,
    _keeps_none,
    _sets_instead_of_adding,
    _starts_again_in_the_loop,
    _never_starts_again,
    _returns_from_the_loop,
    _takes_items_for_positions,
    _compares_only_one_side,
    _mixes_up_masks,
    _uses_another_languages_sign,
    _shares_one_list,
    _misreads_a_collection,
    _reads_an_outer_variable,
    _keeps_a_default,
    _changes_an_argument,
    _forgets_self,
    _guards_too_much,
    _divides_by_zero,
    _takes_a_mean_of_nothing,
    _adds_once_to_a_repeated_cell,
)
