"""What both searches know before they look ahead. For kernels only."""

from engine.bitboard import UP, playable_cells
from engine.compiled import inlined


@inlined
def safe_cells(threats: int, occupied: int) -> int:
    """The moves that do not lose at once to `threats`, the other side's winning cells."""
    moves = playable_cells(occupied)
    urgent = moves & threats
    if urgent:
        moves = 0 if urgent & (urgent - 1) else urgent
    return moves & ~(threats >> UP)
