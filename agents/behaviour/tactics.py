"""The two moves that anyone should see: making four, and stopping four."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.behaviour.preferences import Columns
from agents.behaviour.rate import Rate
from engine import bitboard
from engine.batch import columns_of


@dataclass(frozen=True, slots=True)
class Chances:
    """For each position, the playable cells that would take one kind of chance; often none."""

    cells: NDArray[np.int64]

    @property
    def offered(self) -> NDArray[np.bool_]:
        return self.cells.astype(np.bool_)

    @property
    def columns(self) -> NDArray[np.bool_]:
        """Shape (n, 7)."""
        return columns_of(self.cells)

    def taken_by(self, column: Columns) -> NDArray[np.bool_]:
        return (self.cells & bitboard.column_cells(column.astype(np.int64))).astype(np.bool_)

    def rate(self, column: Columns) -> Rate:
        """How many of the chances these moves took."""
        return Rate(int(self.taken_by(column).sum()), int(self.offered.sum()))


@dataclass(frozen=True, slots=True)
class Tactics:
    wins: Chances
    """The mover can make four at once."""
    blocks: Chances
    """The mover cannot, and the other side threatens four in just one column.

    Against two threats no block is of use, so leaving them both is no oversight.
    """

    @classmethod
    def of(cls, mover: NDArray[np.int64], occupied: NDArray[np.int64]) -> Self:
        wins, block = bitboard.wins_and_block(mover, occupied)
        return cls(Chances(wins), Chances(block))
