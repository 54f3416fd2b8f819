"""Testing an exercise's checks with mutants: copies of the reference with one small change, which must fail."""

import ast
import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from grader.author.findings import Fault, Survivor
from grader.author.layout import files_of
from grader.course.course import Course
from grader.course.deck import RAISES, Audit
from grader.dealing.stubs import answer_stretches
from grader.judging.answers import AnswerTable
from grader.judging.reference import reference_failure, reference_program
from grader.running.job import Inputs, Job, Runner, split_case

OPERATORS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.BitXor: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
ORDER_MATTERS = (ast.Sub, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow)

# Names of functions and methods, and values of options, that are easily written for each other.
LOOKALIKES = [
    ("min", "max"),
    ("minimum", "maximum"),
    ("argmin", "argmax"),
    ("any", "all"),
    ("floor", "ceil"),
    ("mean", "sum"),
    ("mean", "median"),
    ("union1d", "intersect1d"),
    ("left", "right"),
]
EASILY_FORGOTTEN = ("abs", "sqrt", "square", "sort", "sorted", "unique", "set")
UNSIGNED = ("abs", "absolute", "fabs", "square", "norm")

SHORT_READ = 50  # `st.lists` seldom gives more items, so code that stops there passes checks that rest on it.

BLOCKS = (ast.stmt, ast.ExceptHandler, ast.match_case)

# A mutant that is wrong on so many of the first group's listed cases has no rare fault.
SHARE_FOR_COMMON = 1 / 4
FEWEST_FOR_COMMON = 5


@dataclass(frozen=True)
class Mutant:
    line: int
    original: str
    changed: str
    """The statement as it reads now; of an `if` or a loop, the first line only."""
    source: str


def mutants_of(source: str, *, refusals: bool = False) -> Iterator[Mutant]:
    """Each differs from the source and from all the others. `refusals` says that some cases ask for an exception."""
    module = ast.parse(source)
    seen = {ast.unparse(module)}
    for statement, parameters in _statements(module.body, (), refusals):
        original = _heading(statement)
        for node, field, value in list(_changes(statement, parameters)):
            kept = getattr(node, field)
            setattr(node, field, value)
            mutant = Mutant(statement.lineno, original, _heading(statement), ast.unparse(module))
            setattr(node, field, kept)
            if mutant.source not in seen:
                seen.add(mutant.source)
                yield mutant


def _short_reader(source: str, function: str, arrays: Sequence[str]) -> Mutant:
    """The mutant that reads only the start of these parameters."""
    module = ast.parse(source)
    definition = next(each for each in module.body if isinstance(each, ast.FunctionDef) and each.name == function)
    cut = f"{', '.join(arrays)} = {', '.join(f'{name}[:{SHORT_READ}]' for name in arrays)}"
    definition.body[:0] = ast.parse(cut).body
    return Mutant(definition.lineno, "", cut, ast.unparse(module))


def canonical(line: str, *, signs: bool = True) -> str:
    """The same for two spellings of a line. Python's versions differ on brackets, and formatters on quotes."""
    for ending in ("", " pass"):
        try:
            tree = ast.parse(line.strip() + ending)
        except (SyntaxError, ValueError):
            continue
        if not signs:
            _put_unsigned_differences_in_order(tree)
        return ast.dump(tree)
    return line


def _evident(mutant: Mutant) -> str | None:
    """The reason why it is right too, where its author need not be asked."""
    if canonical(mutant.original, signs=False) == canonical(mutant.changed, signs=False):
        return "The difference loses its sign."
    return None


def _put_unsigned_differences_in_order(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(ast.BinOp(op=ast.Sub()) as difference, ast.Pow(), ast.Constant(2)):
                pass
            case ast.Call(function, [ast.BinOp(op=ast.Sub()) as difference, *_]) if _name_of(function) in UNSIGNED:
                pass
            case _:
                continue
        difference.left, difference.right = sorted((difference.left, difference.right), key=ast.dump)


def _heading(statement: ast.stmt) -> str:
    return ast.unparse(statement).partition("\n")[0]


def _statements(
    body: Sequence[Any], parameters: Sequence[str], refusals: bool
) -> Iterator[tuple[ast.stmt, Sequence[str]]]:
    """Those that have a part in the answer, each with the parameters of the function that holds it."""
    for statement in body:
        if isinstance(statement, ast.FunctionDef):
            named = (*statement.args.posonlyargs, *statement.args.args, *statement.args.kwonlyargs)
            yield from _statements(statement.body, [each.arg for each in named if each.arg != "self"], refusals)
        elif isinstance(statement, ast.ClassDef):
            yield from _statements(statement.body, (), refusals)
        elif _bears_on_answer(statement, refusals):
            if isinstance(statement, ast.stmt):
                yield statement, parameters
            for block in ("body", "handlers", "cases", "orelse", "finalbody"):
                yield from _statements(getattr(statement, block, ()), parameters, refusals)


def _bears_on_answer(statement: ast.AST, refusals: bool) -> bool:
    """Docstrings and demos do not, nor refusals of bad input that no case reaches."""
    match statement:
        case ast.Expr(ast.Constant()) | ast.Raise() | ast.Assert():
            return False
        case ast.If(body=[ast.Raise()], orelse=[]):
            return refusals
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return False
    return True


def _changes(node: ast.AST, parameters: Sequence[str]) -> Iterator[tuple[ast.AST, str, Any]]:
    """A node, one of its fields and another value for it. Statements within the node are left alone."""
    if isinstance(node, ast.If | ast.IfExp):
        yield node, "test", ast.Constant(False)
    if isinstance(node, ast.Call) and _name_of(node.func) == "len":
        parameters = ()  # The arrays of one case are mostly of one length.
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for place, child in enumerate(children):
            if field != "annotation" and isinstance(child, ast.AST) and not isinstance(child, BLOCKS):
                for other in _replacements(child, parameters):
                    replaced = [*children[:place], other, *children[place + 1 :]]
                    yield node, field, replaced if isinstance(value, list) else other
                yield from _changes(child, parameters)


def _replacements(node: ast.AST, parameters: Sequence[str]) -> Iterator[ast.AST]:
    yield from (operator() for operator in OPERATORS.get(type(node), ()))
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(number) | float(number)):
            yield from (ast.parse(repr(number + step), mode="eval").body for step in (1, -1))
        case ast.Constant(str(text)):
            yield from map(ast.Constant, _lookalikes(text) or [f"not {text}"])
        case ast.UnaryOp(ast.USub() | ast.Not() | ast.Invert(), operand):
            yield operand
        case ast.BinOp(left, operator, right) if isinstance(operator, ORDER_MATTERS):
            yield ast.BinOp(right, operator, left)
        case ast.Name(name, ast.Load()) if name in parameters:
            yield from (ast.Name(other, ast.Load()) for other in parameters if other != name)
        case ast.Call():
            yield from _other_calls(node)


def _other_calls(call: ast.Call) -> Iterator[ast.AST]:
    name = _name_of(call.func)
    for lookalike in _lookalikes(name):
        function = copy.copy(call.func)
        setattr(function, "attr" if isinstance(function, ast.Attribute) else "id", lookalike)
        yield ast.Call(function, call.args, call.keywords)
    if name in EASILY_FORGOTTEN and len(call.args) == 1:
        yield call.args[0]
    for place, (first, second) in enumerate(pairwise(call.args)):
        yield ast.Call(call.func, [*call.args[:place], second, first, *call.args[place + 2 :]], call.keywords)


def _name_of(function: ast.expr) -> str:
    return function.attr if isinstance(function, ast.Attribute) else getattr(function, "id", "")


def _lookalikes(word: str) -> list[str]:
    return [other for pair in LOOKALIKES if word in pair for other in pair if other != word]


class MutantVerdict(NamedTuple):
    mutant: Mutant
    passes: bool
    wrong: frozenset[int]
    """The cases that it gets wrong; none are known if it was stopped."""


class MutationTest:
    """The reference and its mutants, handed in as a student's code is."""

    def __init__(self, course: Course, runner: Runner, name: str, seed: int, audit: Audit) -> None:
        self.course, self.runner, self.seed, self.audit = course, runner, seed, audit
        self.exercise, self.deck = course.index.exercises[name], course.deck(name, seed)
        self.files = files_of(name)
        self.program = reference_program(course, name)

    def reference_faults(self) -> Iterator[Fault]:
        if failure := reference_failure(self.course, self.runner, self.exercise.name, self.seed):
            yield Fault("reference", failure)

    @cached_property
    def verdicts(self) -> list[MutantVerdict]:
        source = self.program.sources[self.program.entry]
        refusals = any(type(each) is dict and RAISES in each for each in self.deck.expected)
        mutants = list(mutants_of(source, refusals=refusals))
        if answers := answer_stretches(
            Path(self.files.reference), source.split("\n")
        ):  # The rest is given to students.
            mutants = [each for each in mutants if any(each.line - 1 in stretch for stretch in answers)]
        arguments, form = split_case(self.deck.inputs[0])
        arrays = [name for name, each in zip(self.exercise.parameters, arguments, strict=False) if type(each) is list]
        if arrays and not form.script:
            mutants.append(_short_reader(source, self.exercise.name, arrays))
        inputs = Inputs(self.deck.batches)
        return [self._verdict_on(mutant, inputs) for mutant in mutants]

    def _verdict_on(self, mutant: Mutant, inputs: Inputs) -> MutantVerdict:
        program = replace(self.program, sources={**self.program.sources, self.program.entry: mutant.source})
        run = self.runner.run(Job(program, self.exercise.defines, inputs))
        if run.stop:
            return MutantVerdict(mutant, False, frozenset())
        table = AnswerTable(self.exercise, self.deck, [each for batch in run.answers for each in batch])
        return MutantVerdict(mutant, table.follows(table.right, list(table.groups)), table.wrong)

    @cached_property
    def survivors(self) -> tuple[Survivor, ...]:
        reasons = {canonical(line): reason for line, reason in self.audit.equivalent.items()}
        passing = (verdict.mutant for verdict in self.verdicts if verdict.passes)
        return tuple(
            Survivor(each.line, each.original, each.changed, reasons.get(canonical(each.changed)) or _evident(each))
            for each in passing
        )

    def mutant_faults(self) -> Iterator[Fault]:
        unexplained = (each for each in self.survivors if each.reason is None and each.original)
        yield from (Fault("mutant", self._unexplained(each)) for each in unexplained)
        surviving = {canonical(each.changed) for each in self.survivors}
        for line in self.audit.equivalent:
            if canonical(line) not in surviving:
                yield Fault(
                    "mutant",
                    f"{self.files.checks} lists this as equivalent, but no such mutant gets full marks. "
                    f"Take it out of `equivalent`.\n    {line}",
                )

    def notes(self) -> Iterator[str]:
        if any(each.reason is None and not each.original for each in self.survivors):
            yield f"code that reads only the first {SHORT_READ} items gets full marks. A longer pinned case catches it."

    def _unexplained(self, survivor: Survivor) -> str:
        return (
            f"{self.files.reference}, line {survivor.line}: this change still gets full marks.\n"
            f"    - {survivor.original}\n    + {survivor.changed}\n"
            f"Pin a case that it gets wrong in {self.files.checks}. If there is none, list the + line in `equivalent`."
        )

    def strategy_faults(self) -> Iterator[Fault]:
        """Code can be fitted to the listed cases, which no seed changes. So the drawn ones must catch faults too."""
        if self.deck.drawn < self.audit.draws:
            yield Fault(
                "cases",
                f"{self.files.checks}: `inputs` gives only {self.deck.drawn} of the {self.audit.draws} new cases "
                "that are wanted. Widen the strategy, or lower `draws` if the task has no more.",
            )
        elif missed := next(self._missed_by_drawn_cases(), None):
            yield Fault(
                "cases",
                f"{self.files.checks}: no case drawn from `inputs` catches this change, though it gets many listed "
                f"cases wrong. Widen the strategy.\n    - {missed.original}\n    + {missed.changed}",
            )

    def _missed_by_drawn_cases(self) -> Iterator[Mutant]:
        known = set(map(repr, self.audit.listed))
        listed = {case for case, arguments in enumerate(self.deck.inputs) if repr(arguments) in known}
        drawn = set(range(len(self.deck.inputs))) - listed - set(self.deck.twins)
        plain = listed.intersection(next(iter(self.deck.groups.values())))
        common = max(FEWEST_FOR_COMMON, SHARE_FOR_COMMON * len(plain))
        for mutant, _, wrong in self.verdicts:
            if mutant.original and len(wrong & plain) >= common and drawn.isdisjoint(wrong):
                yield mutant
