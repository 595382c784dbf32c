"""What the side that has just moved is sure of, if from now on it only answers.

The plan extends Allis's claimeven and baseinverse. Each column is cut off at the answerer's lowest
threat, since whoever plays just under that loses. The empty cells lower down are paired, from the
top. The answerer takes the upper cell of a pair once the other side has taken the lower; a cell
left over at the foot of a column it answers with another such cell.

    .   a   a      T  the answerer's threat
    T   x   x      a  cells that the answerer gets
    x   a   a      x  cells that the other side gets
    a   x   x      s  spare cells, which either side may get
    x   a   s      o  discs
    s   x   o

The plan needs an even number of spare cells. If the other side has no four even with every x and s,
it cannot win; and if there is a threat, it must in the end play under it, and loses.
"""

from engine.bitboard import (
    ABOVE_BOARD,
    BOARD,
    BOTTOM_ROW,
    ODD_ROWS,
    ROWS,
    fours,
    playable_cells,
)
from engine.compiled import inlined
from engine.lanes import Lanes, bit_counts, where
from engine.scores import MAX_SCORE, win_score

NO_PROMISE = -MAX_SCORE


@inlined
def column_ends(threats: Lanes) -> Lanes:
    """The lowest threat of each column, or else the cell above the board."""
    ends = threats | ABOVE_BOARD
    lowest: Lanes = ends ^ (ends & (ends - BOTTOM_ROW))
    return lowest


@inlined
def whole_columns(cells: Lanes) -> Lanes:
    """All the cells of each column that holds any of `cells`."""
    marks = ((cells | ABOVE_BOARD) - BOTTOM_ROW) & ABOVE_BOARD
    return marks - (marks >> ROWS)


@inlined
def promised_scores(discs: Lanes, boards: Lanes, threats: Lanes, ply: int) -> Lanes:
    """Floors for the scores of `discs`, which have just brought the boards to `ply` discs."""
    playable = playable_cells(boards)
    threats = threats ^ (threats & playable)
    # Each column that ends on an odd row changes the parity of the spares, so one may be let go.
    odd_ends = column_ends(threats) & ODD_ROWS
    let_go = where((bit_counts(odd_ends) + ply) & 1, odd_ends & (0 - odd_ends), 0)
    ends = column_ends(threats ^ let_go)
    odd_ends = ends & ODD_ROWS

    open_cells = (ends - BOTTOM_ROW) & (BOARD ^ boards)
    theirs = open_cells & (playable | (ODD_ROWS ^ whole_columns(odd_ends)))
    fails = fours((discs ^ boards) | theirs) | ((bit_counts(odd_ends) + ply) & 1)

    ending_threats = bit_counts(ends & BOARD)
    last_safe_ply = ply + bit_counts(open_cells) - ending_threats
    own_four = where(fours(discs | (open_cells ^ theirs)), 1, 0)
    scores = where(ending_threats, win_score(last_safe_ply + 1), own_four)
    return where(fails, NO_PROMISE, scores)
