"""Slips with random numbers and their seeds."""

import ast
import re
from collections.abc import Iterator

from grader.judging.locating.source import Explanation, Function, Suspect, called_name

GENERATORS = ("default_rng", "RandomState", "Random", "seed")
SHARED_GENERATORS = ("random", "np.random", "numpy.random")


def _ignores_the_seed(function: Function) -> Iterator[Suspect]:
    for seed in (each for each in function.parameters if re.search("seed|random_state", each)):
        for node in function.all(ast.Call):
            owner = function.of(node.func).rpartition(".")[0]
            if called_name(node) in GENERATORS:
                if node.args or node.keywords:
                    continue
                message = f"{function.quoted(node)} is not given `{seed}`, so it draws other numbers on every call."
                splice = function.replace(node, f"{function.of(node.func)}({seed})")
            elif owner in SHARED_GENERATORS:
                message = f"{function.quoted(node.func)} draws from a generator that `{seed}` has not set."
                first = next(each for each in function.node.body if each in function.nodes)
                splice = function.insert_before(first, f"{owner}.seed({seed})")
            else:
                continue
            yield Suspect(function, node, (splice,), Explanation("not-seeded", "The seed is not used", message))


def _misreads_a_shuffle(function: Function) -> Iterator[Suspect]:
    for node in function.all(ast.stmt):
        match node:
            case ast.Assign([target], ast.Call(called, [items]) as call) if called_name(call) == "shuffle":
                name = function.of(target)
                code = f"{name} = {function.of(items)}; {function.of(called)}({name})"
                message = f"`shuffle` changes its argument in place and gives back None, so `{name}` becomes None."
                fault = Explanation("keeps-none", "A method that returns None is assigned", message)
            case ast.Expr(ast.Call(_, [ast.Name(name), *_]) as call) if called_name(call) in ("permutation", "sample"):
                code = f"{name} = {function.of(call)}"
                message = f"{function.quoted(call)} gives back a new order and leaves `{name}` as it was."
                fault = Explanation("result-unused", "A result is not kept", message)
            case _:
                continue
        yield Suspect(function, node, (function.replace(node, code),), fault)


PATTERNS = (_ignores_the_seed, _misreads_a_shuffle)
