"""The top-level command: it finds a subcommand, and turns errors into messages and exit statuses."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from grader.cli import INTERRUPTED, commands
from grader.cli.lazy import LazyGroup
from grader.common.console import discard_output, is_closed_pipe, prepare_console, say
from grader.common.errors import GradeError, InputError
from grader.common.invocation import as_typed
from grader.common.text import inert

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

CLOSED_PIPE = 1  # The exit status that Click gives for one.
NO_COMMAND = "grade.no_command"  # In a context's `meta`: `run` was not typed, but taken as meant.


class Grade(LazyGroup):
    """Takes any word that is not a command for an exercise."""

    def main(self, *args: Any, **options: Any) -> Any:
        prepare_console()
        if sys.platform == "win32" and not args and options.get("args") is None:
            from grader.cli.wildcards import expanded

            options["args"] = expanded(sys.argv[1:])
        return super().main(*args, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own_options = ("--version", *ctx.help_option_names)
        is_completing_command = ctx.resilient_parsing and not args
        if not is_completing_command and not (args and args[0] in (*self.modules, *own_options)):
            args = ["run", *args]
            ctx.meta[NO_COMMAND] = True
        with errors_as_messages(ctx):  # The help and the version are printed in here.
            return super().parse_args(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command = super().get_command(ctx, cmd_name)
        if command and ctx.resilient_parsing:
            from grader.cli.completion import teach_names

            teach_names(command)
        return command

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        from grader.cli.completion import exercises

        return [*exercises(ctx, incomplete), *super().shell_complete(ctx, incomplete)]

    def invoke(self, ctx: click.Context) -> Any:
        with errors_as_messages(ctx):
            return super().invoke(ctx)


@contextmanager
def errors_as_messages(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        say(err=True)
        ctx.exit(INTERRUPTED)
    except OSError as error:
        if is_closed_pipe(error):
            discard_output()
            ctx.exit(CLOSED_PIPE)
        fail(ctx, InputError(explained(error)))
    except GradeError as error:
        fail(ctx, error)


def explained(error: OSError) -> str:
    place = f"{error.filename}: " if error.filename else ""
    fix = "Check the path, its permissions and the free space, then run the command again."
    if sys.platform == "win32" and isinstance(error, PermissionError):
        # Windows gives the same error for a file that is in use as for one that may not be changed.
        fix = (
            "If it is open in another program, such as Excel, close it. "
            "Otherwise check its permissions. Then run the command again."
        )
    cause = str(error.strerror or error).rstrip(".")
    return f"{place}{cause}. {fix}"


def fail(ctx: click.Context, error: GradeError) -> None:
    say(f"{click.style('Error:', fg='red', bold=True)} {as_typed(inert(str(error)))}", err=True)
    ctx.exit(error.exit_status)


@click.group(
    cls=Grade,
    package=commands,
    subcommand_metavar="[EXERCISE... | COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="metrics-grader")
def grade() -> None:
    """Learn by exercises and quizzes that name your mistake.

    \b
    Examples:
      grade init metrics      write a workspace of exercises to fill in
      grade                   see where you stand, and the next step
      grade NAME              grade one exercise (or several, a track, or all)
      grade hint NAME         get one more hint
      grade watch             grade on every save, and move on by itself
      grade quiz              answer questions
      grade class submissions.zip --out marks

    \b
    Tab completion, for ~/.bashrc (in ~/.zshrc, write zsh_source):
      eval "$(_GRADE_COMPLETE=bash_source grade)"

    \b
    Exit status: 0 all passed, 1 something did not pass, 2 wrong usage or
    unreadable input, 3 the grader's or the course's own fault.
    """
