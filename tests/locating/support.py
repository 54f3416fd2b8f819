"""Wrong code whose faulty line is known."""

from pathlib import Path
from textwrap import dedent

import yaml

MARK = "  # here"


def unmarked(text):
    """The code, and the numbers of its marked lines."""
    lines = dedent(text).strip("\n").split("\n")
    return "\n".join(lines).replace(MARK, "") + "\n", [number for number, line in enumerate(lines, 1) if MARK in line]


def unseen_attempts():
    return yaml.safe_load(Path(__file__).with_name("unseen.yaml").read_text(encoding="utf-8"))


def diagnoses_of(result):
    return [each for group in result.groups if group.status == "failed" for each in group.diagnoses]


def lines_of(result):
    return sorted({each.place.line for each in diagnoses_of(result) if each.place})
