import pytest

from agents.match import play_match
from agents.minimax import MiniMax
from agents.perfect import Perfect
from engine.batch import Batch
from engine.position import Position


def test_it_shares_its_choice_among_equally_good_moves_and_never_puts_off_a_win():
    assert Perfect().probabilities(
        Batch.from_text(["444444", "121212", "", "444444"])
    ).tolist() == [
        [0, 0, 0.5, 0, 0.5, 0, 0],
        [1, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 1, 0, 0, 0],
        [0, 0, 0.5, 0, 0.5, 0, 0],
    ]


@pytest.mark.parametrize("agent", [Perfect(), MiniMax(1), MiniMax(12)])
@pytest.mark.parametrize("moves", ["44553", "11111144553"])
def test_a_lost_position_still_gets_a_legal_move(rng, agent, moves):
    position = Position.parse(moves)
    assert agent.reply(position, rng) in position.legal_columns


def test_it_wins_every_game_that_it_starts(rng):
    match = play_match(Perfect(), MiniMax(6), 12, rng)
    assert match.a_won[match.a_first].all()
