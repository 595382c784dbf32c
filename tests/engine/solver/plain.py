"""A search that knows only the rules, and positions that are worth searching."""

from engine import bitboard
from engine.bitboard import fours, landing_cell
from engine.compiled import kernel
from engine.position import Position


@kernel("int64(int64, int64, int64, int64, int64)")
def alpha_beta(mover, occupied, ply, alpha, beta):
    if fours(mover ^ occupied):
        return -((44 - ply) // 2)
    if ply == 42:
        return 0
    for column in range(7):
        cell = landing_cell(occupied, column)
        if cell and alpha < beta:
            alpha = max(
                alpha, -alpha_beta(mover ^ occupied, occupied | cell, ply + 1, -beta, -alpha)
            )
    return alpha


def plain_score(position):
    return alpha_beta(position.mover, position.occupied, position.ply, -99, 99)


def plain_column_scores(position):
    legal = position.legal_columns
    return [-plain_score(position.play(c)) if c in legal else None for c in range(7)]


def can_win_at_once(position):
    wins = bitboard.winning_cells(position.mover, position.occupied)
    return bool(wins & bitboard.playable_cells(position.occupied))


def careful_position(rng, plies):
    """A random game in which no move gave the other side a win at once."""
    position = Position()
    while position.ply < plies:
        after = (position.play(int(column)) for column in rng.permutation(position.legal_columns))
        position = next((each for each in after if not can_win_at_once(each)), Position())
    return position


def careful_positions(rng, count, plies):
    return [careful_position(rng, rng.choice(plies)) for _ in range(count)]
