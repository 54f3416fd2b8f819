"""Slips with numbers, dicts, NumPy and pandas."""

import ast
from collections.abc import Iterator

from grader.judging.locating.source import NUMPY, Explanation, Function, Suspect, called_name

OVERFLOW = "A product is too large for its type"


def overflows(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.BinOp(first, ast.Mult()) if not isinstance(getattr(function.parents[node], "op", None), ast.Mult):
                while isinstance(first, ast.BinOp) and isinstance(first.op, ast.Mult):
                    first = first.left
                splice = function.replace(first, f"float({function.of(first)})")
            case ast.Call(_, [factors], []) if called_name(node) == "prod":
                splice = function.replace(factors, f"{function.of(factors)}, dtype=float")
            case _:
                continue
        message = f"On a large input {function.quoted(node)} is more than NumPy's whole numbers can hold."
        yield Suspect(function, node, (splice,), Explanation("overflow", OVERFLOW, message))


def _starts_from_a_beatable_bound(function: Function) -> Iterator[Suspect]:
    ordered = (
        each for each in function.all(ast.Compare) if isinstance(each.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE)
    )
    compared = {name.id for each in ordered if function.loops_around(each) for name in function.all(ast.Name, each)}
    for node in function.node.body:
        match node:
            case ast.Assign([ast.Name(name)], value) if name in compared and not function.all(ast.Name, value):
                message = (
                    f"`{name}` starts at {function.quoted(value)}, and on this input no real value gets past that. "
                    "The best so far must start from something that every value beats."
                )
                for bound in ("float('inf')", "float('-inf')"):
                    fault = Explanation("starting-bound", "A search starts from a value that may win", message)
                    yield Suspect(function, node, (function.replace(value, bound),), fault)


def _takes_the_largest_key(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Call(ast.Name("max" | "min" | "sum" as called), [ast.Name(name) as table], []):
                message = f"`{name}` is a dict, so `{called}` goes through its keys, and not through its values."
                fault = Explanation("keys-for-values", "A dict's keys are used for its values", message)
                for code in (f"{name}.values()", f"{name}, key={name}.get"):
                    yield Suspect(function, node, (function.replace(table, code),), fault)
            case ast.Call(ast.Name("len"), [ast.Name(name)]) if name not in function.parameters:
                message = f"`{name}` is a dict, so `len` counts its keys. It does not add up its values."
                fault = Explanation("keys-for-values", "A dict's keys are used for its values", message)
                yield Suspect(function, node, (function.replace(node, f"sum({name}.values())"),), fault)


def _compares_loosely(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Call(_, [one, other, *_]) if called_name(node) == "isclose":
                sign = "=="
            case ast.Compare(ast.Call(_, [ast.BinOp(one, ast.Sub(), other)]) as size, [op]) if (
                called_name(size) == "abs"
            ):
                sign = "==" if isinstance(op, ast.Lt | ast.LtE) else "!="
            case _:
                continue
        message = f"{function.quoted(node)} takes values for equal that differ by very little."
        code = f"{function.operand(one)} {sign} {function.operand(other)}"
        fault = Explanation("loose-equality", "Close values are taken for equal", message)
        yield Suspect(function, node, (function.replace_operand(node, code),), fault)


def _divides_by_zero_in_a_library(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Call):
        if called_name(node) in ("mean", "average", "corrcoef", "corr"):
            message = f"On this input {function.quoted(node)} comes to 0/0, which gives NaN."
            splice = function.replace(node, f"{NUMPY}.nan_to_num({function.of(node)})")
            yield Suspect(function, node, (splice,), Explanation("zero-division", "A division by zero", message))


def _divides_arrays_by_zero(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.BinOp):
        if isinstance(node.op, ast.Div) and not isinstance(node.right, ast.Constant):
            message = f"An item of {function.quoted(node.right)} can be 0, and dividing by it gives NaN."
            splice = function.replace(node, f"{NUMPY}.nan_to_num({function.of(node)})")
            yield Suspect(function, node, (splice,), Explanation("zero-in-array", "A division by zero", message))


def _adds_once_to_a_repeated_cell(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.AugAssign):
        if isinstance(node.target, ast.Subscript) and not function.loops_around(node):
            message = "With arrays for positions, `+=` adds only once to a cell, however often that cell comes up."
            parts = function.of(node.target.value), f"({function.of(node.target.slice)})", function.of(node.value)
            splice = function.replace(node, f"{NUMPY}.add.at({', '.join(parts)})")
            fault = Explanation("counted-once", "Each cell is counted only once", message)
            yield Suspect(function, node, (splice,), fault)


def _counts_into_too_few_bins(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Call(_, [values], []) if called_name(node) == "bincount":
                message = "`bincount` stops at the largest value that occurs, so on this input its result is too short."
                fault = Explanation("short-bincount", "The counts stop early", message)
                sizes = [text for name in function.variables for text in (name, f"len({name})")]
                for size in ("2", "4", *sizes, *(f"{each} ** 2" for each in sizes)):
                    splice = function.replace(values, f"{function.of(values)}, minlength={size}")
                    yield Suspect(function, node, (splice,), fault)


def _skips_nan(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Call(_, [values]) if called_name(node) == "nanmean":
                message = "`nanmean` leaves out each item that is NaN, and here those items should count as 0."
                splice = function.replace(values, f"{NUMPY}.nan_to_num({function.of(values)})")
                yield Suspect(function, node, (splice,), Explanation("nan-skipped", "NaN is left out", message))
            case ast.BoolOp(ast.Or(), [value, ast.Constant()]):
                message = f"{function.quoted(value)} is NaN here. Python takes NaN as true, so `or` keeps it."
                splice = function.replace(value, f"{NUMPY}.nan_to_num({function.of(value)})")
                yield Suspect(function, node, (splice,), Explanation("nan-is-true", "NaN counts as true", message))


def _leaves_gaps(function: Function) -> Iterator[Suspect]:
    """pandas puts NaN wherever it has no value."""
    for node in function.nodes:
        match node:
            case ast.Call(ast.Attribute(owner, "diff")):
                fillers = ["0", function.of(owner)]
            case ast.Call(ast.Attribute(_, "reindex" | "shift" | "unstack" | "map" | "pivot" | "pivot_table")):
                fillers = ["0"]
            case ast.BinOp() if isinstance(function.parents[node], ast.Assign):
                fillers = ["0"]
            case _:
                continue
        message = f"{function.quoted(node)} has NaN where pandas finds no value, and nothing fills that in."
        for filler in fillers:
            splice = function.replace(node, f"{function.operand(node)}.fillna({filler})")
            yield Suspect(function, node, (splice,), Explanation("nan-left", "A table has gaps", message))


def _groups_unsorted(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.Call(_, [items, *_]) if called_name(node) == "groupby":
                message = f"`groupby` joins only neighbours that are equal, and {function.quoted(items)} is not sorted."
                splice = function.replace(items, f"sorted({function.of(items)})")
                yield Suspect(function, node, (splice,), Explanation("unsorted-groups", "Groups are split", message))


def _adds_a_list_to_an_array(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.BinOp):
        if isinstance(node.op, ast.Add) and isinstance(node.left, ast.List) != isinstance(node.right, ast.List):
            array = node.right if isinstance(node.left, ast.List) else node.left
            message = f"{function.quoted(array)} is an array, so `+` adds to each item. It does not join as with lists."
            splice = function.replace(array, f"list({function.of(array)})")
            yield Suspect(function, node, (splice,), Explanation("arrays-added", "+ does not join arrays", message))


def _adds_truth_values(function: Function) -> Iterator[Suspect]:
    for node in function.nodes:
        match node:
            case ast.BinOp(first, ast.Add() | ast.MatMult(), second):
                pass
            case ast.Call(_, [first, second]) | ast.Call(ast.Attribute(first), [second]) if called_name(node) == "dot":
                pass
            case _:
                continue
        if not any(isinstance(each, ast.Constant) for each in (first, second)):
            message = (
                f"Both sides of {function.quoted(node)} hold True and False. "
                "NumPy adds those up as `or` does: True + True is True, and never 2."
            )
            splice = function.replace(first, f"({function.operand(first)} * 1)")
            yield Suspect(function, node, (splice,), Explanation("truths-added", "A sum stops at True", message))


def _multiplies_before_the_logarithm(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Call):
        match node.args:
            case [ast.Call(_, [factors]) | ast.Call(ast.Attribute(factors), []) as product] if (
                called_name(node) == "log" and called_name(product) == "prod"
            ):
                message = f"With many small factors {function.quoted(product)} is too small for a float, and becomes 0."
                splice = function.replace(node, f"{NUMPY}.log(list({function.of(factors)})).sum()")
                yield Suspect(function, node, (splice,), Explanation("underflow", "A product vanishes", message))


def _takes_the_last_of_a_tie(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.Subscript):
        match node:
            case ast.Subscript(ast.Subscript(ast.Call() as order, ast.Slice()) | (ast.Call() as order)) if called_name(
                order
            ) == "argsort" and function.of(node.slice) in ("-1", "0"):
                values = order.args[0] if order.args else getattr(order.func, "value", order)
                message = (
                    f"Where several are equally large, {function.quoted(node)} is the last of them, not the first."
                )
                splice = function.replace(node, f"{NUMPY}.argmax({function.of(values)})")
                yield Suspect(
                    function, node, (splice,), Explanation("last-of-a-tie", "A tie goes the wrong way", message)
                )


def _numbers_labels_apart(function: Function) -> Iterator[Suspect]:
    """The rewrites number the labels of the first two parameters together."""
    labels = f"{NUMPY}.union1d({', '.join(function.parameters[:2])})"
    for node in function.all(ast.Call):
        if called_name(node) == "crosstab":
            message = "`crosstab` has a row or a column only for the labels that occur there, so the two may not match."
            code = f"{function.of(node)}.reindex(index={labels}, columns={labels}, fill_value=0)"
        elif node.args and (called_name(node) == "factorize" or "return_inverse" in (k.arg for k in node.keywords)):
            message = "This numbers the labels of one array by themselves, so a number may mean another in the other."
            parts = labels, f"{NUMPY}.searchsorted({labels}, {function.of(node.args[0])})"
            code = f"({', '.join(parts if called_name(node) == 'unique' else parts[::-1])})"
        else:
            continue
        fault = Explanation("numbered-apart", "Two arrays' labels do not line up", message)
        yield Suspect(function, node, (function.replace(node, code),), fault)


PATTERNS = (
    _skips_nan,
    _divides_by_zero_in_a_library,
    _divides_arrays_by_zero,
    _adds_once_to_a_repeated_cell,
    _starts_from_a_beatable_bound,
    _takes_the_largest_key,
    _compares_loosely,
    _counts_into_too_few_bins,
    _leaves_gaps,
    _groups_unsorted,
    _adds_a_list_to_an_array,
    _adds_truth_values,
    _multiplies_before_the_logarithm,
    _takes_the_last_of_a_tie,
    _numbers_labels_apart,
)
