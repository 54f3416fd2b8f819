"""Reading the arguments that a student types, as a case like those of the exercise's deck."""

import ast
import re
from collections.abc import Sequence
from typing import Any

from grader.common.errors import InputError
from grader.common.text import clipped, counted, listed
from grader.course.deck import Deck
from grader.course.index import Exercise
from grader.judging.wording import named_arguments, spell_argument
from grader.running.job import CALL, PLAIN_CALL, PYTHON, split_case
from grader.running.worker.arguments import as_argument, length_of

LONGEST_TYPED = 20_000  # Characters.
LONGEST_ECHO = 40

IMPORTS = {"np.": "import numpy as np", "pd.": "import pandas as pd"}
UNREADABLE = (SyntaxError, ValueError, TypeError, MemoryError, RecursionError)


def case_from(words: Sequence[str], exercise: Exercise, deck: Deck) -> list[Any]:
    """The words are arguments, as in `1,0,1`, `[1, 0, 1]` or `beta=2`; or a whole call, as feedback shows one."""
    if sum(map(len, words)) > LONGEST_TYPED:
        raise InputError(f"These arguments are too long to watch. Give at most {LONGEST_TYPED:,} characters.")
    texts = _texts_of_call(" ".join(words), exercise.defines) or _rejoined(words)
    model = next((case for case in deck.inputs if len(split_case(case)[0]) == len(texts)), None)
    if model is None:
        raise InputError(
            f"{exercise.signature} cannot take {counted(len(texts), 'argument')}. {_example(exercise, deck)}"
        )
    names, form = list(named_arguments(exercise, model)), split_case(model)[1]
    by_name = _by_name(texts, names)
    arguments = []
    for place, name in enumerate(names):
        try:
            arguments.append(_argument(by_name[name], [case[place] for case in deck.inputs if len(case) == len(model)]))
            as_argument(arguments[-1])
        except Exception:  # The text may be any expression.
            typed = clipped(by_name[name], LONGEST_ECHO)
            raise InputError(f"`{typed}` cannot be read as {name}. {_example(exercise, deck)}") from None
    whole = form._replace(part=None, parts=())
    return arguments if whole == PLAIN_CALL else [*arguments, {CALL: whole._asdict()}]


def _texts_of_call(text: str, function: str) -> list[str]:
    try:
        node = ast.parse(text.strip(), mode="eval").body
    except UNREADABLE:
        return []
    is_call = isinstance(node, ast.Call) and getattr(node.func, "id", "") == function
    return (
        [ast.unparse(each) for each in (*node.args, *node.keywords)] if isinstance(node, ast.Call) and is_call else []
    )


def _rejoined(words: Sequence[str]) -> list[str]:
    """A shell cuts `[1, 0]` into two words unless it is quoted."""
    texts: list[str] = []
    for word in words:
        if texts and sum(map(texts[-1].count, "([{")) > sum(map(texts[-1].count, ")]}")):
            texts[-1] += f" {word}"
        else:
            texts.append(word)
    return [text.strip().rstrip(",") for text in texts]


def _by_name(texts: list[str], names: list[str]) -> dict[str, str]:
    named = [re.fullmatch(r"(\w+) *=(?!=)(.*)", text, re.DOTALL) for text in texts]
    given = {match[1]: match[2].strip() for match in named if match}
    unnamed = [text for text, match in zip(texts, named, strict=True) if not match]
    found = dict(zip((name for name in names if name not in given), unnamed, strict=False)) | given
    if sorted(found) != sorted(names):
        raise InputError(f"The arguments are called {listed(names)}. Give each of them once.")
    return found


def _argument(text: str, models: list[Any]) -> Any:
    """`models` are what the deck has in this place."""
    spelled = [each for each in models if type(each) is dict]
    if spelled:
        return next((each for each in spelled if each[PYTHON] == text), None) or _as_python(text, spelled[0][PYTHON])
    value = _literal(text)
    if type(models[0]) is list:
        items = list(value) if isinstance(value, list | tuple) else [value]
        is_float = any(type(item) is float for item in models[0])
        return [float(item) if is_float and type(item) is int else item for item in items]
    if isinstance(value, list | tuple | set | dict) or (type(value) is str and str not in map(type, models)):
        raise ValueError
    return value


def _as_python(text: str, model: str) -> dict[str, Any]:
    """A bare list or dict becomes the array or the table that the exercise takes."""
    if re.fullmatch(r"[^\[({]*,[^\[({]*", text) and not text.startswith("lambda"):
        text = repr(list(_literal(text)))
    if (maker := re.match(r"(?:np|pd)\.\w+", model)) and text.startswith(("[", "{")):
        text = f"{maker[0]}({text})"
    argument = {PYTHON: text, "setup": [statement for prefix, statement in IMPORTS.items() if prefix in text]}
    return argument | {"size": length_of(as_argument(argument))}


def _literal(text: str) -> Any:
    """Words need no quotation marks, which a shell would take away, and items may have only spaces between them."""

    def value(node: ast.expr) -> Any:
        match node:
            case ast.Name(word):
                return word
            case ast.List(items) | ast.Tuple(items):
                return list(map(value, items))
            case ast.Call(ast.Attribute(_, "array" | "asarray") | ast.Name("array"), [items], []):
                return value(items)
            case ast.Call(ast.Attribute(_, "repeat"), [items, counts], []) if sum(value(counts)) <= LONGEST_TYPED:
                return [item for item, count in zip(value(items), value(counts), strict=True) for _ in range(count)]
        found = ast.literal_eval(node)
        if not isinstance(found, int | float | str | None):
            raise ValueError
        return found

    text = text.replace("−", "-")
    if "," not in text:
        text = re.sub(r"(?<=[\w'\"\]]) +(?=[-\w'\"\[.])", ", ", text)
    return value(ast.parse(text, mode="eval").body)


def _example(exercise: Exercise, deck: Deck) -> str:
    case = next((each for each in deck.inputs if len(repr(each)) > LONGEST_ECHO / 2), deck.inputs[0])
    texts = [repr(each) if type(each) is list else spell_argument(each) for each in split_case(case)[0]]
    words = [text if re.fullmatch(r"[-\w.']+", text) else f'"{text}"' for text in texts]
    return f"For example: grade try {exercise.name} {' '.join(words)}"
