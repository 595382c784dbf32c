"""Which move to try first. This changes how long a search takes, never what it finds."""

from typing import Any

from engine.bitboard import COLUMNS, EVEN_ROWS, ODD_ROWS, UP, playable_cells
from engine.compiled import inlined
from engine.lanes import Lanes, bit_counts, lane_numbers, spread, where
from engine.solver.table import CLAIM_PLY, unclaimed
from engine.tactics import ranked

CENTRALITY = 8
LASTING_THREAT = 90
THREAT_ON_OWN_ROWS = 30
LOW_THREAT = 30
REPLY_DENIED = 22


@inlined
def merits(threats: Lanes, their_threats: int, boards: Lanes, replies: Lanes, ply: int) -> Lanes:
    """How promising each move at `ply` is, from 0 up, given what stands on the board after it."""
    columns = lane_numbers()
    playable = playable_cells(boards)
    # A playable threat is blocked at once, and one just above the other side's comes too late.
    lasting = threats ^ (threats & (playable | their_threats << UP))
    # When the board fills up, the first player gets the odd rows and the second the even ones.
    own_rows = EVEN_ROWS if ply & 1 else ODD_ROWS
    merit: Lanes = (
        CENTRALITY * columns * (COLUMNS - 1 - columns)
        + LASTING_THREAT * bit_counts(lasting)
        + THREAT_ON_OWN_ROWS * bit_counts(lasting & own_rows)
        + LOW_THREAT * bit_counts(threats & playable << UP)
        + REPLY_DENIED * (COLUMNS - bit_counts(replies))
    )
    return merit


@inlined
def unclaimed_first(table: Any, ranks: Lanes, slots: Lanes, keys: Lanes, ply: int) -> Lanes:
    """Put off the moves that another thread is searching: so two threads share one position."""
    if ply <= CLAIM_PLY:
        ranks = where(unclaimed(table, slots, keys), ranks, ranked(spread(0), ranks))
    return ranks
