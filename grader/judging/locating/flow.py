"""Which statements a value comes from, as far as the text shows."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from grader.common.python import parse
from grader.judging.locating.source import Function, called_name, names_read, names_set

Step = tuple[Function, ast.stmt]
"""A simple statement, or the first line of one with a block."""

# These hand their argument on, or sum it up in a way that only one small edit could get wrong.
PLAIN_CALLS = (
    "append", "array", "asarray", "count_nonzero", "dict", "enumerate", "float", "int", "items", "len", "list", "max",
    "mean", "min", "print", "range", "Series", "sum", "tolist", "values", "zeros", "zip",
)  # fmt: skip
WORK = ast.BinOp | ast.BoolOp | ast.Compare | ast.UnaryOp | ast.IfExp | ast.Lambda | ast.comprehension | ast.Slice


def head_of(statement: ast.stmt) -> list[ast.expr]:
    """Its own expressions, without those of the statements under it."""
    return [each for each in ast.iter_child_nodes(statement) if isinstance(each, ast.expr)]


def is_plain(function: Function, node: ast.expr | ast.stmt, helpers: Iterable[str]) -> bool:
    """Whether it works nothing out: it only converts, counts, starts a total, calls a helper or guards a division."""
    match node:
        case ast.If(ast.Compare(ast.Name(), [_], [ast.Constant(0)]), [ast.Return(ast.Constant())]):
            return True
        case ast.Assign([target], ast.BinOp(left, ast.Add(), ast.Constant())):
            return function.of(target) == function.of(left)
        case ast.Assign(_, ast.Call(called, arguments) as call) if called_name(call) in ("min", "max"):
            if any(getattr(each, "id", "") in function.parameters for each in (*ast.walk(called), *arguments)):
                return False  # It picks an item of the input, which is seldom a mere summing up.
        case ast.AugAssign(value=value) if not isinstance(value, ast.Constant):
            return False
    parts = (each for head in (head_of(node) if isinstance(node, ast.stmt) else [node]) for each in ast.walk(head))
    plain = ("", *PLAIN_CALLS, *helpers)
    return not any(isinstance(each, WORK) or called_name(each) not in plain for each in parts)


def steps_behind(
    functions: Sequence[Function],
    starts: Iterable[tuple[Function, ast.expr | ast.stmt]],
    is_given: Callable[[ast.Name], bool] = lambda name: False,
) -> set[Step]:
    """All that bears on these values. A statement is among its own steps. What `is_given` is not traced further."""
    found: set[Step] = set()
    waiting = list(starts)
    # A helper that is reached through a call gets its arguments from that call, and not from all others.
    entered = {function for function, _ in waiting}
    while waiting:
        function, node = waiting.pop()
        if isinstance(node, ast.stmt):
            if (function, node) in found:
                continue
            found.add((function, node))
        waiting += [(function, each) for each in _controls(function, node)]
        for head in head_of(node) if isinstance(node, ast.stmt) else [node]:
            for name in function.all(ast.Name, head):
                if not is_given(name):
                    waiting += _sources(functions, function, name)
                    if function in entered and name.id in function.parameters:
                        calls = list(_calls_of(functions, function))
                        waiting += calls
                        entered.update(caller for caller, _ in calls)
    return found


def returns_of(function: Function) -> list[Step]:
    return [(function, each) for each in function.all(ast.Return)]


def _controls(function: Function, node: ast.AST) -> Iterator[ast.stmt]:
    """The statements that decide whether it runs, and how often."""
    own = function.statement_of(node)
    for outer in function.ancestors(own):
        if isinstance(outer, ast.For | ast.While):
            yield from (each for each in function.all(ast.stmt, outer) if isinstance(each, ast.Break | ast.Continue))
        if isinstance(outer, ast.stmt):
            yield outer


def _sources(functions: Sequence[Function], function: Function, name: ast.Name) -> Iterator[Step]:
    statement = function.statement_of(name)
    last_line = max(each.end_lineno or 0 for each in (name, *function.loops_around(statement)))
    if any(isinstance(each, ast.FunctionDef) for each in function.ancestors(statement)):
        last_line = function.node.end_lineno or 0  # An inner function may be called at any time.
    for each in function.all(ast.stmt):
        if isinstance(each, ast.FunctionDef) and each.name == name.id:
            yield from ((function, inner) for inner in function.all(ast.Return, each))
        elif not hasattr(each, "body") and name.id in names_set(each) and each.lineno <= last_line:
            yield function, each
    for other in functions:
        if other.name == name.id and name.id not in function.variables:
            yield from returns_of(other)


def _calls_of(functions: Sequence[Function], called: Function) -> Iterator[Step]:
    for function in functions:
        calls = (each for each in function.all(ast.Call) if called_name(each) == called.node.name)
        yield from ((function, function.statement_of(each)) for each in calls)


def unread_variables(text: str) -> set[str]:
    """Those that a function's text is given or sets, and never reads."""
    tree = _tree_of(text)
    parameters = {each.arg for each in ast.walk(tree) if isinstance(each, ast.arg)}
    assigned = {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)}
    return (parameters | assigned) - names_read(tree)


def alike_pairs(text: str, parameters: Mapping[str, Sequence[str]]) -> int:
    """How often a function's text pairs two names that begin a word alike: in a product, a `zip` or a helper's call."""
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for node in ast.walk(_tree_of(text)):
        match node:
            case ast.BinOp(left, ast.Mult(), right) if ast.dump(left) != ast.dump(right):
                pairs.append((left, right))
            case ast.For(ast.Tuple(names), ast.Call(_, items)) | ast.comprehension(
                ast.Tuple(names), ast.Call(_, items)
            ):
                pairs += zip(names, items, strict=False)
            case ast.Call(ast.Name(helper), arguments) if helper in parameters:
                pairs += zip(map(ast.Name, parameters[helper]), arguments, strict=False)
    return sum(not _stems(one).isdisjoint(_stems(other)) for one, other in pairs)


def _stems(node: ast.expr) -> set[str]:
    return {word[:3] for word in re.findall(r"[a-z]{2,}", getattr(node, "id", "").lower())}


def _tree_of(text: str) -> ast.Module:
    """Empty if a change has spoilt the syntax."""
    return parse(f"if True:\n{text}" if text[0].isspace() else text) or ast.Module([], [])
