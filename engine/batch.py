"""Many positions at once, as NumPy arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from engine import bitboard
from engine.bitboard import CELLS, COLUMNS
from engine.position import Position

NO_MOVE = -1
COLUMN_CELLS = bitboard.column_cells(np.arange(COLUMNS, dtype=np.int64))

Rows = NDArray[np.integer[Any]] | NDArray[np.bool_] | slice


@dataclass(frozen=True, slots=True)
class Batch:
    """One row for each position."""

    moves: NDArray[np.int8]
    """Shape (n, 42): the columns played so far, from 0, and then `NO_MOVE`."""
    plies: NDArray[np.int64]
    mover: NDArray[np.int64]
    """The discs of the side to move."""
    occupied: NDArray[np.int64]

    @classmethod
    def empty_boards(cls, count: int) -> Self:
        plies, mover, occupied = np.zeros((3, count), np.int64)
        return cls(np.full((count, CELLS), NO_MOVE, np.int8), plies, mover, occupied)

    @classmethod
    def of(cls, positions: Iterable[Position]) -> Self:
        return cls.from_text([str(position) for position in positions])

    @classmethod
    def from_text(cls, games: Sequence[str]) -> Self:
        """From move strings such as `4453` that are known to be legal."""
        return cls.from_moves(move_grid(games))

    @classmethod
    def from_moves(cls, moves: NDArray[np.int8]) -> Self:
        """From rows of legal moves, laid out like the `moves` field."""
        plies = np.count_nonzero(moves != NO_MOVE, axis=1).astype(np.int64)
        mover, occupied = np.zeros((2, len(moves)), np.int64)
        for ply in range(plies.max(initial=0)):
            rows = np.flatnonzero(plies > ply)
            mover[rows] ^= occupied[rows]
            occupied[rows] |= bitboard.landing_cell(
                occupied[rows], moves[rows, ply].astype(np.int64)
            )
        return cls(moves, plies, mover, occupied)

    @classmethod
    def join(cls, batches: Sequence["Batch"]) -> Self:
        return cls(
            np.concatenate([batch.moves for batch in batches]),
            np.concatenate([batch.plies for batch in batches]),
            np.concatenate([batch.mover for batch in batches]),
            np.concatenate([batch.occupied for batch in batches]),
        )

    def __len__(self) -> int:
        return len(self.plies)

    def __getitem__(self, rows: Rows) -> Self:
        return type(self)(self.moves[rows], self.plies[rows], self.mover[rows], self.occupied[rows])

    def __setitem__(self, rows: Rows, other: "Batch") -> None:
        self.moves[rows], self.plies[rows] = other.moves, other.plies
        self.mover[rows], self.occupied[rows] = other.mover, other.occupied

    def play(self, columns: NDArray[np.integer[Any]]) -> Self:
        """Every position after one legal move of its own."""
        moves = self.moves.copy()
        moves[np.arange(len(self)), self.plies] = columns
        discs = bitboard.landing_cell(self.occupied, columns.astype(np.int64))
        return type(self)(moves, self.plies + 1, self.waiter, self.occupied | discs)

    def texts(self) -> list[str]:
        """Each row's moves, such as `4453`."""
        digits = np.where(self.moves == NO_MOVE, 0, self.moves + ord("1")).astype(np.uint8)
        return [text.decode() for text in digits.view(f"S{CELLS}").ravel().tolist()]

    def previous_column(self, back: int = 1) -> NDArray[np.int8]:
        """The column played `back` moves ago, or `NO_MOVE` where the game is younger than that."""
        columns = self.moves[np.arange(len(self)), self.plies - back]
        return np.where(self.plies >= back, columns, np.int8(NO_MOVE))

    @property
    def waiter(self) -> NDArray[np.int64]:
        """The discs of the side that has just moved."""
        return self.mover ^ self.occupied

    @property
    def keys(self) -> NDArray[np.int64]:
        """Equal exactly for equal boards, whatever the order of their moves."""
        return bitboard.board_key(self.mover, self.occupied)

    @property
    def legal(self) -> NDArray[np.bool_]:
        """Shape (n, 7): the columns that are not full."""
        return columns_of(bitboard.playable_cells(self.occupied))

    @property
    def is_won(self) -> NDArray[np.bool_]:
        """Whether the last move made four."""
        return bitboard.fours(self.waiter).astype(np.bool_)

    @property
    def is_over(self) -> NDArray[np.bool_]:
        return self.is_won | np.equal(self.plies, CELLS)


def move_grid(games: Sequence[str]) -> NDArray[np.int8]:
    """Move strings as rows laid out like `Batch.moves`."""
    digits = np.array(games, dtype=f"S{CELLS}").view(np.int8).reshape(len(games), CELLS)
    return np.where(digits == 0, np.int8(NO_MOVE), digits - np.int8(ord("1")))


def columns_of(cells: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Shape (n, 7): the columns that hold any of each row's `cells`."""
    return (cells[:, None] & COLUMN_CELLS).astype(np.bool_)
