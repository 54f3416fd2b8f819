"""Making a student's `*` and `**` work in 64 bits, as they would where the work is marked."""

import ast
import builtins
from typing import Any

import numpy as np


def _wide(value: Any) -> Any:
    is_narrow = isinstance(value, np.ndarray | np.generic) and value.dtype == np.int32
    return value.astype(np.int64) if is_narrow else value


def _grade_product(left: Any, right: Any) -> Any:
    return _wide(left) * _wide(right)


def _grade_power(left: Any, right: Any) -> Any:
    return _wide(left) ** _wide(right)


WIDE_OPERATORS = {ast.Mult: _grade_product, ast.Pow: _grade_power}
WIDE_FILE = _wide.__code__.co_filename  # What NumPy's warning names when a product overflows even 64 bits.


class _Widener(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if type(node.op) not in WIDE_OPERATORS:
            return node
        function = ast.Name(WIDE_OPERATORS[type(node.op)].__name__, ast.Load())
        return ast.copy_location(ast.Call(function, [node.left, node.right], []), node)


def widened(tree: ast.Module) -> ast.Module:
    """Products inside a library, as in `np.prod`, stay narrow."""
    vars(builtins).update({each.__name__: each for each in WIDE_OPERATORS.values()})
    _Widener().visit(tree)
    return ast.fix_missing_locations(tree)
