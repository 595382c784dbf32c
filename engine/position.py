"""One position, with the moves that led to it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from engine import bitboard
from engine.bitboard import CELLS, COLUMNS, ROWS
from engine.errors import QuadConnectError

COLUMN_NAMES = "1234567"


class MalformedMoveError(QuadConnectError):
    """The text names no column."""


class IllegalMoveError(QuadConnectError):
    """The column exists, but the rules forbid playing it now."""


class Side(IntEnum):
    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)


@dataclass(frozen=True, slots=True)
class Position:
    """Columns count from 0 here; `parse` and `str` speak the 1 to 7 that people see."""

    moves: tuple[int, ...] = ()
    mover: int = 0
    """The discs of the side to move."""
    occupied: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read moves such as `4453`."""
        moves = tuple(map(COLUMN_NAMES.find, text))
        mover = occupied = disc = 0
        for column in moves:
            if column < 0 or not (disc := bitboard.landing_cell(occupied, column)):
                break
            mover, occupied = mover ^ occupied, occupied | disc
        else:
            # A four never goes away, so one look at the board before the last move is enough.
            if not bitboard.fours(mover) and not bitboard.fours(mover ^ occupied ^ disc):
                return cls(moves, mover, occupied)
        return cls._replay(text)

    @classmethod
    def _replay(cls, text: str) -> Self:
        """Move by move, which is slower, but names the first move that is at fault."""
        position = cls()
        for number, name in enumerate(text, 1):
            if name not in COLUMN_NAMES:
                raise MalformedMoveError(f"move {number} is {name!r}, but columns are 1 to 7")
            position = position.play(COLUMN_NAMES.index(name))
        return position

    def __str__(self) -> str:
        return "".join(COLUMN_NAMES[column] for column in self.moves)

    def play(self, column: int) -> Self:
        number = self.ply + 1
        if not 0 <= column < COLUMNS:
            raise MalformedMoveError(f"move {number} is {column + 1}, but columns are 1 to 7")
        if self.is_over:
            raise IllegalMoveError(f"move {number} is too late: the game ended at move {self.ply}")
        disc = bitboard.landing_cell(self.occupied, column)
        if not disc:
            raise IllegalMoveError(f"move {number} is in column {column + 1}, which is full")
        return type(self)((*self.moves, column), self.waiter, self.occupied | disc)

    def after(self, plies: int) -> Self:
        """This game as it stood after its first `plies` moves."""
        return self.parse(str(self)[:plies])

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def waiter(self) -> int:
        """The discs of the side that has just moved."""
        return self.mover ^ self.occupied

    @property
    def side_to_move(self) -> Side:
        return Side(self.ply % 2)

    @property
    def winner(self) -> Side | None:
        return self.side_to_move.other if bitboard.fours(self.waiter) else None

    @property
    def is_over(self) -> bool:
        return self.ply == CELLS or bitboard.fours(self.waiter) != 0

    @property
    def legal_columns(self) -> list[int]:
        if self.is_over:
            return []
        return [column for column in range(COLUMNS) if self.height(column) < ROWS]

    def height(self, column: int) -> int:
        return (self.occupied & bitboard.column_cells(column)).bit_count()

    def disc_at(self, column: int, row: int) -> Side | None:
        """Whose disc lies there; row 0 is the bottom."""
        cell = bitboard.cell(column, row)
        if not self.occupied & cell:
            return None
        return self.side_to_move if self.mover & cell else self.side_to_move.other

    @property
    def winning_line(self) -> frozenset[tuple[int, int]]:
        """The (column, row) of every disc in a line of four; empty until someone has won."""
        line = 0
        for step in bitboard.DIRECTIONS:
            starts = bitboard.four_starts(self.waiter, step)
            line |= starts | starts << step | starts << 2 * step | starts << 3 * step
        return frozenset(
            (column, row)
            for column in range(COLUMNS)
            for row in range(ROWS)
            if line & bitboard.cell(column, row)
        )
