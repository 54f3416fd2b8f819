"""`grade class`: marking every student and writing the output folder, or replaying one student."""

import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from typing import Any

import click
from click import style

from grader.classroom.assignment import Assignment, Request, chosen_exercises, open_assignment
from grader.classroom.downloads import Student
from grader.classroom.feedback import RETURNED_TO, feedback_page, render_feedback, returned_files
from grader.classroom.gradebook import (
    Gradebook,
    GradebookEntry,
    fill,
    match_students,
    read_gradebook,
    update_from_gradebook,
)
from grader.classroom.marking import Marker
from grader.classroom.marks import BLANK_FILE, Marks, no_one_student, students_called
from grader.classroom.output import FEEDBACK_ZIP, GRADEBOOK, GRADES, OVERRIDES, REPORT, course_as_graded, stored_course
from grader.classroom.report import ClassOutcome, grades_csv, remarks, report_page, student_json
from grader.common.console import say, wrapped
from grader.common.errors import CourseError, InputError
from grader.common.files import growing_zip, write_atomically
from grader.common.parallel import available_cores, in_parallel
from grader.common.progress import counted_progress
from grader.common.text import inert, listed
from grader.reports.doctor import verdict
from grader.reports.html import load_templates
from grader.running.guards import Guards
from grader.running.limits import Limits
from grader.running.runner import ProcessRunner


def grade_class(request: Request) -> ClassOutcome:
    with open_assignment(request) as assignment, ExitStack() as stack:
        exercises = chosen_exercises(assignment.course, request.only)
        jobs = min(request.jobs or available_cores(), len(assignment.download.students))
        runners = [stack.enter_context(ProcessRunner(assignment.secrets, request.limits)) for _ in range(jobs)]
        return _grade_assignment(assignment, exercises, runners)


@dataclass(frozen=True)
class _GradedStudent:
    """All that is kept of one student. Their code is not, so memory does not grow with the download."""

    marks: Marks
    was_graded: bool
    returned: dict[str, bytes]


def _grade_assignment(assignment: Assignment, exercises: list[str], runners: list[ProcessRunner]) -> ClassOutcome:
    request, output = assignment.request, assignment.output
    with ExitStack() as stack:
        quiz = assignment.quiz(request.quiz, request.quiz_weight)
        gradebook, matches = _gradebook_for(assignment)
        earlier = output.stored_state()
        overrides = assignment.overrides(exercises, quiz, earlier)
        load_templates("base.html", "exercise.html", "feedback.html")
        _require_consent(runners[0].guards, unconfined=request.unconfined)

        state = replace(
            stack.enter_context(output.claimed(request.seed)),
            exercises=exercises,
            limits=vars(request.limits),
            quiz=list(request.quiz),
            quiz_weight=request.quiz_weight,
            course=assignment.course.fingerprint,
        )
        state.released = sorted({*state.released, *request.release})
        jobs, is_secret = len(runners), request.seed is None
        course = stored_course(assignment.course, output.private, exercises, state.seed, is_secret=is_secret, jobs=jobs)
        outcome = _mark_everyone(assignment, Marker(stack.enter_context(course), state, overrides, quiz), runners)

        if earlier and earlier.course not in ("", state.course):
            outcome.notices.append(
                "The course or the grader has changed, so the cases were dealt again and everyone was graded anew."
            )
        outcome.notices += overrides.idle
        _publish(outcome, gradebook, matches)
        write_atomically(output.root / REPORT, report_page(outcome, quiz))
        # This is saved last, so that after a run that is cut short the next one still reports the marks that moved.
        output.save(replace(state, marks=state.marks | outcome.published))
        return outcome


def _gradebook_for(assignment: Assignment) -> tuple[Gradebook | None, dict[str, list[GradebookEntry]]]:
    request = assignment.request
    if request.gradebook is None:
        return None, {}
    if request.gradebook.resolve() == (request.out / GRADEBOOK).resolve():
        raise InputError(f"{request.gradebook} is the copy that gets filled in. Give the file that you exported.")
    gradebook = read_gradebook(request.gradebook, request.column)
    matches = match_students(gradebook, assignment.download)
    for student in assignment.download.students:
        update_from_gradebook(student, matches.get(student.id, ()))
    return gradebook, matches


def _mark_everyone(assignment: Assignment, marker: Marker, runners: list[ProcessRunner]) -> ClassOutcome:
    """Each result is stored as soon as it is known, so that a run that is killed can be resumed."""
    output, download, index = assignment.output, assignment.download, marker.course.index

    def finish(student: Student, runner: ProcessRunner) -> _GradedStudent:
        earlier = output.record(student)
        marked = marker.mark(student, runner, earlier)
        if marked.record is not earlier:
            output.store(student, marked.record)
        page = feedback_page(index.title, marked.marks, marked.hand_in)
        output.write_feedback(student, page)
        advance()
        returned = returned_files(download.platform, marked.marks, marked.hand_in, page)
        return _GradedStudent(marked.marks, marked.record is not earlier, returned)

    outcome = ClassOutcome(index, output.root, download.platform, [], 0, marker.state.marks, download.unused)
    with ExitStack() as stack:
        is_returned = download.platform in RETURNED_TO
        archive = stack.enter_context(growing_zip(output.root / FEEDBACK_ZIP)) if is_returned else None
        advance = stack.enter_context(counted_progress("Grading", len(download.students)))
        for done in stack.enter_context(in_parallel(finish, download.students, runners)):
            outcome.everyone.append(done.marks)
            outcome.graded += done.was_graded
            if archive:
                for name, content in done.returned.items():
                    archive.writestr(name, content)
                if not done.returned:
                    outcome.not_returned.append(done.marks.student)
    return outcome


def _publish(outcome: ClassOutcome, gradebook: Gradebook | None, matches: dict[str, list[GradebookEntry]]) -> None:
    folder = outcome.folder
    write_atomically(folder / GRADES, grades_csv(outcome.everyone))
    if gradebook:
        outcome.filling = fill(gradebook, matches, outcome.everyone)
        write_atomically(folder / GRADEBOOK, outcome.filling.content)
        if not outcome.filling.is_scaled:
            outcome.notices.append(f"{gradebook.file.path} has no Points Possible row, so the marks are not scaled.")
    elif (folder / GRADEBOOK).exists():
        outcome.notices.append(f"{GRADEBOOK} is from an earlier run. Give --gradebook to bring it up to date.")
    if not (folder / OVERRIDES).exists():
        write_atomically(folder / OVERRIDES, BLANK_FILE.encode("utf-8-sig"))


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
    """Grade one student again, for an appeal: on the stored decks, with the last run's limits, and writing nothing."""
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
            ProcessRunner(assignment.secrets, Limits(**state.limits)) as runner,
            course_as_graded(assignment.course, output.private, state) as course,
        ):
            _require_consent(runner.guards, unconfined=request.unconfined)
            marked = Marker(course, state, overrides, quiz).mark(found[0], runner, None)
        stored = output.record(found[0])
    if stored is None:
        return Replay(marked.marks, [], "This student has no stored result. Run without --student to add one.")
    before = {each.name: each.score for each in stored.result.exercises}
    differences = [each.name for each in marked.record.result.exercises if before.get(each.name) != each.score]
    verdict = f"The marks for {listed(differences)} differ from" if differences else "The marks are the same as"
    changed = "" if stored.digest == marked.record.digest else " The code is not what was graded then."
    return Replay(marked.marks, differences, f"{verdict} the stored ones.{changed} Nothing was written.")


def render_replay(replay: Replay) -> str:
    marks = replay.marks
    held = [wrapped(inert(line)) for line in remarks(marks) if marks.holds and line not in marks.warnings]
    return "\n\n".join([style(inert(marks.student.label), bold=True), render_feedback(marks), *held, replay.verdict])


def _require_consent(guards: Guards, *, unconfined: bool) -> None:
    """Ask on standard error before students' code runs unconfined."""
    if guards.confined:
        return
    say(wrapped(inert(verdict(guards))), err=True)
    if unconfined:
        return
    with suppress(click.Abort):
        if sys.stdin and click.confirm("Run the students' code all the same?", err=True):
            return
    say(err=True)
    raise InputError("Nothing was graded. To run the students' code here, answer yes or add --unconfined.")
