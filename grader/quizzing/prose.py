"""The text of a question: values filled in between {{ and }}, then paragraphs, lists, tables and code."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from grader.quizzing.values import Unreadable, Value, briefly, in_places

GAP = re.compile(r"\{\{(?!\{)\s*(.*?)\s*(?::\s*([0-9]?)(%?)\s*)?\}\}", re.DOTALL)
LATEX = re.compile(r"\\(?:[(\[]|[dt]?frac|sqrt|beta|alpha|cdot|times|text|infty|hat|sum)|\$\$")


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Bullets:
    items: list[str]


@dataclass(frozen=True)
class ProseTable:
    rows: list[list[str]]  # The first is the heading.


@dataclass(frozen=True)
class Code:
    lines: list[str]


Block = Paragraph | Bullets | ProseTable | Code


def filled(template: str, value_of: Callable[[str], Value], tables: Mapping[str, str]) -> str:
    """The text with {{x}}, {{x:3}} (three places) and {{x:1%}} (a percentage to one place) written out."""

    def written(gap: re.Match[str]) -> str:
        expression, places, percent = gap.groups("")
        if expression in tables:
            return tables[expression]
        value = value_of(expression) * (100 if percent else 1)
        return (in_places(value, int(places)) if places else briefly(value)) + percent

    if latex := LATEX.search(template):
        raise Unreadable(f"A terminal cannot show LaTeX such as {latex[0]}. Write it plainly: β², √x, a/b.")
    text = GAP.sub(written, template).strip("\n")
    if "{{" in text:
        raise Unreadable("A {{ is never closed. End it with }}.")
    blocks_of(text)  # A crooked table is reported now, while its line is known.
    return text


def table_text(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def blocks_of(text: str) -> list[Block]:
    """Blank lines part the blocks, and a block's first line tells its kind."""
    return [_block_of(chunk.strip("\n")) for chunk in re.split(r"\n(?: *\n)+", text) if chunk.strip()]


def _block_of(chunk: str) -> Block:
    lines = chunk.split("\n")
    if chunk.startswith("    "):
        return Code([line.removeprefix("    ") for line in lines])
    if chunk.startswith("| "):
        return _table_of(lines)
    if chunk.startswith("- "):
        return Bullets([" ".join(item.split()) for item in chunk[2:].split("\n- ")])
    if any(line.startswith("| ") for line in lines):
        raise Unreadable("A table runs on from a paragraph. Put a blank line before it.")
    return Paragraph(" ".join(chunk.split()))


def _table_of(lines: list[str]) -> ProseTable:
    content = [line.strip() for line in lines if not re.fullmatch(r"[|: ]*--[-|: ]*", line)]
    rows = [[cell.strip() for cell in line[1:].removesuffix("|").split("|")] for line in content]
    if len(rows) < 2 or len({len(row) for row in rows}) > 1:
        advice = "Give each row a line of its own, in text that starts with `|` and not `>`."
        raise Unreadable(f"A table needs two rows or more, with as many cells in each. {advice}")
    return ProseTable(rows)
