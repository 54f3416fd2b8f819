"""`grade lab`."""

from pathlib import Path

import click

from grader.cli.options import course_option, dir_option, json_option, limit_option, seed_option
from grader.common.console import say, say_json
from grader.common.files import write_atomically
from grader.common.invocation import as_typed
from grader.course.location import course_folder


@click.command("lab")
@click.argument("name", required=False, metavar="[LAB]")
@click.option(
    "--data",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A CSV file, or a zip of one, for a lab that takes data.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="The page's .html file, or a folder for it. Default: lab-NAME.html in the workspace.",
)
@dir_option
@course_option
@seed_option
@limit_option
@json_option
def command(
    name: str | None,
    data: Path | None,
    out: Path | None,
    directory: Path | None,
    course_dir: Path | None,
    seed: int | None,
    limits: tuple[str, ...],
    as_json: bool,
) -> None:
    """Run your functions on a real model's predictions.

    A lab prints its tables and writes a page of figures. It runs whether or not you have
    written its exercises, and exits with 1 only if one that you wrote is wrong.

    \b
    Examples:
      grade lab                        list the labs
      grade lab NAME
      grade lab NAME --seed 7          another split of the data
      grade lab NAME --data table.csv --out page.html
    """
    from grader.labs.answers import LAB_LIMITS
    from grader.labs.display import render_ending, render_outcome, render_shelf
    from grader.labs.experiment import run_lab
    from grader.labs.page import page_path, render_lab_page
    from grader.labs.shelf import Shelf
    from grader.learner.desk import Desk
    from grader.learner.names import advising_own_course
    from grader.learner.workspace import find_workspace, require_workspace

    course = course_folder(course_dir)
    shelf = Shelf(course)
    if name is None:
        if data or out:
            raise click.UsageError(as_typed("Name the lab to run. `grade lab` lists them."))
        return say_json(shelf.to_json()) if as_json else say(render_shelf(shelf.summaries()))
    with advising_own_course(course, find_workspace(directory), "solutions/labs"):
        name = shelf.resolve(name)
    workspace = require_workspace(directory)
    page = page_path(workspace, name, out)
    with Desk(workspace, course_dir, LAB_LIMITS.changed(limits)) as desk:
        outcome = run_lab(desk, shelf, name, seed, data)
    with shelf.blamed():  # A table with a cell too few shows only now.
        text, html = render_outcome(outcome), render_lab_page(outcome)
    write_atomically(page, html)
    if as_json:
        say_json({**outcome.to_json(), "page": str(page.resolve())})
    else:
        say(f"{text}\n\n{render_ending(outcome, str(page))}")
    click.get_current_context().exit(outcome.exit_status)
