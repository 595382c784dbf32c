"""The paper's opponent: alpha-beta to a fixed depth.

A position is valued for the side to move. A win is worth `WIN` plus the plies of depth left after
it, so the quickest win and the slowest loss are preferred. Where the depth runs out, each line of
four that holds 1, 2 or 3 discs of one side only scores 1, 4 or 16 for that side.
"""

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.bitboard import (
    BOARD,
    CENTRE,
    COLUMNS,
    FALLING,
    RIGHT,
    RISING,
    UP,
    column_cells,
    four_starts,
    fours,
    landing_cell,
    playable_cells,
    winning_cells,
)
from engine.compiled import inlined, kernel
from engine.lanes import Lanes, any_lane, bit_counts, lane, lane_numbers, largest, spread, where
from engine.tactics import column_of, ranked, safe_cells, without

WIN = 10_000
INFINITY = 2 * WIN
FULL_COLUMN = -INFINITY
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)


@inlined
def line_points(discs: Lanes, others: Lanes, step: int) -> Lanes:
    """What `discs` score along one direction, with each line counted at its first cell."""
    unblocked = four_starts(BOARD ^ others, step)
    either, both = discs | (discs >> step), discs & (discs >> step)
    far_either, far_both = either >> 2 * step, both >> 2 * step
    one = unblocked & (either | far_either)
    two = unblocked & (both | far_both | (either & far_either))
    three = unblocked & ((both & far_either) | (either & far_both))
    return bit_counts(one) + 3 * bit_counts(two) + 12 * bit_counts(three)


@inlined
def points(discs: Lanes, others: Lanes) -> Lanes:
    return (
        line_points(discs, others, UP)
        + line_points(discs, others, RIGHT)
        + line_points(discs, others, RISING)
        + line_points(discs, others, FALLING)
    )


@inlined
def values_after(mover: int, occupied: int, cells: Lanes) -> Lanes:
    """The value of each move, looking no further."""
    mine, theirs = mover | cells, spread(mover ^ occupied)
    return where(cells, points(mine, theirs) - points(theirs, mine), FULL_COLUMN)


@kernel("int64(int64, int64, int64, int64, int64)")
def value(mover: int, occupied: int, depth: int, alpha: int, beta: int) -> int:
    """Exact if strictly between `alpha` and `beta`; otherwise a bound on the same side of them."""
    moves = playable_cells(occupied)
    if not moves:
        return 0
    if winning_cells(mover, occupied) & moves:
        return WIN + depth - 1
    waiter = mover ^ occupied
    if depth > 1:
        moves = safe_cells(winning_cells(waiter, occupied), occupied)
        if not moves:
            return -(WIN + depth - 2)
    cells = column_cells(lane_numbers()) & moves
    values = values_after(mover, occupied, cells)
    if depth == 1:
        return largest(values)
    ranks = ranked(values + WIN, cells)
    while any_lane(ranks) and alpha < beta:
        column = column_of(largest(ranks))
        after = occupied | lane(cells, column)
        alpha = max(alpha, -value(waiter, after, depth - 1, -beta, -alpha))
        ranks = without(ranks, column)
    return alpha


@inlined
def move_value(mover: int, occupied: int, column: int, depth: int, floor: int) -> int:
    """Exact if above `floor`."""
    cell = landing_cell(occupied, column)
    if not cell:
        return FULL_COLUMN
    if fours(mover | cell):
        return WIN + depth - 1
    if depth == 1:
        return largest(values_after(mover, occupied, spread(cell)))
    return -value(mover ^ occupied, occupied | cell, depth - 1, -INFINITY, -floor)


@kernel("void(int64[::1], int64[::1], int64, boolean, int64[:, ::1])")
def fill_values(
    movers: NDArray[np.int64],
    boards: NDArray[np.int64],
    depth: int,
    exact: bool,
    values: NDArray[np.int64],
) -> None:
    """Unless `exact`, only the best values of each row are; the others are merely lower."""
    for row in range(len(boards)):
        floor = -INFINITY
        for column in CENTRE_FIRST:
            found = move_value(movers[row], boards[row], column, depth, floor)
            values[row, column] = found
            if not exact:
                floor = max(floor, found - 1)


def column_values(batch: Batch, depth: int) -> NDArray[np.int64]:
    """Shape (n, 7): the value of each move to its maker, or `FULL_COLUMN`."""
    return _values(batch, depth, exact=True)


def best_columns(batch: Batch, depth: int) -> NDArray[np.int64]:
    """The leftmost of the best moves, but the centre on the empty board."""
    return np.where(batch.plies == 0, CENTRE, _values(batch, depth, exact=False).argmax(axis=1))


def _values(batch: Batch, depth: int, *, exact: bool) -> NDArray[np.int64]:
    _, distinct, copies = np.unique(batch.keys, return_index=True, return_inverse=True)
    values = np.empty((len(distinct), COLUMNS), np.int64)
    # Python sees Ctrl-C only between calls, so each is kept short.
    chunk = max(1, 2 ** (16 - depth))
    for start in range(0, len(distinct), chunk):
        rows = distinct[start : start + chunk]
        fill_values(batch.mover[rows], batch.occupied[rows], depth, exact, values[start:])
    return values[copies]
