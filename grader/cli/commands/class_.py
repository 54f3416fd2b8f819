"""`grade class`."""

from pathlib import Path
from typing import Any

import click

from grader.cli.options import (
    comma_separated,
    course_option,
    json_option,
    limit_option,
    only_option,
    secret_seed_option,
)
from grader.common.console import say, say_json
from grader.running.limits import Limits

MOST_JOBS = 256
HEAVIEST_QUIZ = 100_000


@click.command("class")
@click.argument("submissions", required=False, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder for marks, feedback and the report. Keep one for each assignment.",
)
@only_option
@click.option(
    "--quiz",
    multiple=True,
    callback=comma_separated("a question or a topic"),
    metavar="ID,TOPIC",
    help="Also mark these quiz questions.",
)
@click.option(
    "--quiz-weight",
    type=float,
    metavar="POINTS",
    help="What the whole quiz is worth. Default: as much as one exercise.",
)
@click.option(
    "--gradebook",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Your Canvas gradebook export or Moodle grading worksheet, of which a copy is filled in.",
)
@click.option("--column", metavar="NAME", help="The gradebook's column to fill, if it has several.")
@click.option("--student", metavar="ID", help="Replay one student exactly as graded, and write nothing.")
@click.option(
    "--release",
    multiple=True,
    callback=comma_separated("a module"),
    metavar="MODULE",
    help="Give the marks that are held for this missing module, or for too-slow or library-crash. It is remembered.",
)
@click.option("--sample", is_flag=True, help="Grade a made-up class, in place of SUBMISSIONS.")
@click.option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Students at a time. Default: one a core.")
@secret_seed_option
@click.option("--unconfined", is_flag=True, help="Do not ask before running code on a system that cannot confine it.")
@limit_option
@course_option
@json_option
def command(
    submissions: Path | None, student: str | None, sample: bool, limits: tuple[str, ...], as_json: bool, **options: Any
) -> None:
    """Grade a class: marks, feedback, a report and your gradebook.

    SUBMISSIONS is a zip or a folder from Canvas, Moodle, Gradescope or Blackboard, or one with a folder or a file for
    each student. Run it again and only what is new, changed or held is graded. It exits with 3 if a mark is held.

    \b
    Examples:
      grade class --sample --out demo
      grade class submissions.zip --out marks
      grade class submissions.zip --out marks --gradebook export.csv --column "Homework 3"
      grade class submissions.zip --out marks --only NAME,NAME --quiz TOPIC --quiz-weight 5
      grade class submissions.zip --out marks --student 1017
    """
    from grader.classroom.assignment import Request

    if sample == (submissions is not None):
        raise click.UsageError("Give either SUBMISSIONS or --sample.")
    if options["quiz_weight"] is not None and not (options["quiz"] and 0 < options["quiz_weight"] <= HEAVIEST_QUIZ):
        raise click.UsageError(f"--quiz-weight needs --quiz, and a number above 0 and up to {HEAVIEST_QUIZ:,}.")
    if options["column"] and not options["gradebook"]:
        raise click.UsageError("--column needs --gradebook.")
    if submissions is None:
        from grader.classroom.sample import write_sample

        submissions, gradebook = write_sample(options["out"], options["course_dir"])
        options["gradebook"] = options["gradebook"] or gradebook
    request = Request(submissions=submissions, limits=Limits().changed(limits), **options)
    if student is not None:
        from grader.classroom.replay import render_replay, replay_student

        replay = replay_student(request, student)
        say_json(replay.to_json()) if as_json else say(render_replay(replay))
        click.get_current_context().exit(replay.exit_status)

    from grader.classroom.run import grade_class

    outcome = grade_class(request)
    from grader.classroom.publishing.summary import render_summary  # Sooner, it would delay the runners.

    say_json(outcome.to_json()) if as_json else say(render_summary(outcome))
    click.get_current_context().exit(outcome.exit_status)
