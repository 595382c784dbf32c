import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.batch import Batch
from engine.position import Position
from engine.scores import moves_to_win, result
from engine.solver import SearchStoppedError, Solver, shared_solver
from engine.solver.book import BOOK_PLY, NOT_IN_BOOK, book_score, open_book
from tests.engine.solver.plain import careful_positions, plain_column_scores
from tests.games import random_position


def test_the_empty_board_is_a_win_in_the_centre_only():
    assert shared_solver().score(Position()) == 1
    assert shared_solver().column_scores(Position()) == [-2, -1, 0, 1, 0, -1, -2]


@pytest.mark.parametrize("book", [True, False])
@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("226744515337", 7),
        ("121212", 18),
        ("44553", -18),
        ("21113141657234567765432765432234567765432", 1),
    ],
)
def test_known_positions_get_their_scores(book, moves, score):
    assert Solver(book=book).score(Position.parse(moves)) == score


def test_a_finished_game_has_no_column_scores():
    assert shared_solver().column_scores(Position.parse("7171717")) == [None] * 7


def test_column_scores_and_best_columns_are_those_of_a_plain_search(rng):
    careless = [random_position(rng, 30) for _ in range(200)]
    positions = [p for p in careless if not p.is_over] + careful_positions(rng, 100, range(28, 42))
    expected = [plain_column_scores(position) for position in positions]
    solver = Solver(book=False)
    for within, worth in (21, int), (1, result):
        solver.forget()
        worths = [[-99 if score is None else worth(score) for score in row] for row in expected]
        best = [[each == max(row) for each in row] for row in worths]
        assert solver.best_columns(Batch.of(positions), within=within).tolist() == best
    assert [solver.column_scores(position) for position in positions] == expected


@pytest.mark.parametrize("count", [25, pytest.param(2_000, marks=pytest.mark.long)])
def test_the_book_agrees_with_our_own_search(rng, count):
    positions = careful_positions(rng, count, [BOOK_PLY])
    looked_up = {each: book_score(open_book(), each.mover, each.occupied) for each in positions}
    in_book = {position: score for position, score in looked_up.items() if score != NOT_IN_BOOK}
    assert len(in_book) > 0.8 * count
    assert list(Solver(book=False).scores(in_book)) == list(in_book.values())


def test_two_threads_on_one_position_find_what_the_book_leads_to(rng):
    sharing = Solver(book=False, threads=2)
    for position in careful_positions(rng, 6, [10, 11]):
        assert sharing.score(position) == shared_solver().score(position)


def test_callers_on_several_threads_may_share_a_solver(rng):
    positions = careful_positions(rng, 40, range(16, 22))
    with ThreadPoolExecutor(4) as callers:
        scores = list(callers.map(Solver().score, positions))
    assert scores == list(Solver(threads=1).scores(positions))


def test_a_stopped_search_ends_its_threads_and_leaves_the_solver_sound():
    solver, stop, before = Solver(book=False), threading.Event(), set(threading.enumerate())
    scores = solver.scores([Position.parse("226744515337"), Position()], stop)
    assert next(scores) == 7
    searching = set(threading.enumerate()) - before
    stop.set()
    with pytest.raises(SearchStoppedError):
        next(scores)
    for thread in searching:
        thread.join(timeout=5)
    assert searching
    assert not any(thread.is_alive() for thread in searching)
    later = Position.parse("4444433335555212")
    assert solver.score(later) == shared_solver().score(later)


def test_a_score_tells_how_many_discs_the_winner_still_needs():
    assert moves_to_win(1, ply=0) == 21
    assert moves_to_win(18, ply=6) == 1
    assert moves_to_win(-18, ply=5) == 1
