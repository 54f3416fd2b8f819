"""Suspects from patterns in the source: slips in the use of Python, each with its own rewrite and its own words.

A pattern may match right code too. Its words are shown only once its rewrite has been seen to mend the code.
"""

from collections.abc import Sequence

from grader.judging.locating.patterns import chance, classes, expressions, libraries, names, statements
from grader.judging.locating.source import Function, Suspect

# Where two would mend the same code, the earlier one is told.
PATTERNS = [find for each in (statements, expressions, names, classes, chance, libraries) for find in each.PATTERNS]


def pattern_suspects(functions: Sequence[Function]) -> list[Suspect]:
    return [suspect for find in PATTERNS for function in functions for suspect in find(function)]
