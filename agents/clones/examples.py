"""Positions with the move that was made in each: what every kind of model learns from."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.move_log import MoveLog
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
    log: MoveLog | None = None
    """The stored moves that these are, which says who made them and in which game."""
    weights: NDArray[np.float32] | None = None

    @classmethod
    def of(cls, log: MoveLog) -> Self:
        ends = Batch.from_moves(log.grid)
        last_mover_result = np.where(ends.is_over, ends.is_won, np.nan)[log.game]
        moved_last = (ends.plies[log.game] - log.ply) % 2 == 1
        outcomes = np.where(moved_last, last_mover_result, -last_mover_result).astype(np.float32)
        return cls(log.positions(), log.column, outcomes, log=log)

    def __len__(self) -> int:
        return len(self.columns)

    def __getitem__(self, rows: Rows) -> Self:
        parts = {field.name: getattr(self, field.name) for field in fields(self)}
        return type(self)(**{name: part[rows] for name, part in parts.items() if part is not None})

    @property
    def wanted(self) -> NDArray[np.float32]:
        """Shape (n, 7): the probabilities that a perfect imitation would give."""
        if self.targets is not None:
            return self.targets
        return np.eye(COLUMNS, dtype=np.float32)[self.columns]

    @property
    def importance(self) -> NDArray[np.float32]:
        return np.ones(len(self), np.float32) if self.weights is None else self.weights

    def at_most(self, limit: int, rng: np.random.Generator) -> Self:
        """A random sample, in the same order."""
        return self[np.sort(rng.permutation(len(self))[:limit])]


def slices(length: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, length, size))
