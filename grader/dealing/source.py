"""Loading the references and checks in a course's solutions/."""

import importlib
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.checks import BlindSpot, Checks, Mistake, Rounding
from grader.common.errors import CourseError, GradeError
from grader.common.mounting import mount
from grader.course.index import Exercise, KnownMistake
from grader.dealing.stub import describe_reference

PACKAGE = "solutions"


@dataclass(frozen=True)
class Loaded:
    name: str
    reference: Callable[..., Any]
    checks: Checks


class Source:
    """Makes the course's solutions/ the package `solutions`, so there can be one in a process."""

    def __init__(self, course: Path) -> None:
        self.course = course
        self.folder = course / PACKAGE
        mount(self.folder, PACKAGE)

    def load(self, name: str) -> Loaded:
        reference = self.attribute(name, name)
        checks = self.attribute(f"checks.{name}", "checks")
        if not isinstance(checks, Checks):
            raise CourseError(f"{self.folder / 'checks' / name}.py must set checks = Checks(...).")
        return Loaded(name, reference, checks)

    def attribute(self, module: str, name: str) -> Any:
        path = self.folder.joinpath(*module.split(".")).with_suffix(".py")
        if not path.is_file():
            raise CourseError(f"{path} is missing. Write it, or take the exercise out of course.yaml.")
        loaded = importlib.import_module(f"{PACKAGE}.{module}")
        if not hasattr(loaded, name):
            raise CourseError(f"{path} must define {name}.")
        return getattr(loaded, name)

    def describe(self, name: str, groups: list[str], tolerance: float) -> Exercise:
        """Given the course's groups and tolerance. A fault in one exercise leaves the others usable."""
        described: dict[str, Any] = {}
        try:
            described = describe_reference(self.folder / f"{name}.py", name)
            checks = self.load(name).checks
            self.verify(name, checks, groups, described["parameters"])
        except BaseException as error:
            return Exercise(name, **described, broken=explain(error, self.course))
        return Exercise(
            name,
            **described,
            idea=checks.idea.strip("\n"),
            quiz=checks.quiz,
            hints=tuple(checks.hints),
            mistakes=tuple(map(known, checks.mistakes)),
            tolerance=tolerance if checks.tolerance is None else checks.tolerance,
            bounds=checks.bounds,
            crosstab=checks.crosstab,
        )

    def verify(self, name: str, checks: Checks, groups: list[str], parameters: tuple[str, ...]) -> None:
        """Each name that the checks use must exist."""
        path = self.folder / "checks" / f"{name}.py"
        named = [*checks.rewrites, *(each.costs for each in checks.mistakes if isinstance(each, Rounding))]
        for group in set(named) - set(groups):
            raise CourseError(f"{path} names the group {group}, which is not in course.yaml. Add it there.")
        if checks.crosstab and not {checks.crosstab.rows, checks.crosstab.columns} <= set(parameters):
            raise CourseError(f"{path}: the crosstab's rows and columns must be among {', '.join(parameters)}.")
        ids = [mistake.id for mistake in checks.mistakes]
        for repeated in (each for each in ids if ids.count(each) > 1):
            raise CourseError(f"{path} lists the mistake {repeated} twice. Put both functions in one `like`.")


def known(mistake: Mistake) -> KnownMistake:
    words = (mistake.id, mistake.title, mistake.message, mistake.hint)
    if isinstance(mistake, BlindSpot):
        return KnownMistake(*words, "blind spot", divides_by_zero=mistake.divides_by_zero)
    if isinstance(mistake, Rounding):
        return KnownMistake(*words, "rounding", costs=mistake.costs)
    return KnownMistake(*words, "slip")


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
