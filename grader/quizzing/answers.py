"""Quiz answers as they are handed in: a file in the zip of `grade submit`, or an output in a notebook.

    {"format": 1, "attempts": [{"question": "some-id", "seed": 7, "texts": ["3/4"], "time": 1767225600.0}]}

There is no verdict in it. Whoever reads it marks each attempt again, with `quizzing.marking.mark`.
"""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from grader.common.errors import InputError, refuse_newer
from grader.common.text import decode

if TYPE_CHECKING:
    from grader.quizzing.history import QuizAttempt

ANSWERS_FILE = "quiz-answers.json"
ANSWERS_MIME = "application/vnd.metrics-grader.answers+json"
ANSWERS_FORMAT = 1

LARGEST_FILE = 8 << 20  # Bytes. Years of daily review come to less.
MOST_ATTEMPTS = 50  # At one question, in one record. Each costs the instructor a marking.
MOST_MERGED = 500  # At one question, from several records: room for the best attempt of each.


@dataclass(frozen=True)
class HandedInAnswer:
    """One attempt at one question."""

    question: str
    seed: int
    texts: tuple[str, ...]
    """One a part."""
    time: float
    """In seconds since 1970, by the learner's own clock."""


def answers_json(answers: Iterable[HandedInAnswer]) -> dict[str, Any]:
    attempts = [{**vars(each), "texts": list(each.texts)} for each in thinned(answers)]
    return {"format": ANSWERS_FORMAT, "attempts": attempts}


def read_answers(content: bytes, name: str = ANSWERS_FILE) -> list[HandedInAnswer]:
    """The attempts in a quiz-answers file, oldest first. Raises InputError, naming the file as `name`."""
    if len(content) > LARGEST_FILE:
        raise InputError(f"{name} is larger than {LARGEST_FILE >> 20} MB. Make it again with `grade submit`.")
    try:
        return thinned(_parse_answers(json.loads(decode(content)), name))
    except (ValueError, OverflowError, RecursionError):
        raise InputError(f"{name} is damaged. Make it again with `grade submit`.") from None


def answers_in_notebook(notebook: object, name: str = "The notebook") -> list[HandedInAnswer]:
    """The attempts that `quiz` left in the outputs of a parsed .ipynb, oldest first. Raises InputError."""
    try:
        found = dict.fromkeys(
            answer for record in _records_in(notebook) for answer in thinned(_parse_answers(record, name))
        )
    except (ValueError, OverflowError):
        raise InputError(f"{name} holds damaged quiz answers. Run its quiz cells again, and save it.") from None
    return merged(found)


def _records_in(notebook: object) -> Iterator[object]:
    for cell in _items_of(notebook, "cells"):
        for output in _items_of(cell, "outputs"):
            match output:
                case {"data": dict(data)} if ANSWERS_MIME in data:
                    yield data[ANSWERS_MIME]


def _items_of(holder: object, key: str) -> list[object]:
    items = holder.get(key) if isinstance(holder, dict) else None
    return items if isinstance(items, list) else []


def _parse_answers(data: object, name: str) -> list[HandedInAnswer]:
    if isinstance(data, dict) and isinstance(version := data.get("format"), int):
        refuse_newer(name, version, ANSWERS_FORMAT)
    match data:
        case {"format": 1, "attempts": list(attempts)}:
            return [_parse_answer(each) for each in attempts]
    raise ValueError


def _parse_answer(data: object) -> HandedInAnswer:
    match data:
        case {"question": str(question), "seed": int(seed), "texts": list(texts), "time": int() | float() as time} if (
            seed >= 0 and math.isfinite(time) and all(type(text) is str for text in texts)
        ):
            return HandedInAnswer(question, int(seed), tuple(texts), float(time))
    raise ValueError


def thinned(answers: Iterable[HandedInAnswer], most: int = MOST_ATTEMPTS) -> list[HandedInAnswer]:
    """Of a question that was tried very often, only the first attempt and the latest ones."""
    answers = list(answers)
    kept = (place for first, *later in _places_by_question(answers) for place in (first, *later[1 - most :]))
    return [answers[place] for place in sorted(kept)]


def merged(answers: Iterable[HandedInAnswer]) -> list[HandedInAnswer]:
    """Those of several records, oldest first and each once."""
    return thinned(sorted(dict.fromkeys(answers), key=lambda answer: answer.time), MOST_MERGED)


def to_hand_in(attempts: Sequence["QuizAttempt"]) -> list[HandedInAnswer]:
    """Of a question that was tried very often: the first attempt, the latest, and the best of the others."""
    answers = [HandedInAnswer(each.question, each.seed, each.texts, each.time) for each in attempts]
    kept = set()
    for places in _places_by_question(answers):
        worst_first = sorted(places[1:-1], key=lambda at: {"correct": 2, "partial": 1}.get(attempts[at].verdict, 0))
        kept |= {places[0], places[-1], *worst_first[2 - MOST_ATTEMPTS :]}
    return [answers[place] for place in sorted(kept)]


def _places_by_question(answers: Sequence[HandedInAnswer]) -> Iterable[list[int]]:
    places: dict[str, list[int]] = {}
    for place, answer in enumerate(answers):
        places.setdefault(answer.question, []).append(place)
    return places.values()
