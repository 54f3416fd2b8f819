"""What the user must type to start this program, so that advice can be typed as it is printed."""

import os
import re
import shutil
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from grader.common.text import for_shell, inert

COMMAND = "grade"

# Advice names the command at its very start, after a backquote, or after a colon.
COMMAND_IN_ADVICE = re.compile(rf"(^|`|: ){COMMAND}(?= |`|$)")


def as_typed(advice: str) -> str:
    """The advice, with each `grade` command in it spelled so that the user's shell finds it."""
    return COMMAND_IN_ADVICE.sub(lambda match: match[1] + command_from(Path()), advice)


def command_from(folder: Path) -> str:
    """What starts this program in a shell that is in `folder`: `grade`, `.venv/bin/grade` or `python -m grader`."""
    started = Path(sys.argv[0])
    if started.stem == COMMAND:
        return program_from(folder, started)
    is_run_as_module = started.parts[-2:] == ("grader", "__main__.py")
    if is_run_as_module and not is_on_path(Path(sysconfig.get_path("scripts"), COMMAND)):
        return f"{program_from(folder, Path(sys.executable))} -m grader"
    return COMMAND


def program_from(folder: Path, program: Path) -> str:
    """The program's name if the shell finds it by that, and otherwise its shortest path."""
    program = without_exe(program)
    if is_on_path(program):
        return program.name
    # Only the folder is resolved: a virtual environment's Python is a link, and its target lacks our packages.
    program = program.parent.resolve() / program.name
    paths = [program]
    with suppress(ValueError, OSError):  # The folder is on another drive, or has been deleted.
        paths.append(Path(os.path.relpath(program, folder.resolve())))
    return inert(min(map(spelled, paths), key=len))


def is_on_path(program: Path) -> bool:
    if "UV" in os.environ:
        return False  # `uv run` adds to the path for this one command, so the user's shell has another.
    found = shutil.which(program.name)
    return found is not None and Path(found).parent.resolve() == program.parent.resolve()


def without_exe(program: Path) -> Path:
    return program.with_suffix("") if program.suffix.lower() == ".exe" else program


def spelled(program: Path) -> str:
    word = for_shell(str(program) if len(program.parts) > 1 else f"{os.curdir}{os.sep}{program}")
    # PowerShell takes a line that starts with a quote for text. Unlike cmd, it does not set PROMPT.
    is_powershell = sys.platform == "win32" and "PROMPT" not in os.environ
    return f"& {word}" if is_powershell and word.startswith('"') else word
