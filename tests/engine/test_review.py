import threading

import pytest

from engine.position import Position
from engine.review import review_game
from engine.solver import SearchStoppedError


def numbers(review, fault):
    return [move.ply + 1 for move in review.moves if getattr(move, fault)]


def test_every_move_gets_the_scores_of_the_board_it_was_made_on():
    review = review_game(Position.parse("4444441"))
    assert [move.column for move in review.moves] == [3, 3, 3, 3, 3, 3, 0]
    assert review.moves[0].scores == (-2, -1, 0, 1, 0, -1, -2)
    last = review.moves[-1]
    assert last.scores == (-1, 0, 1, None, 1, 0, -1)
    assert (last.score, last.best_score, last.best_columns) == (-1, 1, [2, 4])


def test_missed_wins_and_blocks_are_found_and_the_last_change_is_the_turning_point():
    review = review_game(Position.parse("44444456233333565556626212"))
    assert numbers(review, "missed_block") == [23]
    assert numbers(review, "missed_win") == [24]
    assert numbers(review, "changed_result") == [23, 24]
    assert review.turning_point == review.moves[23]


@pytest.mark.parametrize("moves", ["1212121", "445531"])
def test_winning_instead_or_facing_two_threats_is_no_missed_block(moves):
    assert not review_game(Position.parse(moves)).moves[-1].missed_block


@pytest.mark.parametrize("moves", ["", "44444"])
def test_a_game_without_a_mistake_has_no_turning_point(moves):
    assert review_game(Position.parse(moves)).turning_point is None


def test_a_review_reports_its_progress_and_stops_when_asked():
    stop, seen = threading.Event(), []

    def progress(task, done, total):
        seen.append((done, total))
        if done == 2:
            stop.set()

    with pytest.raises(SearchStoppedError):
        review_game(Position.parse("44444"), stop=stop, progress=progress)
    assert seen == [(1, 5), (2, 5)]
