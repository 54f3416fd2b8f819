"""Which global names a statement reads, binds and changes, as far as its text shows."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

Slot = int | str
"""A parameter, by its place or its name."""

LONGEST_CHAIN = 100  # Links in `a.b().c()`. Each call in a chain looks for its root, so the search must be short.

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

# Methods that change their object even where their answer is used, and functions that change their first argument.
CHANGING_METHODS = {"setdefault", "pop", "append", "add", "update", "extend", "register", "fit", "fit_transform"}
CHANGING_FUNCTIONS = {"setattr", "shuffle", "fill_diagonal", "put", "putmask", "copyto", "at", "heappush", "heapify"}


@dataclass
class Usage:
    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    imports: set[str] = field(default_factory=set)
    """Those of `binds` that an import binds."""
    assigns: set[str] = field(default_factory=set)
    """As `a` in `a[0] = 1` or `a.b = 1`."""
    changes: set[str] = field(default_factory=set)
    """As `a` in `a.append(1)`, which changes nothing if `a` is a module."""
    calls: set[str] = field(default_factory=set)
    passes: set[tuple[str, Slot, str]] = field(default_factory=set)
    """A function, one of its parameters, and the name that is given for it."""
    aliases: set[tuple[str, str]] = field(default_factory=set)
    """A name, and the one whose value (or a part of it) it was set to."""
    declared: set[str] = field(default_factory=set)
    """In a `global` statement."""
    changed_slots: set[Slot] = field(default_factory=set)
    """The parameters whose values a function changes."""
    forwards: set[tuple[Slot, str, Slot]] = field(default_factory=set)
    """A parameter, and the function and the parameter that it is handed on to."""

    @property
    def size(self) -> int:
        return sum(map(len, vars(self).values()))

    def absorb(self, inner: "Usage", local: set[str]) -> None:
        """Add what an inner scope does to the names that are not its own."""
        changed = inner.changes | inner.assigns
        self.reads |= inner.reads - local
        self.binds |= inner.binds - local
        self.assigns |= inner.assigns - local
        self.changes |= (inner.changes | {origin for name, origin in inner.aliases if name in changed}) - local
        self.calls |= inner.calls - local
        self.passes |= {pair for pair in inner.passes if pair[-1] not in local}
        self.declared |= inner.declared


def usage_of(nodes: Iterable[ast.AST]) -> tuple[Usage, Usage]:
    """What happens when these run, and what happens later, when the functions that they define are called."""
    now, later = Usage(), Usage()
    pending = list(nodes)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Name):
            (now.reads if isinstance(node.ctx, ast.Load) else now.binds).add(node.id)
        elif isinstance(node, FUNCTIONS):
            pending += _enter_function(node, now, later)
        elif isinstance(node, COMPREHENSIONS):
            pending.append(_enter_comprehension(node, now, later))
        elif isinstance(node, ast.ClassDef):
            inner, inner_later = usage_of(ast.iter_child_nodes(node))
            inner.binds = {node.name}
            now.absorb(inner, set())
            later.absorb(inner_later, set())
        elif not isinstance(node, ast.Constant):
            _note(node, now)
            pending += ast.iter_child_nodes(node)
    return now, later


def _enter_comprehension(
    node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp, now: Usage, later: Usage
) -> ast.AST:
    """Note what happens in its own scope, and return the one part that runs outside it."""
    elements = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
    conditions = [condition for each in node.generators for condition in each.ifs]
    targets, targets_later = usage_of(each.target for each in node.generators)
    inner, inner_later = usage_of([*elements, *conditions, *(each.iter for each in node.generators[1:])])
    for outer, usage in ((now, targets), (now, inner), (later, targets_later), (later, inner_later)):
        outer.absorb(usage, targets.binds)
    return node.generators[0].iter


def _enter_function(
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, now: Usage, later: Usage
) -> list[ast.AST]:
    """Note what its body does, and return the parts that run when it is defined."""
    parameters = {each.arg for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)}
    body, nested = usage_of([node.body] if isinstance(node, ast.Lambda) else node.body)
    local = (parameters | body.binds) - body.declared
    named = (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs)
    slots: dict[str, tuple[Slot, Slot]] = {each.arg: (place, each.arg) for place, each in enumerate(named)}
    later.changed_slots.update(own for name in body.assigns | body.changes for own in slots.get(name, ()))
    later.forwards.update((own, to, slot) for to, slot, name in body.passes for own in slots.get(name, ()))
    later.absorb(body, local)
    later.absorb(nested, local - nested.declared)
    if isinstance(node, ast.Lambda):
        return [node.args]
    now.binds.add(node.name)
    for decorator in node.decorator_list:
        now.calls.add(root_of(decorator))
        if last_name(getattr(decorator, "func", decorator)) == "register":
            now.assigns.add(root_of(decorator))
    return [node.args, *node.decorator_list, *filter(None, [node.returns])]


def _note(node: ast.AST, usage: Usage) -> None:
    match node:
        case ast.Call(function, arguments, keywords):
            caller = root_of(function)
            given = [root_of(each) for each in arguments]
            named = [(keyword.arg or "", root_of(keyword.value)) for keyword in keywords]
            usage.calls.add(caller)
            slots: list[tuple[Slot, str]] = [*enumerate(given), *named]
            usage.passes.update((caller, slot, name) for slot, name in slots if name)
            usage.changes.update(name for slot, name in named if slot == "out")
            if last_name(function) in CHANGING_FUNCTIONS:
                usage.changes.update(given[:1])
            if isinstance(function, ast.Attribute) and function.attr in CHANGING_METHODS:
                usage.changes.add(caller)
        case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
            usage.assigns.add(root_of(node))
        case ast.Expr(ast.Call(ast.Attribute() as method)):  # Its answer is thrown away, so it is there for its effect.
            usage.changes.add(root_of(method))
        case ast.Assign([ast.Name(name)], origin) | ast.For(ast.Name(name), origin):
            if isinstance(origin, (ast.Name, ast.Subscript, ast.Attribute)):
                usage.aliases.add((name, root_of(origin)))
        case ast.AugAssign(ast.Name(name)):
            usage.reads.add(name)
        case ast.alias(name, other):
            usage.imports.add(bound := other or name.partition(".")[0])
            usage.binds.add(bound)
        case ast.Global(names):
            usage.declared.update(names)
        case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)) | ast.MatchStar(name=str(name)):
            usage.binds.add(name)


def root_of(node: ast.AST) -> str:
    """The `a` of `a.b[0].c()`; empty if the expression begins with no name."""
    for _ in range(LONGEST_CHAIN):
        if not isinstance(node, (ast.Attribute, ast.Subscript, ast.Call, ast.Starred)):
            break
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def last_name(node: ast.AST) -> str:
    """The `c` of `a.b.c`."""
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""
