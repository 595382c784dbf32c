from datetime import datetime, timedelta

import numpy as np
import pytest

from agents.behaviour import published
from agents.behaviour.preferences import count_table, expected_table, table_distance
from agents.behaviour.rate import Rate
from agents.behaviour.tactics import Tactics
from agents.behaviour.tally import QUARTER_HOUR_MS
from agents.behaviour.timeline import Timeline
from agents.move_log import MoveLog
from engine.batch import Batch
from engine.position import Position
from tests.games import make_game, random_position


def table_of(*games):
    log = MoveLog.of([make_game(moves) for moves in games])
    return count_table(log.previous_column, log.column)


def test_a_table_has_a_row_for_each_previous_move_and_one_for_the_start():
    expected = np.zeros((8, 7), int)
    expected[0, 3], expected[4, 3], expected[4, 6], expected[7, 0] = 2, 1, 1, 1
    assert (table_of("44", "471") == expected).all()


def test_certain_probabilities_are_expected_to_give_the_counts():
    log = MoveLog.of([make_game("4453")])
    assert (expected_table(log.previous_column, np.eye(7)[log.column]) == table_of("4453")).all()


def test_the_papers_clones_are_at_their_known_distances():
    first = table_distance(published.HUMAN_TABLE, published.FIRST_MODEL_TABLE)
    second = table_distance(published.MINIMAX_TABLE, published.SECOND_MODEL_TABLE)
    assert (first, second) == pytest.approx((0.378, 0.146), abs=0.0005)


def test_distance_counts_only_previous_moves_that_both_tables_have_met():
    assert table_distance(table_of("44"), table_of("4")) == 0
    assert table_distance(table_of("44"), table_of("45")) == 0.5
    assert table_distance(table_of("44"), table_of()) is None


def test_tactics_agree_with_trying_every_column(rng):
    positions = [random_position(rng, rng.integers(5, 40)) for _ in range(400)]
    positions = [position for position in positions if not position.is_over]
    batch = Batch.of(positions)
    tactics = Tactics.of(batch.mover, batch.occupied)

    def winning(position):
        return [each for each in position.legal_columns if position.play(each).winner is not None]

    for position, wins, blocks in zip(
        positions, tactics.wins.columns, tactics.blocks.columns, strict=True
    ):
        threats = winning(Position(position.moves, position.waiter, position.occupied))
        must_block = len(threats) == 1 and not wins.any()
        assert np.flatnonzero(wins).tolist() == winning(position)
        assert np.flatnonzero(blocks).tolist() == (threats if must_block else [])
    assert tactics.wins.offered.any()
    assert tactics.blocks.offered.any()


def test_chances_are_rated_from_moves_or_from_probabilities():
    batch = Batch.from_text(["121212", "121212", "4"])
    wins = Tactics.of(batch.mover, batch.occupied).wins
    assert wins.rate(np.array([0, 5, 0])) == Rate(1, 2)


def quarter(moment):
    return int(moment.timestamp() * 1000) // QUARTER_HOUR_MS


def test_a_timeline_takes_the_finest_step_that_fits_and_keeps_quiet_steps():
    morning = datetime.now().replace(hour=9, minute=20)
    timeline = Timeline.of({quarter(morning): 2, quarter(morning + timedelta(hours=3)): 5}, 5)
    assert (timeline.step, timeline.games) == (timedelta(hours=1), [2, 0, 0, 5])
    assert timeline.first == morning.replace(minute=0, second=0, microsecond=0)


def test_a_game_from_a_clock_stuck_in_1970_does_not_squeeze_the_timeline():
    now = quarter(datetime.now())
    assert Timeline.of({0: 1, now - 1: 4, now: 3}, 20).games == [4, 3]
