"""All that a clone of a teacher may see: no board here has more than two discs added to it.

Gains are in MiniMax's line points. A disc gains by lengthening its own side's lines and by
spoiling the other side's. "Ours" is the side to move.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine import bitboard
from engine.batch import COLUMN_CELLS, Batch
from engine.bitboard import BOARD, COLUMNS, DIRECTIONS, RIGHT, UP

Boards = NDArray[np.int64]
Points = NDArray[np.float32]
Flags = NDArray[np.bool_]

LEVELS = 3
"""Gains are read at the cell where a disc would land, and at the two above it."""

_BITS = COLUMNS * RIGHT
_LINES = np.array(
    [
        sum(1 << (start + step * along) for along in range(4))
        for step in DIRECTIONS
        for start in range(_BITS)
        if bitboard.four_starts(BOARD, step) >> start & 1
    ]
)
_CELLS_OF_LINES = (_LINES[:, None] >> np.arange(_BITS) & 1).astype(np.float32)
# By a line's own discs (down) and the other side's (across). A four is a threat, not points.
_LINE_GAIN = np.zeros((5, 5), np.float32)
_LINE_GAIN[:3, 0] = 1, 3, 12
_LINE_GAIN[0, 1:4] = 1, 4, 16


@dataclass(frozen=True, slots=True)
class Prospects:
    """One side's chances on some boards. The last axis is the column."""

    gains: Points
    """With `LEVELS` as a first axis."""
    wins: Flags
    """Whether a disc there makes four, with `LEVELS` as a first axis."""


@dataclass(frozen=True, slots=True)
class Threats:
    """One side's winning cells on some boards."""

    anywhere: NDArray[np.uint8]
    playable: NDArray[np.uint8]
    unstoppable: Flags
    """Two are playable, or one is and another lies on top of it."""

    @classmethod
    def of(cls, discs: Boards, occupied: Boards) -> Self:
        cells = bitboard.winning_cells(discs, occupied)
        urgent = cells & bitboard.playable_cells(occupied)
        playable = np.bitwise_count(urgent)
        stacked = (urgent << UP & cells) != 0
        return cls(np.bitwise_count(cells), playable, (playable > 1) | stacked)


@dataclass(frozen=True, slots=True)
class Sight:
    """Axes are the position, then our move, then the column of a second disc."""

    heights: NDArray[np.uint8]
    ours_now: Prospects
    theirs_now: Prospects
    open_after: Flags
    ours_after: Prospects
    theirs_after: Prospects
    ours_after_reply: Threats
    theirs_after_reply: Threats
    ours_after_two: Threats
    """If the second disc were ours as well."""

    @classmethod
    def of(cls, batch: Batch) -> Self:
        waiter = batch.waiter[:, None]
        move = _landing_cells(batch.occupied)
        mover, occupied = batch.mover[:, None] | move, batch.occupied[:, None] | move
        second = _landing_cells(occupied)
        filled = occupied[..., None] | second
        return cls(
            _heights(batch.occupied),
            *_prospects(batch.mover, batch.waiter),
            second != 0,
            *_prospects(mover, waiter),
            Threats.of(mover[..., None], filled),
            Threats.of(waiter[..., None] | second, filled),
            Threats.of(mover[..., None] | second, filled),
        )


def _landing_cells(occupied: Boards) -> Boards:
    return bitboard.playable_cells(occupied)[..., None] & COLUMN_CELLS


def _heights(occupied: Boards) -> NDArray[np.uint8]:
    heights: NDArray[np.uint8] = np.bitwise_count(occupied[..., None] & COLUMN_CELLS)
    return heights


def _prospects(ours: Boards, theirs: Boards) -> tuple[Prospects, Prospects]:
    occupied = ours | theirs
    levels = np.arange(LEVELS).reshape(LEVELS, *[1] * (occupied.ndim + 1))
    rows = _heights(occupied) + levels
    # Whatever lies above the board is read from the top bit of its column, which is in no line.
    bits = np.minimum(rows, bitboard.ROWS) + np.arange(COLUMNS) * RIGHT
    boards = np.arange(occupied.size).reshape(*occupied.shape, 1)
    spots = boards * _BITS + bits
    our_discs, their_discs = (np.bitwise_count(d[..., None] & _LINES) for d in (ours, theirs))
    states = (our_discs * np.uint8(5) + their_discs).reshape(-1, len(_LINES))

    def side(discs: Boards, line_gain: Points) -> Prospects:
        gains = line_gain.ravel().take(states) @ _CELLS_OF_LINES
        wins = bitboard.winning_cells(discs, occupied)[..., None] >> bits & 1
        return Prospects(gains.take(spots), wins.astype(np.bool_))

    return side(ours, _LINE_GAIN), side(theirs, _LINE_GAIN.T)
