from agents.clones import library
from agents.clones.people.booth import guessed_moves, personal_clone, retrain_event
from agents.clones.people.event_names import event_agent
from agents.clones.people.selection import games_of, human_moves, in_test_games
from benchmarks.visitor import PLAYER
from tests.agents.clones.people import LEFT, RIGHT, games_by
from tests.games import PERSON, make_game


def split(games):
    moves = human_moves(games)
    return games_of(moves[~in_test_games(moves)]), games_of(moves[in_test_games(moves)])


def test_an_events_clone_is_installed_once_it_beats_crowd_on_fresh_games(rng):
    games = games_by(LEFT, 40, rng)
    assert not retrain_event(games[:1], "expo").installed
    assert not retrain_event(split(games)[0], "expo").installed
    assert event_agent("expo") == "crowd"
    assert retrain_event(games, "expo").installed
    assert event_agent("expo") == "crowd-expo"


def test_a_clone_that_predicts_fresh_games_worse_is_not_put_in_place(rng):
    games = games_by(LEFT, 40, rng)
    retrain_event(games, "expo")
    version = library.card("crowd-expo").version
    outcome = retrain_event(split(games_by(RIGHT, 30, rng))[0] + split(games)[1], "expo")
    assert not outcome.installed
    assert "Kept crowd-expo" in outcome.reason
    assert library.card("crowd-expo").version == version


def test_a_few_games_with_a_strong_habit_make_a_personal_clone(rng, home):
    clone = personal_clone(games_by(LEFT, 5, rng), PLAYER, "crowd")
    assert clone.adapted
    assert clone.matched > clone.base_matched
    later = human_moves(games_by(LEFT, 20, rng)).positions()
    own, crowds = (
        agent.probabilities(later)[:, :3].sum(axis=1).mean()
        for agent in (clone.agent, library.load("crowd"))
    )
    assert own > crowds + 0.15
    assert not (home / "models").exists()


def test_one_game_gives_a_clone_that_claims_nothing(rng):
    clone = personal_clone(games_by(LEFT, 1, rng), PLAYER, "no-such-model")
    assert (clone.adapted, clone.matched) == (False, None)
    assert "like the crowd" in clone.summary


def test_only_the_players_own_moves_are_guessed():
    game = make_game("1121716")
    assert guessed_moves(LEFT, game, PERSON.player) == (1, 4)
    assert guessed_moves(LEFT, game, "nobody") == (0, 0)
