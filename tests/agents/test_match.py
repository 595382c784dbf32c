import numpy as np
import pytest

from agents.agent import Agent, evenly_among, sample
from agents.intervals import wilson
from agents.match import as_games, play_match, play_out
from agents.uniform import Uniform
from engine.batch import Batch
from engine.position import Position, Side


class Leftmost(Agent):
    name = "leftmost"
    deterministic = True
    calls = 0

    def probabilities(self, batch):
        self.calls += 1
        return evenly_among(batch.legal)


def test_results_are_counted_from_the_side_of_the_first_agent_named(rng):
    result = play_match(Leftmost(), Uniform(), 501, rng)
    winners = [Position.parse(moves).winner for moves in result.finished.texts()]
    assert result.wins == sum(winner == number % 2 for number, winner in enumerate(winners))
    assert result.draws == winners.count(None)
    assert result.games == 501


def test_seats_alternate(rng):
    moves = play_match(Leftmost(), Uniform(), 40, rng).finished.moves
    assert (moves[0::2, 0] == 0).all()
    assert (moves[1::2, 1] == 0).all()


def test_a_model_is_called_once_a_ply_not_once_a_move(rng):
    agent = Leftmost()
    play_match(agent, Uniform(), 1000, rng)
    assert agent.calls <= 42


def test_deterministic_agents_play_each_varied_opening_from_both_seats(rng):
    result = play_match(Leftmost(), Leftmost(), 200, rng)
    openings = [moves[: result.opening_plies] for moves in result.finished.texts()]
    assert openings[0::2] == openings[1::2]
    assert len(set(openings)) == result.distinct_games == 100
    assert result.wins == result.losses


def test_openings_of_any_length_are_played_to_their_end(rng):
    openings = ["", "4", "7171717", "4453"]
    finished = play_out(Leftmost(), Uniform(), Batch.from_text(openings), rng).texts()
    assert all(map(str.startswith, finished, openings))
    assert all(Position.parse(moves).is_over for moves in finished)
    assert finished[3][4] == "1"
    assert Position.parse(finished[2]).winner is Side.FIRST


def test_opening_moves_are_not_logged_as_an_agents_choice(rng):
    [game] = as_games(play_match(Leftmost(), Leftmost(), 1, rng), "expo", "laptop")
    assert [game.movers[turn].agent for turn in game.turns[:5]] == ["opening"] * 4 + ["leftmost"]


def test_random_is_even_among_the_columns_that_are_not_full(rng):
    columns = Uniform().choose(Batch.from_text(["444444"] * 30_000), rng)
    shares = np.bincount(columns) / len(columns)
    assert shares == pytest.approx([1 / 6] * 3 + [0] + [1 / 6] * 3, abs=0.01)
    assert shares[3] == 0


def test_sampling_follows_the_probabilities(rng):
    wanted = [0, 0.5, 0, 0.3, 0.2, 0, 0]
    counts = np.bincount(sample(np.tile(wanted, (20_000, 1)), rng), minlength=7)
    assert counts / 20_000 == pytest.approx(wanted, abs=0.01)


def test_the_wilson_interval_matches_worked_values():
    assert wilson(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
