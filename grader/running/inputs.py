"""The inputs that a worker is asked about, packed for sending. worker/arguments.py unpacks them.

A forked worker pays for each page of memory that it fills, so a batch's numbers travel in one block for each type.
"""

import marshal
from array import array
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

Batch = Sequence[Sequence[Any]]
"""The arguments of several calls. Each list among them reaches the function as a NumPy array."""

TYPECODES = {int: "q", float: "d"}  # Python's arrays and NumPy's know these letters alike.


class Inputs:
    """Packing takes as long as a worker's answering, so whoever asks the same again keeps this."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self.sizes = [len(batch) for batch in batches]
        self.packed = marshal.dumps(list(map(packed, batches)))


def packed(batch: Batch) -> tuple[dict[str, tuple[str, bytes]], list[list[Any]]]:
    """The blocks, and the cases with (typecode, length) in place of each list that went into a block."""
    blocks: dict[str, array[Any]] = {typecode: array(typecode) for typecode in TYPECODES.values()}
    stand_ins: dict[tuple[str, int], tuple[str, int]] = {}  # marshal sends an object once, however often it is used.

    def stand_in(argument: Any) -> Any:
        if type(argument) is list and len(kinds := set(map(type, argument))) == 1:
            with suppress(KeyError, OverflowError):
                typecode = TYPECODES[kinds.pop()]
                blocks[typecode] += array(typecode, argument)
                return stand_ins.setdefault((typecode, len(argument)), (typecode, len(argument)))
        return list(argument) if type(argument) is tuple else argument

    cases = [list(map(stand_in, arguments)) for arguments in batch]
    return {typecode: narrowed(block) for typecode, block in blocks.items()}, cases


def narrowed(block: "array[Any]") -> tuple[str, bytes]:
    """With a byte for each number, if they fit."""
    with suppress(OverflowError, TypeError):
        block = array("b", block)
    return block.typecode, block.tobytes()
