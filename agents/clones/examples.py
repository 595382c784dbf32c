"""Positions with the move that was made in each: what every kind of model learns from."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch, Rows
from engine.bitboard import COLUMNS


@dataclass(frozen=True, slots=True)
class Examples:
    positions: Batch
    columns: NDArray[np.int8]
    outcomes: NDArray[np.float32] | None = None
    """How each game ended for the mover: 1, 0 or -1, and NaN if it was left unfinished."""
    targets: NDArray[np.float32] | None = None
    """Shape (n, 7): probabilities to learn in place of the one column played."""

    def __len__(self) -> int:
        return len(self.columns)

    def __getitem__(self, rows: Rows) -> Self:
        outcomes = None if self.outcomes is None else self.outcomes[rows]
        targets = None if self.targets is None else self.targets[rows]
        return type(self)(self.positions[rows], self.columns[rows], outcomes, targets)

    @property
    def wanted(self) -> NDArray[np.float32]:
        """Shape (n, 7): the probabilities that a perfect imitation would give."""
        if self.targets is not None:
            return self.targets
        return np.eye(COLUMNS, dtype=np.float32)[self.columns]
