"""Edits that put one operator, value, function or pair of brackets in another's place."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from grader.judging.locating.edits.common import MOST_REGROUPED, OPERATORS, edit, nearby_variables
from grader.judging.locating.edits.task import Task
from grader.judging.locating.source import (
    ATOMS,
    ITERTOOLS,
    Function,
    Splice,
    Suspect,
    called_name,
    names_set,
)

COMPARISONS = {
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not",
}  # fmt: skip
ARITHMETIC, LOGIC = ("+", "-", "*", "/", "**"), ("&", "|")
WORKED_OUT = ast.Call | ast.BinOp | ast.Subscript | ast.ListComp | ast.GeneratorExp

# Functions, methods and option values that are easily written for each other.
LOOKALIKES = [
    ("min", "max", "sum", "len"), ("minimum", "maximum"), ("argmin", "argmax", "max", "min"), ("any", "all", "sum"),
    ("floor", "ceil"), ("mean", "sum", "median", "average", "prod", "max"), ("sum", "cumsum", "count_nonzero", "trace"),
    ("log", "log2", "log10", "log1p", "exp"), ("sqrt", "square", "abs"), ("sort", "argsort", "unique"),
    ("sorted", "list", "set", "reversed"), ("union1d", "intersect1d", "setdiff1d"), ("union", "intersection"),
    ("append", "extend"), ("keys", "values", "items"), ("logical_and", "logical_or", "logical_xor"),
    ("zeros", "ones"), ("zeros_like", "ones_like"), ("int", "float", "bool"), ("dot", "outer", "multiply"),
    ("diag", "trace"), ("idxmax", "idxmin", "max", "argmax", "argmin"),
    ("first", "last"), ("size", "ndim"), ("zip", f"{ITERTOOLS}.product"), ("count", "index"),
    ("count", "sum", "nunique"), ("left", "right"), ("choices", "sample"), ("percentile", "quantile"),
    ("int8", "uint8", "int16", "int32", "float16", "float32", "float64"),
]  # fmt: skip
OPTIONS = {
    "axis=0": ("sum", "mean", "max", "min"),
    "axis=1": ("sum", "mean", "max", "min"),
    "keepdims=True": ("sum", "mean", "max", "min", "norm"),
    "axis=1, keepdims=True": ("sum", "max"),
    "replace=False": ("choice",),
    "reverse=True": ("sorted", "sort"),
    "side='right'": ("searchsorted",),
    "dtype=float": ("zeros_like", "array", "asarray", "empty_like"),
    "ascending=False": ("sort_values", "sort_index"),
    "keep='last'": ("drop_duplicates", "duplicated"),
    "bias=True": ("cov",),
    "ddof=0": ("std", "var"),
    "prepend=0": ("diff",),
}
QUOTED_IN_TASK = re.compile(r"""["'](\w+)["']""")
NUMBER_IN_TASK = re.compile(r"(?<![\w.])\d+(?:\.\d+)?e-?\d+")


def expression_edits(function: Function, node: ast.expr, task: Task) -> Iterator[Suspect]:
    yield from _operator_edits(function, node)
    yield from _leaf_edits(function, node, task)
    yield from _call_edits(function, node)
    yield from _order_edits(function, node)
    yield from _removals(function, node)
    yield from _moves_across_a_call(function, node)
    yield from _source_edits(function, node)
    yield from _item_edits(function, node)


def _operator_edits(function: Function, node: ast.expr) -> Iterator[Suspect]:
    quoted = function.quoted(node)
    match node:
        case ast.Compare(left, [op], [right]):
            old = COMPARISONS[type(op)]
            message = f"{quoted} does not ask the question that is needed here."
            if function.of(right) in ("0", "1", "-1", "True", "False"):
                for test in ("!= 1", "== 1", "== 0", "!= 0"):
                    splice = function.replace(node, f"{function.operand(left)} {test}")
                    yield edit(function, node, "comparison", message, splice)
            for new in ("in", "not in") if "in" in old else ("==", "!=", "<", "<=", ">", ">="):
                if new != old:
                    yield edit(function, node, "comparison", message, function.replace_sign(left, right, old, new))
            if "in" in old and function.of(right) in function.parameters:
                message = f"{quoted} looks through the whole of {function.quoted(right)}, where one item is meant."
                sign = "!=" if "not" in old else "=="
                for name in nearby_variables(function, node):
                    for item in (name, f"{function.of(right)}[{name}]"):
                        splice = function.replace(node, f"{function.operand(left)} {sign} {item}")
                        yield edit(function, node, "comparison", message, splice)
        case ast.BoolOp(op, values):
            old, new = ("and", "or") if isinstance(op, ast.And) else ("or", "and")
            message = f"`{old}` is not the way to join the conditions in {quoted}."
            splices = (function.replace_sign(one, other, old, new) for one, other in pairwise(values))
            yield edit(function, node, "operator", message, *splices)
        case ast.BinOp(left, op, right) if type(op) in OPERATORS:
            old = OPERATORS[type(op)]
            message = f"The `{old}` in {quoted} is not the operation that is needed."
            for new in (*LOGIC, "+") if old in (*LOGIC, "^") else (*ARITHMETIC, *(LOGIC if old in "+*" else ())):
                # A power of two variables can be too large to work out.
                if new != old and (new != "**" or isinstance(right, ast.Constant)):
                    yield edit(function, node, "operator", message, function.replace_sign(left, right, old, new))
                    grouped = f"{function.operand(left)} {new} {function.operand(right)}"
                    if not (isinstance(left, ATOMS) and isinstance(right, ATOMS)) or isinstance(
                        function.parents[node], ast.BinOp
                    ):
                        yield edit(function, node, "operator", message, function.replace_operand(node, grouped))
            if old == "/" and isinstance(right, ast.Constant):
                yield edit(function, node, "operator", message, function.replace_sign(left, right, old, "//"))
            if not isinstance(function.parents[node], ast.BinOp):
                yield from _regroupings(function, node)
        case ast.IfExp(test):
            message = f"The two outcomes of {quoted} are the wrong way round."
            yield edit(function, node, "order", message, function.replace(test, f"not {function.operand(test)}"))


def _regroupings(function: Function, node: ast.BinOp) -> Iterator[Suspect]:
    """The formula with one more pair of brackets, one pair fewer, or brackets on both sides of one operator."""

    def flattened(part: ast.expr, opened: ast.expr | None) -> list[str]:
        is_bracketed = function.text[function.start(part) - 1] == "(" and function.text[function.end(part)] == ")"
        if isinstance(part, ast.BinOp) and type(part.op) in OPERATORS and (part in (node, opened) or not is_bracketed):
            return [*flattened(part.left, opened), OPERATORS[type(part.op)], *flattened(part.right, opened)]
        return [function.operand(part)]

    def bracketed(parts: list[str]) -> str:
        return f"({' '.join(parts)})"

    texts = []
    for opened in function.all(ast.BinOp, node):
        parts = flattened(node, opened)
        texts.append(" ".join(parts))
        if len(parts) < 2 * MOST_REGROUPED:
            for first, last in combinations(range(0, len(parts), 2), 2):
                texts.append(" ".join([*parts[:first], bracketed(parts[first : last + 1]), *parts[last + 1 :]]))
            texts += [
                f"{bracketed(parts[:at])} {parts[at]} {bracketed(parts[at + 1 :])}" for at in range(1, len(parts), 2)
            ]
    message = f"Python does not work {function.quoted(node)} out in the order that you mean. Check its brackets."
    for text in dict.fromkeys(texts):
        yield edit(function, node, "brackets", message, function.replace_operand(node, text))


def _leaf_edits(function: Function, node: ast.expr, task: Task) -> Iterator[Suspect]:
    parent = function.parents[node]
    formulas = ast.BinOp | ast.Compare | ast.Call | ast.Subscript
    within = next(
        (f" in {function.quoted(each)}" for each in function.ancestors(node) if isinstance(each, formulas)), ""
    )
    kind, others = "constant", []
    match node:
        case ast.Constant(bool(value)):
            others = [str(not value)]
        case ast.Constant(1) if _is_a_step(function, node):
            others = ["0.5"]  # A count's step is seldom the fault, and another could make up for a wrong formula.
        case ast.Constant(int(number) | float(number)):
            near = (
                (0, 1, number + 1, number - 1, -1, 2, 0.5, -number)
                if isinstance(number, int)
                else (0.0, 1.0, 0.5, 2.0, 1e-12)
            )
            others = [f"({each})" if each < 0 else str(each) for each in near if each != number]
            others += [*NUMBER_IN_TASK.findall(task.text), "float('inf')", "float('-inf')"]
            others += [*nearby_variables(function, node), *_lengths(function, node)]
        case ast.List([]):
            others = ["[0]", "[1]"]
        case ast.Dict([]):
            others = [repr(dict.fromkeys(task.keys, 0))]
        case ast.List([ast.Constant()]):
            others = ["[]"]
        case ast.Constant(str(text)):
            words = [each.value for each in function.all(ast.Constant) if isinstance(each.value, str)]
            words += [text.lower(), *task.keys, *task.columns, *QUOTED_IN_TASK.findall(task.text), *_lookalikes(text)]
            others = [repr(word) for word in words if word != text]
        case ast.Attribute(ast.Name("self"), name, ast.Load()) if name in function.attributes:
            kept = [f"self.{each}" for each in function.attributes if each != name]
            kind, others = "variable", [*kept, *nearby_variables(function, node)]
        case ast.Name(name, ctx) if name not in function.variables and called_name(parent) == name:
            return
        case ast.Name(name, ctx) if isinstance(ctx, ast.Load) or _is_updated(function, node):
            is_module = isinstance(parent, ast.Attribute) and name not in function.variables
            kind, others = (
                "variable",
                [] if is_module else [each for each in nearby_variables(function, node) if each != name],
            )
            others += _lengths(function, node)
            if not is_module and name != "self":
                others += [f"self.{each}" for each in function.attributes]
            if called_name(parent) == "append":  # A list that holds itself can keep a library busy for ever.
                others = [each for each in others if each not in names_set(parent)]
            if name in ("int", "bool", "float"):
                kind, others = "function", _lookalikes(name)
    what = {"constant": "the value", "variable": "the variable", "function": "the type"}[kind]
    message = f"{function.quoted(node)}{within} is not {what} that is needed there."
    for other in dict.fromkeys(others):
        yield edit(function, node, kind, message, function.replace(node, other))


def _is_a_step(function: Function, node: ast.expr) -> bool:
    """As the 1 in `count += 1` and in `count = count + 1`."""
    match function.statement_of(node):
        case ast.AugAssign(value=step):
            return step is node
        case ast.Assign([target], ast.BinOp(left, ast.Add(), step)):
            return step is node and function.of(target) == function.of(left)
    return False


def _is_updated(function: Function, target: ast.Name) -> bool:
    """Whether it is given a further value, as in a loop or a branch. To rename a first one only breaks the code."""
    parent = function.parents[target]
    return isinstance(parent, ast.AugAssign) or (isinstance(parent, ast.Assign) and parent not in function.node.body)


def _lengths(function: Function, node: ast.expr) -> list[str]:
    """What a divisor may have been meant for."""
    match function.parents[node]:
        case ast.BinOp(_, ast.Div(), divisor) if divisor is node:
            return [f"len({each})" for each in nearby_variables(function, node)]
    return []


def _lookalikes(word: str) -> list[str]:
    return list(dict.fromkeys(other for group in LOOKALIKES if word in group for other in group if other != word))


def _call_edits(function: Function, node: ast.expr) -> Iterator[Suspect]:
    match node:
        case ast.Attribute(_, name) | ast.Name(name) if (
            isinstance(node, ast.Attribute) or called_name(function.parents[node]) == name
        ):
            message = f"`{name}` does not do what is needed here."
            siblings = [each.name for each in function.module.body if isinstance(each, ast.FunctionDef)]
            for other in _lookalikes(name) + (siblings if name in siblings else []):
                end = function.end(node)
                yield edit(function, node, "function", message, Splice(end - len(name), end, other))
        case ast.Call(ast.Attribute(items, "any"), []) | ast.Call(ast.Name("any") | ast.Attribute(_, "any"), [items]):
            message = f"{function.quoted(node)} asks whether some item is not 0, and not whether there is an item."
            yield edit(function, node, "function", message, function.replace(node, f"len({function.of(items)})"))
        case ast.Call(_, arguments, keywords):
            message = f"{function.quoted(node)} needs another option than it has."
            given = [function.text[function.start(each) : function.end(each)] for each in arguments]
            named = {each.arg: function.of(each.value) for each in keywords if each.arg}
            for option in (option for option, names in OPTIONS.items() if called_name(node) in names):
                if option.partition("=")[0] not in named:
                    parts = [*given, *(f"{name}={value}" for name, value in named.items()), option]
                    yield edit(
                        function,
                        node,
                        "function",
                        message,
                        function.replace(node, f"{function.of(node.func)}({', '.join(parts)})"),
                    )
            for dropped in named:
                parts = [*given, *(f"{name}={value}" for name, value in named.items() if name != dropped)]
                message = (
                    f"The option `{dropped}` in {function.quoted(node)} changes the result in a way that is not wanted."
                )
                yield edit(
                    function,
                    node,
                    "function",
                    message,
                    function.replace(node, f"{function.of(node.func)}({', '.join(parts)})"),
                )


def _moves_across_a_call(function: Function, node: ast.expr) -> Iterator[Suspect]:
    """`f(a) + b` for `f(a + b)`, and the other way round."""
    texts = []
    match node:
        case ast.BinOp(left, op, right) if type(op) in OPERATORS:
            sign = OPERATORS[type(op)]
            if isinstance(left, ast.Call) and len(left.args) == 1:
                inner = right.args[0] if isinstance(right, ast.Call) and right.args else right
                texts.append(
                    f"{function.of(left.func)}({function.operand(left.args[0])} {sign} {function.operand(inner)})"
                )
            if isinstance(right, ast.Call) and len(right.args) == 1:
                texts.append(
                    f"{function.of(right.func)}({function.operand(left)} {sign} {function.operand(right.args[0])})"
                )
        case ast.Call(called, [ast.BinOp(left, op, right)], []) if type(op) in OPERATORS:
            one, other = (f"{function.of(called)}({function.of(each)})" for each in (left, right))
            pairs = (one, other), (one, function.operand(right)), (function.operand(left), other)
            texts += [f"{first} {OPERATORS[type(op)]} {second}" for first, second in pairs]
    message = f"The call in {function.quoted(node)} takes in too much or too little. Check where its brackets close."
    for text in texts:
        yield edit(function, node, "brackets", message, function.replace_operand(node, text))


def _source_edits(function: Function, node: ast.expr) -> Iterator[Suspect]:
    """For the whole of what a loop goes through, or of what a variable is given."""
    match function.parents[node]:
        case ast.For(_, items) | ast.comprehension(_, items) if items is node:
            given = [
                each.value for each in function.all(ast.Assign) if function.of(each.targets[0]) == function.of(node)
            ]
            uses = [each for each in function.all(ast.Name) if each.id == function.of(node)]
            if len(given) == 1 and len(uses) == 2:  # The variable is there for this loop alone.
                node = given[0]
            message = f"{function.quoted(node)} does not give the loop the right things in the right order."
            for form in ("set({})", "sorted({})", "sorted(set({}))", "sorted({}, reverse=True)", "{}.values()"):
                yield edit(
                    function, node, "items", message, function.replace(node, form.format(function.operand(node)))
                )
        case ast.Assign([ast.Name() as target], value) if value is node and isinstance(node, WORKED_OUT):
            message = f"{function.quoted(node)} is not what {function.quoted(target)} has to be."
            for other in (*nearby_variables(function, node), "1", "0"):
                yield edit(function, node, "source", message, function.replace(node, other))


def _item_edits(function: Function, node: ast.expr) -> Iterator[Suspect]:
    match node:
        case ast.Name(name) if name in function.parameters[:2] and len(function.parameters) > 1:
            if isinstance(parent := function.parents[node], ast.For) or called_name(parent) in ("set", "unique"):
                (other,) = set(function.parameters[:2]) - {name}
                message = f"This takes the values of `{name}`, and so lacks any that occurs only in `{other}`."
                yield edit(function, node, "items", message, function.replace(node, f"[*{name}, *{other}]"))
        case ast.Subscript(_, ast.Name(name) as position, ast.Load()):
            message = f"{function.quoted(node)} is one place away from the item that is needed. Positions start at 0."
            for sign in "+-":
                yield edit(function, node, "position", message, function.replace(position, f"{name} {sign} 1"))


def _order_edits(function: Function, node: ast.expr) -> Iterator[Suspect]:
    parts: Sequence[ast.expr] = ()
    match node:
        case ast.BinOp(left, ast.Sub() | ast.Div() | ast.Pow() | ast.Add(), right):
            parts = [left, right]
        case ast.Call(_, [*_, low, high]) if called_name(node) == "clip":
            parts = [low, high]  # To exchange a bound with the value would only switch the other bound off.
        case ast.Call(_, parts) | ast.Tuple(parts) | ast.List(parts) | ast.Dict(_, parts):
            pass
        case ast.Subscript(ast.Subscript(_, first), second):
            parts = [first, second]
        case ast.Subscript(_, ast.Slice() as rows, ast.Load()):
            message = f"{function.quoted(node)} acts on the rows, where it is the columns that are meant."
            yield edit(function, node, "order", message, function.replace(rows, f":, {function.of(rows)}"))
    texts = [function.operand(each) if isinstance(node, ast.BinOp) else function.of(each) for each in parts]
    for one, other in combinations(range(min(len(parts), MOST_REGROUPED)), 2):
        message = f"{function.quoted(parts[one])} and {function.quoted(parts[other])} are each in the other's place."
        splices = function.replace(parts[one], texts[other]), function.replace(parts[other], texts[one])
        yield edit(function, node, "order", message, *splices)
    if 3 <= len(parts) <= MOST_REGROUPED and isinstance(node, ast.Tuple):
        message = f"The names in {function.quoted(node)} are not in the order of their values."
        yield edit(function, node, "order", message, *map(function.replace, parts, texts[::-1]))


def _removals(function: Function, node: ast.expr) -> Iterator[Suspect]:
    """The node with only one of its parts kept."""
    kept: Sequence[ast.expr] = ()
    match node:
        case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
            kept = [left, right]
        case ast.Subscript(inner, ast.Name() as position, ast.Load()) if isinstance(function.parents[node], ast.Return):
            kept = [inner, position]
        case ast.UnaryOp(_, inner) | ast.Subscript(inner, _, ast.Load()) | ast.Attribute(inner, "T"):
            kept = [inner]
        case ast.BoolOp(_, kept):
            pass
        case ast.Call(called, arguments):
            kept = [*arguments[:2], *([called.value] if isinstance(called, ast.Attribute) else [])]
            for dropped, rest in (
                ((arguments[0], arguments[1:]), (arguments[-1], arguments[:-1]))
                if len(arguments) > 1 and not node.keywords
                else ()
            ):
                message = f"{function.quoted(dropped)} does not belong in {function.quoted(node)}."
                code = f"{function.of(called)}({', '.join(map(function.of, rest))})"
                yield edit(function, node, "extra-step", message, function.replace(node, code))
        case ast.ListComp(_, [loop]) | ast.GeneratorExp(_, [loop]):
            for test in loop.ifs:
                message = f"The condition {function.quoted(test)} leaves out items that are needed."
                start = function.text.rindex("if", 0, function.start(test))
                yield edit(function, node, "extra-step", message, Splice(start, function.end(test), ""))
    for part in kept:
        if not isinstance(part, ast.Starred) and function.of(part) not in ("np", "math", "np.r_", "np.c_"):
            message = f"{function.quoted(node)} does something to {function.quoted(part)} that should not be done."
            if isinstance(node, ast.BoolOp):
                message = f"{function.quoted(node)} has a condition too many."
            yield edit(function, node, "extra-step", message, function.replace(node, function.operand(part)))
