"""The move-preference table of an agent, from games that it has just played."""

import numpy as np
from numpy.typing import NDArray

from agents.behaviour.preferences import Counts, count_table
from engine.batch import NO_MOVE, Batch


def own_table(
    finished: Batch, seat: int | NDArray[np.int64] | None = None, opening_plies: int = 0
) -> Counts:
    """`seat` is the agent's, in all games or in each; None if it held both."""
    moves = finished.moves
    game, ply = np.nonzero(moves != NO_MOVE)
    own = ply >= opening_plies
    if seat is not None:
        own &= ply % 2 == np.broadcast_to(seat, len(finished))[game]
    previous = np.where(ply > 0, moves[game, ply - 1], NO_MOVE)
    return count_table(previous[own], moves[game, ply][own])
