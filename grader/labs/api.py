"""What a lab is written in. A file in the course's labs/ sets `lab = Lab(...)`; its docstring is its summary.

A lab never sees the learner's code. It describes a report, and puts a Call wherever the learner's answer belongs.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from grader.common.progress import Progress

Points = Sequence[tuple[float, float]]
Counts = Sequence[Sequence[int]]


@dataclass(frozen=True, eq=False)
class Call:
    """One call of an exercise's function, and the right answer to it. NumPy's values may stand anywhere."""

    exercise: str
    arguments: Sequence[Any]
    expected: Any
    about: str
    """Tells it from the lab's other calls of the same function, as in "test set"."""


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Row:
    name: str
    calls: Sequence[Call]
    """One for each column."""
    meaning: str = ""


@dataclass(frozen=True)
class Comparison:
    """A table in which each right answer has the learner's beside it."""

    columns: Sequence[str]
    rows: Sequence[Row]


@dataclass(frozen=True)
class Headings:
    """Of a square table of counts, with the right predictions on its diagonal."""

    rows: str
    columns: str
    labels: Sequence[str]
    cells: Sequence[Sequence[str]] = ()
    """A name for each cell, if they have names."""


@dataclass(frozen=True)
class Matrix:
    title: str
    headings: Headings
    counts: Counts
    calls: Sequence[Call] = ()
    """The calls that should find these counts."""


@dataclass(frozen=True)
class Axis:
    title: str
    ticks: Mapping[float, str]
    """Labels by position. The axis runs from the lowest to the highest."""


@dataclass(frozen=True)
class Moving:
    """Points that follow a slider: one set for each of its positions."""

    frames: Sequence[Points]


@dataclass(frozen=True)
class Series:
    name: str
    """For the legend, which leaves out a series with no name."""
    points: Points | Moving | Call
    """For a Call, the learner's answer is drawn: all the x's, then all the y's."""
    shape: Literal["line", "dashes", "area", "dot", "halo"] = "line"
    colour: Literal["blue", "orange", "purple", "green", "grey", "ink"] = "blue"


@dataclass(frozen=True)
class Chart:
    """On the page only."""

    title: str
    x: Axis
    y: Axis
    series: Sequence[Series]
    caption: str = ""
    corners: tuple[str, str, str, str] = ("", "", "", "")
    """Words for the top left, top right, bottom left and bottom right."""


@dataclass(frozen=True)
class Position:
    """What a slider shows at one of its positions."""

    label: str
    sentence: str
    counts: Counts
    readings: Mapping[str, float]
    """Numbers from 0 to 1, by name."""


@dataclass(frozen=True, kw_only=True)
class Slider:
    """On the page only."""

    title: str
    positions: Sequence[Position]
    start: int
    headings: Headings
    backdrop: Chart
    """Drawn along the slider, so its x runs from the first position to the last."""
    charts: Sequence[Chart] = ()


@dataclass(frozen=True)
class Picture:
    caption: str
    pixels: Sequence[Sequence[float]]
    """Rows of ink, from 0 to 1."""


@dataclass(frozen=True)
class Gallery:
    """On the page only."""

    title: str
    pictures: Sequence[Picture]


Block = str | Table | Comparison | Matrix | Chart | Slider | Gallery
"""Text is a paragraph."""


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True, kw_only=True)
class Report:
    source: str
    """Where the data came from. It is shown first, and says so if they are made up."""
    sections: Sequence[Section]

    @property
    def calls(self) -> list[Call]:
        blocks = (block for section in self.sections for block in section.blocks)
        return list(dict.fromkeys(call for block in blocks for call in calls_in(block)))


@dataclass(frozen=True)
class Setup:
    """What the learner asked for."""

    seed: int
    """Under 2**32."""
    data: Path | None
    progress: Progress


@dataclass(frozen=True, kw_only=True)
class Lab:
    title: str
    run: Callable[[Setup], Report]
    oracle: str
    """Whose numbers the learner's stand beside."""
    takes_data: bool = False
    """Whether --data means anything to it."""


def calls_in(block: Block) -> Iterator[Call]:
    match block:
        case Comparison():
            yield from (call for row in block.rows for call in row.calls)
        case Matrix():
            yield from block.calls
        case Chart():
            yield from (series.points for series in block.series if isinstance(series.points, Call))
        case Slider():
            yield from (call for chart in (block.backdrop, *block.charts) for call in calls_in(chart))
