"""A batch of boards, laid out so that every feature is a few whole-array operations.

Positions run along the last axis, where NumPy is quickest. Before it come columns, and before
those, where a feature is wanted for both, the two sides: the mover first.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine import bitboard
from engine.batch import COLUMN_CELLS, NO_MOVE, Batch
from engine.bitboard import BOARD, COLUMNS, RIGHT, ROWS

Plane = NDArray[Any]
"""One feature, in any shape that broadcasts to (7, n)."""

COLUMN = np.arange(COLUMNS, dtype=np.int8)[:, None]
CELLS_BY_COLUMN = COLUMN_CELLS[:, None]


def count(cells: NDArray[np.int64]) -> NDArray[np.int8]:
    return np.bitwise_count(cells).view(np.int8)


def total(values: Plane, axis: int | tuple[int, ...]) -> Plane:
    return np.asarray(values.sum(axis, dtype=np.int8))


class View:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.occupied = batch.occupied
        self.discs = np.stack([batch.mover, batch.waiter])[:, None]
        self.playable = bitboard.playable_cells(self.occupied)
        self.landing = self.playable & CELLS_BY_COLUMN
        self.above = (self.landing << 1) & BOARD
        self.row = count(self.occupied & CELLS_BY_COLUMN)
        self.legal = self.row < ROWS
        self.landing_bit = (COLUMN * RIGHT + self.row).astype(np.intp)
        self.threats = bitboard.winning_cells(self.discs, self.occupied)

    @cached_property
    def last_discs(self) -> NDArray[np.int64]:
        """The cell of each side's latest disc; none if it has not moved."""
        occupied, cells = self.occupied, []
        for back in (1, 2):
            column = self.batch.previous_column(back)
            stack = occupied & np.where(column == NO_MOVE, 0, COLUMN_CELLS[column])
            cells.append(stack & ~(stack >> 1))
            occupied = occupied ^ cells[-1]
        return np.stack(cells[::-1])[:, None]

    @cached_property
    def safe(self) -> Plane:
        """The columns after which the other side cannot win at once."""
        open_cells = (self.playable ^ self.landing) | self.above
        return np.asarray(self.legal & (self.threats[1] & open_cells == 0))

    @cached_property
    def _candidates(self) -> Plane:
        return np.where(self.safe.any(axis=0), self.safe, self.legal)

    def against_best(self, values: Plane) -> Plane:
        """How far each column is from the best of those that a careful player would consider."""
        return np.asarray(values - (values * self._candidates).max(axis=-2, keepdims=True))
