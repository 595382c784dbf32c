"""Where a disc would land: on the board, among the stacks, and from the latest moves."""

from collections.abc import Iterator

import numpy as np

from agents.clones.features.view import COLUMN, Plane, View, count, total
from engine.batch import NO_MOVE
from engine.bitboard import CENTRE, COLUMNS, RIGHT

OFF_CENTRE = abs(COLUMN - CENTRE)
LEFT_NEIGHBOUR = abs(COLUMN[:, 0] - 1)
RIGHT_NEIGHBOUR = (COLUMNS - 1 - LEFT_NEIGHBOUR)[::-1]
"""An edge column has its one neighbour on both sides."""
RECENT_MOVES = 8
RECENCY = np.array([8, 5, 3, 2], np.int8)[:, None, None]
"""How much each of a side's latest moves counts."""


def placement(view: View) -> Iterator[Plane]:
    plies, row = view.batch.plies, view.row
    yield from (plies, plies % 2, total(view.legal, 0), row, (row + plies) % 2)
    yield from (COLUMN, OFF_CENTRE, OFF_CENTRE == 0, OFF_CENTRE == CENTRE)
    # Favourite openings follow no rule, so each gets a feature of its own.
    yield from (np.equal(COLUMN, column) & (plies == ply) for ply in (0, 1) for column in COLUMN)

    left, right = row[LEFT_NEIGHBOUR] - row, row[RIGHT_NEIGHBOUR] - row
    yield from (np.minimum(left, right), np.maximum(left, right))
    yield np.where(np.less(COLUMN, CENTRE), right, left) * (OFF_CENTRE > 0)
    yield from (row - row.max(axis=0), row - row.min(axis=0))


def recent_moves(view: View) -> Iterator[Plane]:
    batch = view.batch
    ply = batch.plies - np.arange(1, RECENT_MOVES + 1)[:, None]
    earlier = np.where(ply >= 0, batch.moves[np.arange(len(batch)), ply], np.int8(NO_MOVE))[:, None]
    distance = np.where(earlier == NO_MOVE, np.int8(COLUMNS), abs(COLUMN - earlier))
    yield from distance[:4]
    yield from distance[:2] == 0

    column, played = earlier[:2], earlier[:2] != NO_MOVE
    across, off_centre = distance[:2], abs(column - CENTRE)
    up = (view.row - count(view.last_discs[::-1] - 1) % RIGHT) * played
    yield from (*up, *np.maximum(across, abs(up)), *((across == 1) & (abs(up) <= 1)))
    yield from (across == abs(up)) & (across > 0) & (across < 4)
    yield from (*off_centre, *((off_centre - OFF_CENTRE) * played))
    yield from np.sign(COLUMN - column) * played
    yield from (COLUMN + column == COLUMNS - 1) & (OFF_CENTRE > 0)

    here = distance == 0
    idle = RECENT_MOVES - total(np.logical_or.accumulate(here), 0)
    yield from (idle, np.minimum(idle[LEFT_NEIGHBOUR], idle[RIGHT_NEIGHBOUR]))
    for side in (0, 1):
        yield total(here[side::2] * RECENCY, 0)
        yield total((distance[side::2] == 1) * RECENCY, 0)
