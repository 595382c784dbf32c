"""The search, which only ever asks whether a position's score reaches a target.

Each node judges all seven of its moves at once, a lane each, and descends only into those that
nothing else has settled.
"""

from typing import Any

from numba import int64

from engine.bitboard import column_cells, winning_cells
from engine.compiled import kernel
from engine.lanes import any_lane, at_least, lane, lane_numbers, largest, maximum, spread, where
from engine.scores import win_score
from engine.solver.book import BOOK, BOOK_PLY, NOT_IN_BOOK, book_score
from engine.solver.effort import EFFORT, is_spent
from engine.solver.ordering import merits, unclaimed_first
from engine.solver.table import TABLE, UNKNOWN, claim, keys_of, look_up, slots_of, store
from engine.solver.zugzwang import promised_scores
from engine.tactics import column_of, ranked, safe_replies, without


@kernel(int64(TABLE, BOOK, EFFORT, int64, int64, int64, int64, int64))
def bound(
    table: Any, book: Any, effort: Any, mover: int, occupied: int, moves: int, ply: int, target: int
) -> int:
    """An answer of `target` or more is a floor for the true score; a lower one is a ceiling.

    The mover cannot make four at once, and `moves` are its safe cells, of which it has some.
    Once the effort is spent, the answer means nothing, and nothing more is stored.
    """
    effort.nodes += 1
    if ply == BOOK_PLY and effort.uses_book:
        score = book_score(book, mover, occupied)
        if score != NOT_IN_BOOK:
            return score

    waiter = mover ^ occupied
    cells = column_cells(lane_numbers()) & moves
    discs, boards = mover | cells, occupied | cells
    threats = winning_cells(discs, boards)
    replies = safe_replies(threats, boards)
    if any_lane(where(replies, 0, cells)):
        return win_score(ply + 2)
    # Every move now has a safe reply, so the next three plies win nothing for either side.
    lowest, highest = -win_score(ply + 3), max(win_score(ply + 4), 0)
    if not lowest < target <= highest:
        return lowest if lowest >= target else highest

    # The table holds the scores of the side that replies, so its ceilings are the mover's floors.
    keys = keys_of(spread(waiter), boards, ply + 1)
    slots = where(cells, slots_of(keys, ply + 1, effort.thread), 0)
    floors, ceilings = look_up(table, slots, keys)
    promised = promised_scores(discs, boards, threats, ply + 1)
    sure = where(cells, maximum(promised, 0 - ceilings), -UNKNOWN)
    if any_lane(at_least(sure, target)):
        return largest(sure)

    hoped = where(cells, 0 - floors, -UNKNOWN)
    worth_trying = at_least(hoped, target)
    best = largest(where(worth_trying, -UNKNOWN, hoped))
    merit = merits(threats, winning_cells(waiter, occupied), boards, replies, ply)
    ranks = ranked(merit, worth_trying)
    rank = largest(ranks)
    while rank:
        column = column_of(rank)
        key, slot = lane(keys, column), lane(slots, column)
        board, safe = lane(boards, column), lane(replies, column)
        claim(table, slot, key, ply + 1)
        reply = bound(table, book, effort, waiter, board, safe, ply + 1, 1 - target)
        claim(table, slot, 0, ply + 1)
        if is_spent(effort):
            break
        if -reply >= target:
            store(table, slot, key, lane(floors, column), reply)
            return -reply
        store(table, slot, key, reply, lane(ceilings, column))
        best = max(best, -reply)
        ranks = without(ranks, column)
        rank = largest(unclaimed_first(table, ranks, slots, keys, ply + 1))
    return best
