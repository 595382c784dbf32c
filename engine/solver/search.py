"""The search."""

from typing import Any

import numba
import numpy as np
from numba import int64
from numba.cpython.unsafe.numbers import trailing_zeros

from engine.bitboard import *
from engine.compiled import inlined, kernel
from engine.lanes import *
from engine.scores import win_score
from engine.solver.book import BOOK, BOOK_PLY, NOT_IN_BOOK, book_score
from engine.tactics import safe_cells

UNFINISHED = 99
TABLE_LAYOUT = np.dtype([("slots", np.int64, (1 << 23,))])
TABLE = numba.from_dtype(TABLE_LAYOUT)
EFFORT_LAYOUT = np.dtype([("nodes", np.int64), ("limit", np.int64), ("book_ply", np.int64)])
EFFORT = numba.from_dtype(EFFORT_LAYOUT)


def new_table() -> Any:
    return np.zeros(1, TABLE_LAYOUT)[0]


def new_effort(book: bool, limit: int = 1 << 62) -> Any:
    return np.array([(0, limit, BOOK_PLY if book else -1)], EFFORT_LAYOUT)[0]


@kernel(int64(TABLE, BOOK, EFFORT, int64, int64, int64, int64))
def bound(table, book, effort, mover, occupied, ply, target):
    effort.nodes += 1
    waiter = mover ^ occupied
    moves = safe_cells(winning_cells(waiter, occupied), occupied)
    if not moves:
        return -win_score(ply + 1)
    if ply >= CELLS - 2:
        return 0
    low, high = -win_score(ply + 3), win_score(ply + 2)
    key = board_key(mover, occupied)
    slot = (key * 0x1E3779B97F4A7C15 >> 40) & ((1 << 23) - 1)
    entry = table.slots[slot]
    if entry >> 12 == key + 1:
        low, high = (entry & 63) - 32, (entry >> 6 & 63) - 32
    if low >= target:
        return low
    if high < target:
        return high
    if ply == effort.book_ply:
        known = book_score(book, mover, occupied)
        if known != NOT_IN_BOOK:
            return known
    columns = lane_numbers()
    cells = landing_cell(spread(occupied), columns) & moves
    threats = bit_counts(winning_cells(mover | cells, occupied | cells))
    ranks = where(cells, (threats * 16 + columns * (6 - columns) + 1) * 8 + columns, 0)
    best = -99
    rank = largest(ranks)
    while rank and best < target:
        after = occupied | landing_cell(occupied, rank & 7)
        best = max(best, -bound(table, book, effort, waiter, after, ply + 1, 1 - target))
        if effort.nodes > effort.limit:
            return 0
        ranks = where(ranks ^ rank, ranks, 0)
        rank = largest(ranks)
    if best >= target:
        low = best
    else:
        high = best
    table.slots[slot] = (key + 1) << 12 | (high + 32) << 6 | (low + 32)
    return best


@kernel(int64(TABLE, BOOK, EFFORT, int64[::1]))
def solve(table, book, effort, question):
    mover, occupied, floor, ceiling = question[0], question[1], question[2], question[3]
    ply = largest(bit_counts(spread(occupied)))
    low, high = -win_score(ply + 1), win_score(ply)
    if fours(mover ^ occupied):
        low = high = -win_score(ply - 1)
    elif ply == CELLS:
        low = high = 0
    elif winning_cells(mover, occupied) & playable_cells(occupied):
        low = high
    while max(low, floor) < min(high, ceiling):
        a, b = max(low, floor), min(high, ceiling)
        target = (a + b) // 2
        if target <= 0 and -(-a // 2) < target:
            target = -(-a // 2)
        elif target >= 0 and b // 2 > target:
            target = b // 2
        target += 1
        found = bound(table, book, effort, mover, occupied, ply, target)
        if effort.nodes > effort.limit:
            return UNFINISHED
        if found >= target:
            low = found
        else:
            high = found
    return min(max(low, floor), ceiling)


@kernel(numba.void(TABLE, BOOK, EFFORT, int64[:, ::1], int64[::1]))
def solve_each(table, book, effort, questions, scores):
    for row in range(len(questions)):
        effort.nodes = 0
        scores[row] = solve(table, book, effort, questions[row])
