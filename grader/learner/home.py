"""`grade` alone: where the learner stands, what is due, and the next step. No code is run."""

from dataclasses import asdict, dataclass
from typing import Any

from click import style

from grader.common.console import aligned, as_typed, wrapped
from grader.common.text import counted, inert
from grader.course.course import Course
from grader.handins.workspace import read_submission
from grader.homework.expected import ExpectedMark, quiz_so_far
from grader.learner.display import render_homework, render_passed, state_of
from grader.learner.progress import Standing, current_standing, load_progress, standings
from grader.learner.session import assignment_of
from grader.learner.workspace import Workspace, state_folder
from grader.quizzing.history import count_due
from grader.reports.terminal import mark_of
from grader.running.limits import Limits

Step = tuple[str, str]
"""A command, and what it is for."""

MOST_LISTED = 6  # Exercises under way. With more the next step would leave the screen.


@dataclass(frozen=True)
class Home:
    title: str
    workspace: Workspace | None
    rows: list[Standing]
    current: Standing | None
    due: int
    steps: list[Step]
    expected: ExpectedMark | None
    """In a homework's workspace."""


def expected_mark(course: Course, workspace: Workspace | None, rows: list[Standing]) -> ExpectedMark | None:
    """From the marks as they were last graded."""
    if workspace is None or workspace.assignment is None:
        return None
    quiz = quiz_so_far(workspace.assignment, course.folder, state_folder(workspace))
    return ExpectedMark(workspace.assignment, {row.name: row.score for row in rows}, quiz)


def read_home(course: Course, workspace: Workspace | None) -> Home:
    progress = load_progress(state_folder(workspace))
    submission = read_submission(workspace.root, course.index.exercises, Limits()) if workspace else {}
    rows = standings(course.index, submission, progress, assignment_of(course.index, workspace))
    expected = expected_mark(course, workspace, rows)
    current = current_standing(rows, progress.current) if workspace else None
    due = count_due(state_folder(workspace))
    steps = _exercise_steps(current, workspace) if current and workspace else []
    if workspace is None:
        steps.append(("grade init metrics", "write a workspace of exercises, then go into it"))
    if expected and expected.quiz and expected.quiz.left:
        steps.append(("grade quiz", "answer the homework's questions"))
    elif due:
        steps.append(("grade quiz --review", "go over the questions that are due"))
    elif not expected and (course.folder / "questions").is_dir():
        steps.append(("grade quiz", "answer some questions"))
    if workspace and current is None:
        if expected:
            steps += [(f"grade lab {name}", "try your functions on a real model") for name in expected.assignment.labs]
        elif any((folder / "labs").is_dir() for folder in (course.solutions, course.folder)):
            steps.append(("grade lab", "try your functions on a real model"))
        steps.append(("grade submit", "pack your work to hand it in"))
    return Home(course.index.title, workspace, rows, current, due, steps, expected)


def _exercise_steps(row: Standing, workspace: Workspace) -> list[Step]:
    name, file = row.name, workspace.shown(workspace.file_of(row.name))
    watch = ("grade watch", "grade on every save, and move on by itself")
    match row.status:
        case "missing" if not workspace.file_of(name).exists():
            return [(f"grade reset {name}", f"write the stub of {file}")]
        case "not_started":
            return [(f"grade show {name}", f"read the idea, then fill in {file}"), watch]
        case "started":
            return [(f"grade {name}", f"grade what you have written in {file}"), watch]
        case "failed":
            return [(f"grade hint {name}", "get a hint"), (f"grade {name}", f"grade {file} again"), watch]
    return [(f"grade {name}", f"see what stops {file}"), watch]


def home_json(home: Home) -> dict[str, Any]:
    return {
        "workspace": home.workspace and str(home.workspace.root),
        "exercises": [asdict(row) for row in home.rows],
        "current": home.current and home.current.name,
        "questions_due": home.due,
        "next": [command for command, _ in home.steps],
    } | ({"assignment": home.expected.to_json()} if home.expected else {})


def render_home(home: Home) -> str:
    blocks = [style(inert(home.title), bold=True)]
    if home.expected:
        blocks = [render_homework(home.rows, home.expected)]
    elif home.workspace:
        blocks += [_render_tracks(home.rows), _render_under_way(home) if home.current else "Every exercise has passed."]
    else:
        about = f"{counted(len(home.rows), 'exercise')} in which you write a function and are told your mistake."
        blocks.append(wrapped(f"{about} There is no workspace here: go into yours, name it with --dir, or make one."))
    if home.due:
        blocks.append(f"{counted(home.due, 'question is', 'questions are')} due for review.")
    return "\n\n".join([*blocks, _render_steps(home.steps)])


def render_unfinished(home: Home) -> str:
    """For `grade next`, when there is no new exercise to teach."""
    if home.current is None or home.workspace is None:
        return render_home(home)
    steps = _exercise_steps(home.current, home.workspace)
    if untouched := next((row for row in home.rows if row.status == "not_started"), None):
        steps.append((f"grade show {untouched.name}", "read on, and come back to it later"))
    return f"{home.current.name} has not passed yet: {state_of(home.current)}\n\n{_render_steps(steps)}"


def _render_steps(steps: list[Step]) -> str:
    rows = aligned([[style(as_typed(command), fg="cyan"), purpose] for command, purpose in steps], 2)
    return f"{style('Next:', bold=True)}\n{rows}"


def _render_tracks(rows: list[Standing]) -> str:
    tracks = dict.fromkeys(row.track for row in rows)
    return aligned([[inert(track), render_passed([row for row in rows if row.track == track])] for track in tracks], 2)


def _render_under_way(home: Home) -> str:
    others = [row for row in home.rows if row.status not in ("passed", "not_started", "missing")]
    listed = [row for row in (home.current, *(row for row in others if row != home.current)) if row]
    text = aligned([[f"{mark_of(row.status)} {row.name}", state_of(row)] for row in listed[:MOST_LISTED]], 2)
    if len(listed) > MOST_LISTED:
        text += as_typed(f"\n    and {len(listed) - MOST_LISTED} more: grade list")
    return text
