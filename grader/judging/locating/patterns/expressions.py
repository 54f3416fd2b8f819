"""Slips with conditions, operators and collections."""

import ast
import re
from collections.abc import Iterator

from grader.judging.locating.source import NUMPY, Explanation, Function, Splice, Suspect, called_name, names_set

IS_NAN = re.compile(r"""(\w+\.)?nan|float\(["']nan["']\)""", re.IGNORECASE)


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


def _compares_with_nan(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Compare):
        others = [each for each in (node.left, *node.comparators) if not IS_NAN.fullmatch(function.of(each))]
        if len(node.ops) == len(others) == 1 and isinstance(node.ops[0], ast.Eq | ast.NotEq | ast.Is | ast.IsNot):
            message = (
                f"NaN is equal to nothing, not even to NaN. So {function.quoted(node)} cannot tell when it is one."
            )
            word = "not " if isinstance(node.ops[0], ast.NotEq | ast.IsNot) else ""
            splice = function.replace(node, f"{word}{NUMPY}.isnan({function.of(others[0])})")
            yield Suspect(function, node, (splice,), Explanation("nan-compared", "NaN equals nothing", message))


def _slices_at_minus_zero(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Subscript):
        for end in (getattr(node.slice, "lower", None), getattr(node.slice, "upper", None)):
            match end:
                case ast.UnaryOp(ast.USub(), count) if not isinstance(count, ast.Constant):
                    message = (
                        f"When {function.quoted(count)} is 0, {function.quoted(node)} cuts at the start and not at "
                        "the end, because -0 is 0."
                    )
                    splice = function.replace(end, f"len({function.of(node.value)}) - {function.operand(count)}")
                    yield Suspect(function, node, (splice,), Explanation("minus-zero", "-0 is the start", message))


def _pairs_through_a_dict(function: Function) -> Iterator[Suspect]:
    """The rewrite keeps the pairs in a list, which takes the place of each `.items()`."""
    for node in function.nodes:
        match node:
            case ast.Call(ast.Name("dict"), [pairs], []):
                code = f"list({function.of(pairs)})"
            case ast.DictComp(key, value):
                loops = function.text[function.end(value) : function.end(node) - 1]
                code = f"[({function.of(key)}, {function.of(value)}){loops}]"
            case _:
                continue
        names = names_set(function.statement_of(node))
        uses = [
            Splice(function.end(each.func.value), function.end(each), "")
            for each in function.all(ast.Call)
            if isinstance(each.func, ast.Attribute)
            and each.func.attr == "items"
            and (each.func.value is node or function.of(each.func.value) in names)
        ]
        if uses:
            message = "A dict holds each key only once. Of the pairs that share a key, only the last is kept here."
            fault = Explanation("repeated-key", "Pairs are lost in a dict", message)
            yield Suspect(function, node, (function.replace(node, code), *uses), fault)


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
            match node.right:
                case ast.Call(ast.Name("max"), [divisor, ast.Constant()]) | ast.BinOp(divisor, _, ast.Constant()):
                    message = f"This never divides by 0, but its answer is wrong when {function.quoted(divisor)} is 0."
                    guard = f"if {function.operand(divisor)} == 0: return 0.0"
                    splice = function.insert_before(function.statement_of(node), guard)
                    yield Suspect(function, node, (splice,), Explanation("zero-division", fault.title, message))


def _has_order_of_a_set(node: ast.expr) -> bool:
    calls = {called_name(each) for each in ast.walk(node)}
    return "set" in calls and calls.isdisjoint(("sorted", "len"))


def _reads_a_missing_key(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Subscript(ast.Name(table), key, ast.Load()) if table not in function.parameters:
                found = node
                splice = function.replace(node, f"{table}.get({function.of(key)}, 0)")
            case ast.AugAssign(ast.Subscript(ast.Name(table), key) as found):
                splice = function.insert_before(node, f"{table}.setdefault({function.of(key)}, 0)")
            case _:
                continue
        message = f"{function.quoted(found)} needs an entry that `{table}` has never been given on this input."
        yield Suspect(function, found, (splice,), Explanation("missing-key", "A key is not there", message))


PATTERNS = (
    _compares_only_one_side,
    _mixes_up_masks,
    _compares_with_nan,
    _uses_another_languages_sign,
    _slices_at_minus_zero,
    _pairs_through_a_dict,
    _shares_one_list,
    _misreads_a_collection,
    _guards_too_much,
    _divides_by_zero,
    _reads_a_missing_key,
)
