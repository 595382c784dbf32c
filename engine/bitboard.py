"""The rules as bit tricks, each written once.

A set of cells is one integer. A column takes seven bits; its top bit stays empty, so that no line
runs on from one column into the next:

     6 13 20 27 34 41 48    always empty
     5 12 19 26 33 40 47
     4 11 18 25 32 39 46
     3 10 17 24 31 38 45
     2  9 16 23 30 37 44
     1  8 15 22 29 36 43
     0  7 14 21 28 35 42

These functions use operators only, so the same code runs on Python integers, on NumPy `int64`
arrays and, once `engine.compiled` has registered it, inside numba kernels. Columns count from 0.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Cells = TypeVar("Cells", int, NDArray[np.int64])

COLUMNS = 7
ROWS = 6
CELLS = COLUMNS * ROWS
CENTRE = COLUMNS // 2

# The distance in bits from a cell to the next one along a line.
UP = 1
RIGHT = ROWS + 1
RISING = RIGHT + UP
FALLING = RIGHT - UP
DIRECTIONS = (UP, RIGHT, RISING, FALLING)

FIRST_COLUMN = (1 << ROWS) - 1
BOTTOM_ROW = sum(1 << column * RIGHT for column in range(COLUMNS))
BOARD = BOTTOM_ROW * FIRST_COLUMN
ABOVE_BOARD = BOTTOM_ROW << ROWS
# Rows are odd or even as players count them, from 1 at the bottom.
ODD_ROWS = BOTTOM_ROW * 0b010101
EVEN_ROWS = BOTTOM_ROW * 0b101010


def cell(column: int, row: int) -> int:
    return 1 << (column * RIGHT + row)


def column_cells(column: Cells) -> Cells:
    return FIRST_COLUMN << (column * RIGHT)


def playable_cells(occupied: Cells) -> Cells:
    """The lowest empty cell of each column that has one."""
    return (occupied + BOTTOM_ROW) & BOARD


def landing_cell(occupied: Cells, column: Cells) -> Cells:
    """Where a disc dropped in `column` comes to rest; no cell if the column is full."""
    return playable_cells(occupied) & column_cells(column)


def board_key(mover: Cells, occupied: Cells) -> Cells:
    """One number for each board: the carry of the sum marks the height of every column."""
    return mover + occupied


def mirrored(cells: Cells) -> Cells:
    """Left and right swapped."""
    result = cells & (FIRST_COLUMN << CENTRE * RIGHT)
    for column in range(CENTRE):
        left, distance = FIRST_COLUMN << column * RIGHT, 2 * (CENTRE - column) * RIGHT
        result = result | (cells & left) << distance | (cells >> distance) & left
    return result


def four_starts(discs: Cells, step: int) -> Cells:
    """The first cell of each four in a row along one direction."""
    pairs = discs & (discs >> step)
    return pairs & (pairs >> 2 * step)


def fours(discs: Cells) -> Cells:
    """The first cell of each four in a row: not zero exactly when `discs` have won."""
    return (
        four_starts(discs, UP)
        | four_starts(discs, RIGHT)
        | four_starts(discs, RISING)
        | four_starts(discs, FALLING)
    )


def completing_cells(discs: Cells, step: int) -> Cells:
    """The cells, empty or not, that make four with three of `discs` along one direction."""
    before, after = discs << step, discs >> step
    two_before = before & (discs << 2 * step)
    two_after = after & (discs >> 2 * step)
    return (two_before & (after | (discs << 3 * step))) | (
        two_after & (before | (discs >> 3 * step))
    )


def winning_cells(discs: Cells, occupied: Cells) -> Cells:
    """The empty cells, playable now or later, in which one more disc makes four."""
    on_top = (discs << 1) & (discs << 2) & (discs << 3)
    sideways = (
        completing_cells(discs, RIGHT)
        | completing_cells(discs, RISING)
        | completing_cells(discs, FALLING)
    )
    return (on_top | sideways) & (BOARD ^ occupied)


def wins_and_block(mover: Cells, occupied: Cells) -> tuple[Cells, Cells]:
    """The playable cells that make four, and the one that stops the other side from making four.

    There is no block for a mover who can win, nor against two threats, where none is of use.
    """
    playable = playable_cells(occupied)
    wins = winning_cells(mover, occupied) & playable
    threats = winning_cells(mover ^ occupied, occupied) & playable
    return wins, threats * ((wins | threats & (threats - 1)) == 0)
