"""Move-preference tables: which column is played after which.

A table has a row for each previous move (0 is the start of the game, then columns 1 to 7) and a
column for each move played. Screens show it transposed, as the paper does.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.batch import NO_MOVE
from engine.bitboard import COLUMNS

SHAPE = (COLUMNS + 1, COLUMNS)

Counts = NDArray[np.int64]
Shares = NDArray[np.float64]
Table = Counts | Shares
Columns = NDArray[np.integer[Any]]


def count_table(previous_column: Columns, column: Columns) -> Counts:
    """From columns that count from 0, with `NO_MOVE` before the first move of a game."""
    cells = (previous_column.astype(np.int64) - NO_MOVE) * COLUMNS + column
    return np.bincount(cells, minlength=SHAPE[0] * SHAPE[1]).reshape(SHAPE)


def expected_table(previous_column: Columns, probabilities: NDArray[np.float64]) -> Shares:
    """The counts that an agent would make on average, if it sampled from `probabilities`."""
    table = np.zeros(SHAPE)
    np.add.at(table, previous_column - NO_MOVE, probabilities)
    return table


def shares(table: Table) -> Shares:
    """Each row scaled to sum to 1. A previous move that never came up keeps a row of zeros."""
    totals = table.sum(axis=1, keepdims=True)
    scaled: Shares = table / np.where(totals > 0, totals, 1)
    return scaled


def leading_cells(table: Table) -> NDArray[np.bool_]:
    """The favourite answer to each previous move, or all that tie for it."""
    leading: NDArray[np.bool_] = (table == table.max(axis=1, keepdims=True)) & (table > 0)
    return leading


def table_distance(one: Table, other: Table) -> float | None:
    """Total variation, averaged over the previous moves: 0 is alike, 1 is nothing in common.

    Only previous moves that both tables have met count; None if there is no such move.
    """
    met = one.any(axis=1) & other.any(axis=1)
    if not met.any():
        return None
    return float(np.abs(shares(one) - shares(other))[met].sum(axis=1).mean() / 2)


def same_column_answers(counts: Counts) -> int:
    return int(np.trace(counts[1:]))
