"""Wins, blocks and threats: on the board now, after the move, and after the reply to it."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from agents.clones.features.view import CELLS_BY_COLUMN, Plane, View, count, total
from engine.bitboard import EVEN_ROWS, ODD_ROWS, playable_cells, winning_cells


def threats(view: View) -> Iterator[Plane]:
    """Each is given for both sides: a threat that the other side would make is one stopped."""
    standing, waiting = view.threats, view.threats & ~view.playable
    # When the board fills up, the first player gets the odd rows and the second the even ones.
    first = (view.batch.plies + np.arange(2)[:, None, None]) % 2 == 0
    own_rows = np.where(first, ODD_ROWS, EVEN_ROWS)
    for cells in (view.landing, view.above, view.above << 1):
        yield from standing & cells != 0
    for cells in (waiting & own_rows, waiting & ~own_rows):
        yield from (*count(cells), *(cells & CELLS_BY_COLUMN != 0))
    yield from count(standing & view.playable)
    yield from (view.safe, total(view.safe, 0))

    occupied = view.occupied | view.landing
    playable = playable_cells(occupied)
    after = winning_cells(view.discs | view.landing, occupied)
    made = after & ~standing
    lasting = count(made & own_rows & ~playable)
    forks = _unstoppable(after, playable) & view.legal
    yield from (*count(made), *view.against_best(count(made)), *count(after & playable))
    yield from (*lasting, *view.against_best(lasting))
    yield from (*forks, *forks.max(axis=1))
    yield from count(winning_cells(view.discs | view.above, occupied | view.above) & ~standing)
    yield made[0] & (standing[1] << 1) != 0
    yield from _replies(view, occupied, after[0])


def _replies(view: View, occupied: NDArray[np.int64], ours: NDArray[np.int64]) -> Iterator[Plane]:
    """The second ply, and the last that a clone looks at."""
    replies = playable_cells(occupied) & CELLS_BY_COLUMN[:, None]
    occupied = occupied | replies
    playable = playable_cells(occupied)
    theirs = winning_cells(view.discs[1] | replies, occupied)
    sound = (replies != 0) & (ours & playable == 0)
    allows_fork = (_unstoppable(theirs, playable) & sound).any(axis=0)
    new_threats = (count(theirs & ~view.threats[1]) * sound).max(axis=0)
    outlook = np.stack([total(sound, 0), new_threats, ~allows_fork])
    yield from (*outlook, *view.against_best(outlook))
    yield total((theirs & playable != 0) & sound, 0)


def _unstoppable(cells: NDArray[np.int64], playable: NDArray[np.int64]) -> Plane:
    """Two threats that are playable at once, or one with another right above it."""
    now = cells & playable
    return np.asarray((count(now) > 1) | (now & (cells >> 1) != 0))
