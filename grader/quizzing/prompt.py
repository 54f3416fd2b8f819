"""Asking questions through `input` and printing, so that it works in a terminal, a pipe and a notebook."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from click import style

from grader.common.console import say
from grader.quizzing import display
from grader.quizzing.marking import Marking, PosedQuestion
from grader.quizzing.study import Sitting, Study, meaning_of


class _Skip(Exception):
    """The learner wants the next question."""


def run_quiz(
    questions_folder: Path,
    state_folder: Path,
    names: Sequence[str] = (),
    *,
    review: bool = False,
    seed: int | None = None,
) -> list[Marking]:
    """Ask the named questions and topics, or those that come next, and return the marks of those answered.

    Each answer is saved before its mark is shown. After Ctrl-C the summary is printed, and then it is raised.
    """
    study = Study.open(questions_folder, state_folder)
    sitting = Sitting(study, study.to_ask(names, review=review), seed)
    if not sitting.questions:
        say(study.nothing_to_ask(review=review))
        return []
    say(style("Type skip to pass over a question, or quit to stop. Your answers are saved.", dim=True))
    try:
        _ask_all(sitting)
    except KeyboardInterrupt:
        say(f"\n\n{sitting.summary()}")
        raise
    say(f"\n{sitting.summary()}")
    return sitting.answered


def _ask_all(sitting: Sitting) -> None:
    total = len(sitting.questions)
    for number, variant in enumerate(sitting.variants(), 1):
        position = f"{number}/{total}  " if total > 1 else ""
        say(f"\n{display.render_question(variant, position)}")
        try:
            texts = [_ask_part(variant, index) for index in range(len(variant.parts))]
        except _Skip:
            continue
        except EOFError:
            return
        say(f"\n{display.render_marking(sitting.hand_in(variant, texts))}")


def _ask_part(variant: PosedQuestion, index: int) -> str:
    """Ask until the answer can be read."""
    part = variant.parts[index]
    say("\n" + "\n\n".join(filter(None, [display.render_part(index, variant), display.render_how(part)])))
    while True:
        text = _prompted()
        match meaning_of(text, part):
            case "answer":
                return text
            case "skip":
                raise _Skip
            case "quit":
                raise EOFError
            case unreadable:
                say(display.render_mark(unreadable, part))


def _prompted() -> str:
    try:
        return input("> ")
    except UnicodeDecodeError:
        return "\ufffd"
    except (EOFError, RuntimeError):  # The second is what `input` raises when there is no standard input.
        say()
        raise EOFError from None


def allow_arrow_keys() -> None:
    if sys.stdin and sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it is what changes `input`)
