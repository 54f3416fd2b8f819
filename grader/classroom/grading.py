"""Marking every student of an assignment, and publishing the marks."""

from contextlib import ExitStack
from dataclasses import dataclass, replace

from grader.classroom.assignment import Assignment
from grader.classroom.consent import require_consent
from grader.classroom.downloads.student import Student
from grader.classroom.gradebooks.filling import fill, introduce, match_students
from grader.classroom.gradebooks.gradebook import Gradebook, Person, read_gradebook
from grader.classroom.marking import output as files
from grader.classroom.marking.decks import stored_course
from grader.classroom.marking.marker import Marker
from grader.classroom.marking.marks import Marks
from grader.classroom.marking.overrides import BLANK_FILE
from grader.classroom.publishing.feedback import feedback_page
from grader.classroom.publishing.grades import grades_csv
from grader.classroom.publishing.outcome import Outcome
from grader.classroom.publishing.report import report_page
from grader.classroom.publishing.returns import RETURNED_TO, returned_files
from grader.common.archive import growing_zip
from grader.common.errors import InputError
from grader.common.files import write_atomically
from grader.common.parallel import in_parallel
from grader.common.progress import counted_progress
from grader.reports.pages.kit import load_templates
from grader.running.runner import Runner


@dataclass(frozen=True)
class Done:
    """All that is kept of one student. Their code is not, so memory does not grow with the download."""

    marks: Marks
    was_graded: bool
    returned: dict[str, bytes]


def grade_assignment(assignment: Assignment, exercises: list[str], runners: list[Runner]) -> Outcome:
    request, output = assignment.request, assignment.output
    with ExitStack() as stack:
        quiz = assignment.quiz(request.quiz, request.quiz_weight)
        gradebook, matches = gradebook_for(assignment)
        earlier = output.stored_state()
        overrides = assignment.overrides(exercises, quiz, earlier)
        load_templates("base.html", "exercise.html", "feedback.html")
        require_consent(runners[0].guards, unconfined=request.unconfined)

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
        outcome = mark_everyone(assignment, Marker(stack.enter_context(course), state, overrides, quiz), runners)

        if earlier and earlier.course not in ("", state.course):
            outcome.notices.append(
                "The course or the grader has changed, so the cases were dealt again and everyone was graded anew."
            )
        outcome.notices += overrides.idle
        publish(outcome, gradebook, matches)
        write_atomically(output.root / files.REPORT, report_page(outcome, quiz))
        # Last of all, so that a run that is cut short leaves the marks that moved to be told by the next.
        output.save(replace(state, marks=state.marks | outcome.published))
        return outcome


def gradebook_for(assignment: Assignment) -> tuple[Gradebook | None, dict[str, list[Person]]]:
    request = assignment.request
    if request.gradebook is None:
        return None, {}
    if request.gradebook.resolve() == (request.out / files.GRADEBOOK).resolve():
        raise InputError(f"{request.gradebook} is the copy that gets filled in. Give the file that you exported.")
    gradebook = read_gradebook(request.gradebook, request.column)
    matches = match_students(gradebook, assignment.download)
    for student in assignment.download.students:
        introduce(student, matches.get(student.id, ()))
    return gradebook, matches


def mark_everyone(assignment: Assignment, marker: Marker, runners: list[Runner]) -> Outcome:
    """Each result is stored as soon as it is known, which is all that going on after a kill needs."""
    output, download, index = assignment.output, assignment.download, marker.course.index

    def finish(student: Student, runner: Runner) -> Done:
        earlier = output.record(student)
        marked = marker.mark(student, runner, earlier)
        if marked.record is not earlier:
            output.store(student, marked.record)
        page = feedback_page(index.title, marked.marks, marked.hand_in)
        output.write_feedback(student, page)
        advance()
        returned = returned_files(download.platform, marked.marks, marked.hand_in, page)
        return Done(marked.marks, marked.record is not earlier, returned)

    outcome = Outcome(index, output.root, download.platform, [], 0, marker.state.marks, download.unused)
    with ExitStack() as stack:
        is_returned = download.platform in RETURNED_TO
        archive = stack.enter_context(growing_zip(output.root / files.FEEDBACK_ZIP)) if is_returned else None
        advance = stack.enter_context(counted_progress("Grading", len(download.students)))
        for done in stack.enter_context(in_parallel(finish, download.students, runners)):
            outcome.everyone.append(done.marks)
            outcome.graded += done.was_graded
            if archive:
                for name, content in done.returned.items():
                    archive.writestr(name, content)
                outcome.not_returned += [] if done.returned else [done.marks.student]
    return outcome


def publish(outcome: Outcome, gradebook: Gradebook | None, matches: dict[str, list[Person]]) -> None:
    folder = outcome.folder
    write_atomically(folder / files.GRADES, grades_csv(outcome.everyone))
    if gradebook:
        outcome.filling = fill(gradebook, matches, outcome.everyone)
        write_atomically(folder / files.GRADEBOOK, outcome.filling.content)
        if not outcome.filling.is_scaled:
            outcome.notices.append(f"{gradebook.sheet.path} has no Points Possible row, so the marks are not scaled.")
    elif (folder / files.GRADEBOOK).exists():
        outcome.notices.append(f"{files.GRADEBOOK} is from an earlier run. Give --gradebook to bring it up to date.")
    if not (folder / files.OVERRIDES).exists():
        write_atomically(folder / files.OVERRIDES, BLANK_FILE.encode("utf-8-sig"))
