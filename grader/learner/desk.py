"""A learner at work: the course, the workspace and the progress, opened together."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from grader.course.course import Course, secrets_of
from grader.course.location import course_folder
from grader.judging.result import ExerciseResult, Result
from grader.learner.progress import load_progress
from grader.learner.workspace import Workspace, state_folder
from grader.running.limits import Limits
from grader.running.program import Submission
from grader.running.runner import Runner


class Desk:
    """Use it in a `with`."""

    def __init__(self, workspace: Workspace, course_dir: Path | None, limits: Limits | None = None) -> None:
        self.workspace = workspace
        folder = course_folder(course_dir)
        with ExitStack() as stack:
            # The runner comes first, so that its server starts while the course is read.
            self.runner = stack.enter_context(Runner(secrets_of(folder), limits))
            self.course = stack.enter_context(Course(folder))
            self.progress = load_progress(state_folder(workspace))
            self.resources = stack.pop_all()

    def __enter__(self) -> "Desk":
        return self

    def __exit__(self, *exception: object) -> None:
        self.resources.close()

    def submission(self) -> Submission:
        from grader.handins.workspace import read_submission  # By now NumPy is loading in the runner's server.

        return read_submission(self.workspace.root, self.course.index.exercises, self.runner.limits)

    def grade(self, names: Sequence[str], seed: int | None = None) -> Result:
        """Grade the files as they are now, and remember how it went."""
        result = self.judge(self.submission(), names, seed)
        if result.exercises:
            unfinished = (each.name for each in result.exercises if not each.passed)
            self.progress.current = next(unfinished, result.exercises[-1].name)
        self.progress.save()
        return result

    def judge(
        self, submission: Submission, names: Sequence[str], seed: int | None = None, *, shrinks: bool = True
    ) -> Result:
        """Grade and note the results, but save nothing and leave the exercise in hand as it is."""
        seed = self.course.choose_seed(seed)
        from grader.judging.grading import grade_submission

        result = grade_submission(self.course, self.runner, submission, names, seed, shrinks=shrinks)
        self.progress.note(result.exercises, submission)
        return replace(result, exercises=tuple(map(with_origin, result.exercises)))

    def reload(self) -> None:
        """For a desk that stays open while other commands, such as `grade hint`, write their progress."""
        self.progress = load_progress(state_folder(self.workspace))

    def next_exercise(self) -> str | None:
        """The one in hand, or else the first in the course's order that has not passed."""
        return self.progress.next_of(list(self.course.index.exercises))

    def shown_path(self, name: str) -> str:
        return self.workspace.shown(self.workspace.file_of(name))

    def next_steps(self, result: Result) -> list[str]:
        """What to do or type next."""
        exercise = next((each for each in result.exercises if each.name == self.progress.current), None)
        if exercise is None or exercise.status == "grader_error":
            return []
        name = exercise.name
        topic = self.course.index.exercises[name].quiz
        quiz = [f"grade quiz {topic}"] if topic else []
        if exercise.passed:
            following = self.next_exercise()
            return [*([f"grade {following}"] if following else []), *quiz]
        if exercise.fix_first:
            return [f"grade {exercise.fix_first[0]}"]
        if exercise.status == "failed":
            return [f"grade hint {name}", *quiz]
        if not exercise.file:
            return [f"grade reset {name}"]
        return [f"edit {self.workspace.shown(self.workspace.root / exercise.file)}", f"grade {name}"]


def with_origin(result: ExerciseResult) -> ExerciseResult:
    """Says which file was graded, if it is not the exercise's own."""
    if result.file.lower() in ("", f"exercises/{result.name}.py".lower()):
        return result
    return replace(result, note=f"This is the {result.name} in {result.file}. {result.note or ''}".strip())
