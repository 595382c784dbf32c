"""Positions from stdin, one a line, for `qc predict` and `qc solve`."""

import sys
from collections.abc import Iterator

from engine.errors import QuadConnectError
from engine.position import Position

READ_SIZE = 1 << 16


def position_batches() -> Iterator[list[Position]]:
    """All the lines that have arrived: one for a script that awaits each answer, many for a file.

    Anything after a space is ignored. A bad line raises once the lines before it are handed over.
    """
    number = 0
    for lines in _arrived_lines():
        positions = []
        for line in lines:
            number += 1
            try:
                positions.append(_open_position(line))
            except QuadConnectError as error:
                if positions:
                    yield positions
                raise QuadConnectError(f"Line {number}: {error}.") from error
        yield positions


def _open_position(line: bytes) -> Position:
    words = line.decode("utf-8-sig", "replace").split(maxsplit=1)
    position = Position.parse(words[0] if words else "")
    if position.is_over:
        raise QuadConnectError(f"the game {position} is over, so there is no move to make")
    return position


def _arrived_lines() -> Iterator[list[bytes]]:
    unfinished = b""
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stdin:
        while arrived := stdin.read(READ_SIZE):
            *lines, unfinished = (unfinished + arrived).split(b"\n")
            unfinished = unfinished[:READ_SIZE]
            if lines:
                yield lines
    if unfinished:
        yield [unfinished]
