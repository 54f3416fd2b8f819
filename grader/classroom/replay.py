"""Grading one student again, for an appeal: on the stored decks, with the last run's terms, and changing nothing."""

from dataclasses import dataclass
from typing import Any

from click import style

from grader.classroom.assignment import Request, open_assignment
from grader.classroom.consent import require_consent
from grader.classroom.marking.decks import course_as_graded
from grader.classroom.marking.marker import Marker
from grader.classroom.marking.marks import Marks
from grader.classroom.marking.overrides import no_one_student, students_called
from grader.classroom.publishing.feedback import render_feedback
from grader.classroom.publishing.grades import remarks
from grader.classroom.publishing.outcome import student_json
from grader.common.console import wrapped
from grader.common.errors import CourseError, InputError
from grader.common.text import inert, listed
from grader.running.limits import Limits
from grader.running.runner import Runner


@dataclass(frozen=True)
class Replay:
    marks: Marks
    differences: list[str]
    """The exercises whose marks are not the stored ones."""
    verdict: str

    @property
    def exit_status(self) -> int:
        return CourseError.exit_status if self.marks.holds else 0

    def to_json(self) -> dict[str, Any]:
        return self.marks.result.to_json() | student_json(self.marks) | {"differences": self.differences}


def replay_student(request: Request, typed: str) -> Replay:
    with open_assignment(request) as assignment:
        output, students = assignment.output, assignment.download.students
        state = output.stored_state()
        if state is None or not state.exercises:
            raise InputError(f"{output.root} holds no graded class to replay. Run the command without --student first.")
        if len(found := students_called(typed, students)) != 1:
            raise InputError(f"--student: {no_one_student(typed, found, students)}")
        quiz = assignment.quiz(state.quiz, state.quiz_weight)
        overrides = assignment.overrides(state.exercises, quiz, state)
        with (
            Runner(assignment.secrets, Limits(**state.limits)) as runner,
            course_as_graded(assignment.course, output.private, state) as course,
        ):
            require_consent(runner.guards, unconfined=request.unconfined)
            marked = Marker(course, state, overrides, quiz).mark(found[0], runner, None)
        stored = output.record(found[0])
    if stored is None:
        return Replay(marked.marks, [], "This student has no stored result. Run without --student to add one.")
    before = {each.name: each.score for each in stored.result.exercises}
    differences = [each.name for each in marked.record.result.exercises if before.get(each.name) != each.score]
    verdict = f"The marks for {listed(differences)} differ from" if differences else "The marks are the same as"
    changed = " The code is not what was graded then." * (stored.digest != marked.record.digest)
    return Replay(marked.marks, differences, f"{verdict} the stored ones.{changed} Nothing was written.")


def render_replay(replay: Replay) -> str:
    marks = replay.marks
    held = [wrapped(inert(line)) for line in remarks(marks) if marks.holds and line not in marks.warnings]
    return "\n\n".join([style(inert(marks.student.label), bold=True), render_feedback(marks), *held, replay.verdict])
