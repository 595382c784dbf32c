"""Each rule that spares the solver some searching, against a plain search."""

from collections import Counter

import numpy as np
import pytest
from numba import int64

from engine import bitboard
from engine.bitboard import landing_cell, winning_cells
from engine.compiled import kernel
from engine.lanes import lane, spread
from engine.position import Position
from engine.scores import MAX_SCORE, result, win_score
from engine.solver.book import open_book
from engine.solver.effort import new_effort
from engine.solver.search import bound
from engine.solver.table import MIRROR_PLY, TABLE, UNKNOWN, keys_of, look_up, new_table, store
from engine.solver.zugzwang import NO_PROMISE, promised_scores
from engine.tactics import safe_cells
from tests.engine.solver.plain import (
    can_win_at_once,
    careful_position,
    careful_positions,
    plain_score,
)
from tests.games import random_position


@kernel("int64(int64, int64)")
def safe_moves(mover, occupied):
    return safe_cells(winning_cells(mover ^ occupied, occupied), occupied)


@kernel("int64(int64, int64, int64)")
def promise(discs, occupied, ply):
    threats = spread(winning_cells(discs, occupied))
    return lane(promised_scores(spread(discs), spread(occupied), threats, ply), 0)


@kernel("int64(int64, int64, int64)")
def key_of(mover, occupied, ply):
    return lane(keys_of(spread(mover), spread(occupied), ply), 0)


@kernel((TABLE, int64, int64))
def stored_bounds(table, stored_key, asked_key):
    store(table, 5, stored_key, -3, 18)
    floors, ceilings = look_up(table, spread(5), spread(asked_key))
    return lane(floors, 0), lane(ceilings, 0)


def ask(table, position, target, effort=None):
    mover, occupied = position.mover, position.occupied
    effort = new_effort(uses_book=False) if effort is None else effort
    moves = safe_moves(mover, occupied)
    return bound(table, open_book(), effort, mover, occupied, moves, position.ply, target)


def searchable(positions):
    return [each for each in positions if safe_moves(each.mover, each.occupied)]


def test_the_safe_moves_are_those_that_leave_no_win_at_once(rng):
    positions = [random_position(rng, rng.integers(42)) for _ in range(500)]
    for position in positions:
        if not position.is_over and not can_win_at_once(position):
            safe = [c for c in position.legal_columns if not can_win_at_once(position.play(c))]
            cells = sum(landing_cell(position.occupied, column) for column in safe)
            assert safe_moves(position.mover, position.occupied) == cells


def test_a_fork_is_scored_without_descending(rng):
    forks = 0
    for position in searchable(careful_positions(rng, 300, range(28, 38))):
        if plain_score(position) == win_score(position.ply + 2):
            effort = new_effort(uses_book=False)
            assert ask(new_table(), position, 0, effort) == win_score(position.ply + 2)
            assert effort["nodes"] == 1
            forks += 1
    assert forks > 5


@pytest.mark.parametrize("count", [1_500, pytest.param(20_000, marks=pytest.mark.long)])
def test_answering_every_move_gets_at_least_what_it_promises(rng, count):
    met_exactly = Counter()
    for position in careful_positions(rng, count, range(26, 42)):
        promised = promise(position.waiter, position.occupied, position.ply)
        if promised != NO_PROMISE:
            score = -plain_score(position)
            assert promised <= score, position
            met_exactly[position.side_to_move.other.name, result(promised)] += promised == score
    assert min(met_exactly[kind] for kind in [("FIRST", 1), ("SECOND", 1), ("SECOND", 0)]) > 5


def test_every_target_gets_a_true_bound_whatever_the_table_already_holds(rng):
    """This covers the cut-offs for targets that are too near or too far to be in doubt."""
    table = new_table()
    for position in searchable(careful_positions(rng, 150, range(27, 42))):
        score = plain_score(position)
        for target in rng.permutation(np.arange(-MAX_SCORE, MAX_SCORE + 1)):
            answer = ask(table, position, target)
            assert target <= answer <= score or score <= answer < target, position


def test_a_search_that_was_cut_short_leaves_nothing_false_in_the_table(rng):
    table, cut_short = new_table(), 0
    for position in searchable(careful_positions(rng, 60, [26, 27])):
        score = plain_score(position)
        for limit in range(1, 40, 3):
            for target in score, score + 1:
                effort = new_effort(uses_book=False, limit=limit)
                ask(table, position, target, effort)
                cut_short += effort["nodes"] > limit
        assert ask(table, position, score) == ask(table, position, score + 1) == score
    assert cut_short > 50


def test_only_a_board_and_its_mirror_image_share_a_key(rng):
    boards_by_key = {}
    for _ in range(500):
        position = careful_position(rng, rng.integers(MIRROR_PLY + 1))
        mirror = Position.parse(str(position).translate(str.maketrans("1234567", "7654321")))
        assert bitboard.mirrored(position.occupied) == mirror.occupied
        (key,) = {key_of(each.mover, each.occupied, each.ply) for each in (position, mirror)}
        boards = {(each.mover, each.occupied) for each in (position, mirror)}
        assert boards_by_key.setdefault(key, boards) == boards


def test_an_entry_gives_its_bounds_to_its_own_key_only():
    table, key = new_table(), (1 << 49) - 1
    assert stored_bounds(table, key, key) == (-3, 18)
    for bit in range(49):
        assert stored_bounds(table, key, key ^ 1 << bit) == (-UNKNOWN, UNKNOWN)
