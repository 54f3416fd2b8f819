"""Loading the references and checks in a course's solutions/, and deriving each task and stub from them."""

import ast
import importlib
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.checks import BlindSpot, Checks, Mistake, Rounding
from grader.common.errors import CourseError, GradeError
from grader.common.text import decode
from grader.course.folder import mount
from grader.course.index import Exercise, KnownMistake, Rules, Tolerance

PACKAGE = "solutions"

RELATIVE_TOLERANCE = 1e-9  # Far more than the order of a sum changes a float, and far less than any wrong formula does.

BODY = "    raise NotImplementedError  # Replace this line with your code.\n"


@dataclass(frozen=True)
class LoadedExercise:
    name: str
    reference: Callable[..., Any]
    checks: Checks


class CourseSource:
    """Makes the course's solutions/ the package `solutions`, so there can be one in a process."""

    def __init__(self, course: Path) -> None:
        self.course = course
        self.folder = course / PACKAGE
        mount(self.folder, PACKAGE)

    def load(self, name: str) -> LoadedExercise:
        reference = self._attribute(name, name)
        checks = self._attribute(f"checks.{name}", "checks")
        if not isinstance(checks, Checks):
            raise CourseError(f"{self.folder / 'checks' / name}.py must set checks = Checks(...).")
        return LoadedExercise(name, reference, checks)

    def _attribute(self, module: str, name: str) -> Any:
        path = self.folder.joinpath(*module.split(".")).with_suffix(".py")
        if not path.is_file():
            raise CourseError(f"{path} is missing. Write it, or take the exercise out of course.yaml.")
        loaded = importlib.import_module(f"{PACKAGE}.{module}")
        if not hasattr(loaded, name):
            raise CourseError(f"{path} must define {name}.")
        return getattr(loaded, name)

    def describe(self, name: str, rules: Rules) -> Exercise:
        """A fault in one exercise leaves the others usable."""
        described: dict[str, Any] = {}
        try:
            described = describe_reference(self.folder / f"{name}.py", name)
            checks = self.load(name).checks
            self._verify(name, checks, rules.groups, described["parameters"])
        except BaseException as error:
            return Exercise(name, **described, broken=explain(error, self.course))
        return Exercise(
            name,
            **described,
            idea=checks.idea.strip("\n"),
            quiz=checks.quiz,
            hints=tuple(checks.hints or ()),
            mistakes=tuple(map(_known, checks.mistakes)),
            tolerance=_tolerance(checks, rules),
            bounds=checks.bounds,
            crosstab=checks.crosstab,
            can_shrink=checks.group is not None,
        )

    def _verify(self, name: str, checks: Checks, groups: list[str], parameters: tuple[str, ...]) -> None:
        """Each name that the checks use must exist."""
        path = self.folder / "checks" / f"{name}.py"
        named = [*checks.rewrites, *(each.costs for each in checks.mistakes if isinstance(each, Rounding))]
        if unknown := set(named) - set(groups):
            raise CourseError(f"{path} names the group {min(unknown)}, which is not in course.yaml. Add it there.")
        if checks.crosstab and not {checks.crosstab.rows, checks.crosstab.columns} <= set(parameters):
            raise CourseError(f"{path}: the crosstab's rows and columns must be among {', '.join(parameters)}.")
        ids = [mistake.id for mistake in checks.mistakes]
        if repeated := [each for each in ids if ids.count(each) > 1]:
            raise CourseError(f"{path} lists the mistake {repeated[0]} twice. Put both functions in one `like`.")


def _tolerance(checks: Checks, rules: Rules) -> Tolerance:
    """An author who asks for a very small absolute tolerance, or for none, gets a relative one to match."""
    absolute = rules.tolerance if checks.tolerance is None else checks.tolerance
    relative = rules.relative_tolerance if checks.relative_tolerance is None else checks.relative_tolerance
    return Tolerance(absolute, min(absolute, RELATIVE_TOLERANCE) if relative is None else relative)


def _known(mistake: Mistake) -> KnownMistake:
    known = KnownMistake(mistake.id, mistake.title, mistake.message, mistake.hint, written_as=mistake.written_as)
    if isinstance(mistake, BlindSpot):
        return replace(known, kind="blind spot", divides_by_zero=mistake.divides_by_zero)
    if isinstance(mistake, Rounding):
        return replace(known, kind="rounding", costs=mistake.costs)
    return known


def explain(error: BaseException, course: Path) -> str:
    """What went wrong and where in the course. A student may read this, so it quotes no source."""
    if isinstance(error, GradeError):
        return str(error)
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    text = str(error).partition("\n")[0]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        text = error.msg
    inside = [f"{file}, line {line}" for file, line in places if Path(file).is_relative_to(course / PACKAGE)]
    return f"{inside[-1] if inside else course / PACKAGE}: {type(error).__name__}: {text}"


def describe_reference(path: Path, name: str) -> dict[str, Any]:
    """The parameters, the task and the stub, as fields of an Exercise."""
    if not path.is_file():
        raise CourseError(f"{path} is missing. Write it, or take the exercise out of course.yaml.")
    text = decode(path.read_bytes())
    module = ast.parse(text, str(path))
    function = next((each for each in module.body if isinstance(each, ast.FunctionDef) and each.name == name), None)
    if function is None or not (task := ast.get_docstring(function)):
        raise CourseError(f"{path} must define the function {name}, with the task as its docstring.")
    heading = "\n".join(text.split("\n")[function.lineno - 1 : function.body[0].end_lineno])
    parts = ["\n".join(_imports_for_signature(module, function)), f"{heading}\n{BODY}"]
    return {
        "parameters": tuple(parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)),
        "task": task,
        "stub": "\n\n\n".join(filter(None, parts)),
    }


def _imports_for_signature(module: ast.Module, function: ast.FunctionDef) -> list[str]:
    """Only the imports that the signature needs: the others would give the method away."""
    signature = [function.args, *([function.returns] if function.returns else [])]
    used = {node.id for part in signature for node in ast.walk(part) if isinstance(node, ast.Name)}
    return [
        ast.unparse(statement)
        for statement in module.body
        if isinstance(statement, ast.Import | ast.ImportFrom)
        and any((alias.asname or alias.name.partition(".")[0]) in used for alias in statement.names)
    ]
