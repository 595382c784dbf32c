import numpy as np
import pytest

from agents.clones.evaluation import free_play as playing
from agents.clones.evaluation.novelty import novelties
from agents.clones.evaluation.prediction import Fit, calibration
from agents.clones.fingerprints import fingerprints
from agents.clones.people.selection import human_moves
from agents.uniform import Uniform
from benchmarks.visitor import Visitor, games_as_a_person
from storage.records import HUMAN, Mover
from tests.agents.clones.people import LEFT, games_by
from tests.games import make_game


def test_uniform_guesses_match_one_move_in_seven():
    moves = human_moves([make_game("1234567")])
    fit = Fit.of(Uniform().probabilities(moves.positions()), moves)
    assert (fit.moves, fit.matched.value) == (4, pytest.approx(1 / 7))
    assert fit.log_loss.value == pytest.approx(np.log(7))


def test_a_move_that_was_given_no_chance_leaves_no_log_loss():
    moves = human_moves([make_game("1234")])
    fit = Fit.of(np.eye(7)[[0, 0]], moves)
    assert (fit.matched.value, fit.log_loss) == (0.5, None)


def test_intervals_widen_when_the_moves_of_a_game_are_alike():
    def width(games):
        moves = human_moves([make_game(game) for game in games * 10])
        matched = Fit.of(np.eye(7)[np.zeros(len(moves), int)], moves).matched
        assert matched.value == 0.5
        return matched.high - matched.low

    assert width(["141516", "242526"]) > 1.5 * width(["142516", "241526"])


def test_the_true_habits_are_well_calibrated(rng):
    moves = human_moves(games_by(Visitor(), 600, rng))
    bands = calibration(Visitor().probabilities(moves.positions()), moves)
    assert len(bands) > 3
    for band in bands:
        assert band.played == pytest.approx(band.predicted, abs=2 / np.sqrt(band.columns))


def test_in_free_play_the_original_is_within_noise_of_its_games_and_a_stranger_is_not(rng):
    moves = human_moves(games_by(Visitor(), 400, rng))
    original, stranger = (playing.free_play(agent, moves, "", rng) for agent in (Visitor(), LEFT))
    assert original.distance < 1.5 * original.noise_floor < stranger.distance / 4
    (rivalry,) = original.rivalries
    assert rivalry.opponent == "random"
    assert rivalry.agent.share == pytest.approx(rivalry.people.win_rate.share, abs=0.04)


def test_an_opponent_that_is_not_here_is_left_out_of_win_rates(rng):
    moves = human_moves(games_as_a_person(Visitor(), LEFT, 20, rng))
    found = playing.free_play(Visitor(), moves, "", rng)
    assert found.rivalries == []
    assert found.agent_table.any(axis=1).all()


def test_boards_and_players_of_the_training_games_are_not_unseen():
    known, new = Mover(HUMAN, "known"), Mover(HUMAN, "new")
    taught, fresh = make_game("12344", known, known), make_game("7654111", known, new)
    moves = human_moves([fresh])
    found = novelties(moves, [taught, fresh], fingerprints([taught]))
    assert found["unseen boards"].tolist() == [False] * 5 + [True] * 2
    assert found["unseen players"].tolist() == [False, True] * 3 + [False]
    without_its_games = novelties(moves, [fresh], fingerprints([taught]))
    assert not without_its_games["unseen boards"].any()
