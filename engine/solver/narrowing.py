"""From bounds to scores: ask the search about one target after another until they meet.

A question is four integers: the mover's discs, all discs, and the floor and the ceiling at which
its answer is cut off.
"""

from typing import Any

import numpy as np
from numba import int64, void
from numpy.typing import NDArray

from engine.bitboard import fours, playable_cells, winning_cells
from engine.compiled import inlined, kernel
from engine.lanes import bit_counts, lane, spread
from engine.scores import win_score
from engine.solver.book import BOOK
from engine.solver.effort import EFFORT, is_spent
from engine.solver.search import bound
from engine.solver.table import TABLE
from engine.tactics import safe_cells

UNFINISHED = 99
QUICK_WIN_PLIES = 14


@inlined
def next_target(low: int, high: int, ply: int) -> int:
    """Quick wins and losses are cheap to rule out; any other score is most likely near a draw."""
    quick = max(win_score(ply + QUICK_WIN_PLIES), 1)
    if low < quick <= high:
        return quick
    if low <= -quick < high:
        return 1 - quick
    return min(max(1, low + 1), high)


@kernel(int64(TABLE, BOOK, EFFORT, int64[::1]))
def answer(table: Any, book: Any, effort: Any, question: NDArray[np.int64]) -> int:
    """The score, or `UNFINISHED` if the effort was spent first. The game may be over."""
    mover, occupied, floor, ceiling = question[0], question[1], question[2], question[3]
    ply = lane(bit_counts(spread(occupied)), 0)
    moves = safe_cells(winning_cells(mover ^ occupied, occupied), occupied)
    low, high = -win_score(ply + 1), win_score(ply)
    if fours(mover ^ occupied):
        low = high = -win_score(ply - 1)
    elif winning_cells(mover, occupied) & playable_cells(occupied):
        low = high
    elif not moves:
        high = low
    while max(low, floor) < min(high, ceiling):
        target = next_target(max(low, floor), min(high, ceiling), ply)
        found = bound(table, book, effort, mover, occupied, moves, ply, target)
        if is_spent(effort):
            return UNFINISHED
        low, high = (found, high) if found >= target else (low, found)
    score: int = min(max(low, floor), ceiling)
    return score


@kernel(void(TABLE, BOOK, EFFORT, int64[:, ::1], int64[::1]))
def answer_each(
    table: Any, book: Any, effort: Any, questions: NDArray[np.int64], scores: NDArray[np.int64]
) -> None:
    """Each question gets the whole of the effort."""
    for row in range(len(questions)):
        effort.nodes = 0
        scores[row] = answer(table, book, effort, questions[row])
