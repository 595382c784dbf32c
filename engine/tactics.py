"""What both searches do at a node: find the safe moves, and take them best first."""

from engine.bitboard import BOARD, UP, playable_cells
from engine.compiled import inlined
from engine.lanes import WIDTH, Lanes, lane, lane_numbers, spread, where


@inlined
def safe_replies(threats: Lanes, boards: Lanes) -> Lanes:
    """The moves that do not lose at once to `threats`, the other side's winning cells."""
    playable = playable_cells(boards)
    urgent = playable & threats
    moves = where(urgent, where(urgent & (urgent - 1), 0, urgent), playable)
    return moves & (BOARD ^ (threats >> UP))


@inlined
def safe_cells(threats: int, occupied: int) -> int:
    """`safe_replies` on one board."""
    return lane(safe_replies(spread(threats), spread(occupied)), 0)


@inlined
def ranked(merits: Lanes, wanted: Lanes) -> Lanes:
    """Each merit, from 0 up, with its column in the low bits; 0 where `wanted` is."""
    return where(wanted, (merits + 1) * WIDTH + lane_numbers(), 0)


@inlined
def column_of(rank: int) -> int:
    return rank & (WIDTH - 1)


@inlined
def without(ranks: Lanes, column: int) -> Lanes:
    return where(lane_numbers() ^ column, ranks, 0)
