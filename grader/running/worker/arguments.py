"""How a case's plain arguments reach a function, the student's and the reference alike."""

from collections.abc import Iterator
from typing import Any

import numpy as np

DTYPES = {"q": np.int64, "d": np.float64}
NARROW_BY_DEFAULT = np.dtype(int) != np.int64  # NumPy 1 on Windows.


def as_argument(value: Any) -> Any:
    """A list becomes a fresh array, of int64 if it holds whole numbers."""
    if type(value) is not list:
        return value
    array = np.array(value)
    return array.astype(np.int64) if NARROW_BY_DEFAULT and array.dtype.kind == "i" else array


def unpacked(blocks: dict[str, tuple[str, bytes]], cases: list[list[Any]]) -> Iterator[list[Any]]:
    """The arguments of each call in a batch that job.py has packed."""
    numbers = {code: np.frombuffer(data, sent).astype(DTYPES[code]) for code, (sent, data) in blocks.items()}
    ends = dict.fromkeys(blocks, 0)

    def argument(value: Any) -> Any:
        if type(value) is not tuple:
            return as_argument(value)
        code, length = value
        start = ends[code]
        ends[code] = end = start + length
        return numbers[code][start:end].copy()

    return ([*map(argument, case)] for case in cases)
