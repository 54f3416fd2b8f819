"""Starting `grade class`. The runners come first, so that their servers load NumPy while all else is loaded."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from grader.classroom.assignment import Request, chosen_exercises, open_assignment
from grader.common.parallel import available_cores
from grader.running.runner import Runner

if TYPE_CHECKING:
    from grader.classroom.publishing.outcome import Outcome


def grade_class(request: Request) -> "Outcome":
    with open_assignment(request) as assignment, ExitStack() as stack:
        exercises = chosen_exercises(assignment.course, request.only)
        jobs = min(request.jobs or available_cores(), len(assignment.download.students))
        runners = [stack.enter_context(Runner(assignment.secrets, request.limits)) for _ in range(jobs)]
        from grader.classroom.grading import grade_assignment

        return grade_assignment(assignment, exercises, runners)
