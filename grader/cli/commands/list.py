"""`grade list`."""

from dataclasses import asdict
from pathlib import Path

import click

from grader.cli.options import course_option, dir_option, json_option
from grader.common.console import say, say_json
from grader.course.course import Course
from grader.course.location import course_folder
from grader.handins.workspace import read_submission
from grader.learner.display import render_list
from grader.learner.overview import standings
from grader.learner.progress import load_progress
from grader.learner.workspace import find_workspace, state_folder
from grader.running.limits import Limits


@click.command("list")
@dir_option
@course_option
@json_option
def command(directory: Path | None, course_dir: Path | None, as_json: bool) -> None:
    """List the exercises, track by track, with their marks.

    \b
    Example:
      grade list
    """
    workspace = find_workspace(directory)
    with Course(course_folder(course_dir)) as course:
        index = course.index
    submission = read_submission(workspace.root, index.exercises, Limits()) if workspace else {}
    rows = standings(index, submission, load_progress(state_folder(workspace)))
    if as_json:
        return say_json({"exercises": [asdict(row) for row in rows]})
    return say(render_list(rows, with_marks=workspace is not None))
