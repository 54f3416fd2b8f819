"""What all kinds of edit share: their titles, and the variables and operators that they may put in."""

import ast

from grader.judging.locating.source import Explanation, Function, Located, Splice, Suspect, called_name

OPERATORS = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Pow: "**", ast.Mod: "%",
    ast.MatMult: "@", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^",
}  # fmt: skip
MOST_REGROUPED = 6  # Operands, names or lines that are tried in every order.

TITLES = {
    "comparison": "A comparison is wrong",
    "operator": "An operator is wrong",
    "constant": "A fixed value is wrong",
    "position": "A position is out by one",
    "variable": "The wrong variable is used",
    "function": "The wrong function or option is used",
    "order": "Two things are the wrong way round",
    "brackets": "A formula is grouped wrongly",
    "extra-step": "A step does not belong",
    "missing-step": "A step is missing",
    "items": "A loop goes through the wrong things",
    "source": "A variable is given the wrong thing",
    "statement-place": "A line is in the wrong place",
    "not-raised": "The exception is not raised",
    "not-called": "The function that is given is not called",
}


def edit(function: Function, node: Located, kind: str, message: str, *splices: Splice) -> Suspect:
    return Suspect(
        function, node, splices, Explanation(f"wrong-{kind}" if "-" not in kind else kind, TITLES[kind], message)
    )


def is_only_printed(function: Function, node: ast.expr) -> bool:
    return any(called_name(each) == "print" for each in (node, *function.ancestors(node)))


def nearby_variables(function: Function, node: ast.expr) -> list[str]:
    """Those that have been set by the time that the node runs, or within its own statement."""
    statement = function.statement_of(node)
    last_line = max(each.end_lineno or 0 for each in (node, *function.loops_around(node)))
    is_simple = not hasattr(statement, "body")
    earlier = (
        name.id
        for name in function.all(ast.Name)
        if isinstance(name.ctx, ast.Store)
        and name.id != "_"
        and name.lineno <= (max(last_line, statement.end_lineno or 0) if is_simple else last_line)
    )
    return list(dict.fromkeys([*function.parameters, *earlier]))
