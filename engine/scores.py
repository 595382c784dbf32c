"""Exact scores, on Pascal Pons' scale.

A score is for the side to move, with perfect play by both. A draw is 0. A win with the winner's
last disc is 1, with the one before it 2, and so on. A loss is the winner's score, negated.
"""

from engine.bitboard import CELLS, Cells

MAX_SCORE = CELLS // 2


def win_score(ply: Cells) -> Cells:
    """The score of making four with `ply` discs already on the board."""
    return (CELLS + 1 - ply) >> 1


def moves_to_win(score: int, ply: int) -> int:
    """How many more discs the winner drops, given a score other than 0 at `ply` discs."""
    winners_turn = ply if score > 0 else ply + 1
    return win_score(winners_turn) - abs(score) + 1


def result(score: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    return (score > 0) - (score < 0)
