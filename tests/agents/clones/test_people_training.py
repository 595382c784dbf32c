import numpy as np
import pytest
from msgspec.structs import replace

from agents.clones import library
from agents.clones.clone import Clone
from agents.clones.fingerprints import MIRRORED, among, fingerprints
from agents.clones.people import training
from agents.clones.people.selection import TooLittleDataError, games_of, human_moves, in_test_games
from agents.clones.people.training import Recipe, train_on_people
from benchmarks.visitor import PLAYER, games_as_a_person
from engine.batch import Batch
from storage.records import HUMAN, Mover
from tests.agents.clones.people import LEFT, RIGHT, Leaning, games_by
from tests.games import make_game

START = Batch.empty_boards(1)


def test_twenty_games_move_a_clone_toward_its_people(rng):
    trained = train_on_people("lefty", games_by(LEFT, 20, rng), Recipe())
    assert not trained.stayed
    assert trained.clone.probabilities(START)[0, :3].sum() > 0.5
    assert trained.fits["lefty"].log_loss.value < trained.fits["crowd"].log_loss.value - 0.3


def test_a_clone_of_people_who_play_as_crowd_does_stays_crowd(rng):
    crowd = library.load("crowd")
    trained = train_on_people("same", games_by(crowd, 30, rng), Recipe())
    assert trained.stayed
    assert trained.clone.model.to_bytes() == crowd.model.to_bytes()
    assert "crowd" in trained.clone.card.description


def test_a_reloaded_clone_with_added_trees_is_the_same(rng):
    class Contrary(Leaning):
        def probabilities(self, batch):
            turn = (batch.plies // 2 % 3 == 1)[:, None]
            return np.where(turn, LEFT.probabilities(batch), RIGHT.probabilities(batch))

    trained = train_on_people("odd", games_by(Contrary(), 110, rng), Recipe())
    assert trained.clone.card.settings["added_trees"]
    library.save(trained.clone)
    positions = trained.test.positions()
    reloaded = library.load("odd").probabilities(positions)
    assert reloaded == pytest.approx(trained.clone.probabilities(positions), abs=1e-5)


def test_the_same_seed_gives_the_same_model(rng):
    games = games_by(LEFT, 6, rng)
    one, same, other = (
        train_on_people("x", games, Recipe(from_scratch=True, seed=seed)).clone.version
        for seed in (1, 1, 2)
    )
    assert one == same != other


def test_no_test_game_is_known_to_the_clone_or_its_base(rng, monkeypatch):
    games, crowd = games_by(LEFT, 60, rng), library.load("crowd")
    base = Clone("crowd", crowd.model, replace(crowd.card, fingerprints=fingerprints(games[:30])))
    monkeypatch.setattr(training.library, "load", lambda name: base)
    imported_again = [replace(game, id=game.id[::-1], event="other") for game in games]
    trained = train_on_people("x", imported_again, Recipe())
    tested = games_of(trained.test)
    assert trained.known_to_base == 30
    assert tested
    assert not among(tested, trained.clone.card.fingerprints).any()
    assert among(games, trained.clone.card.fingerprints).sum() == len(games) - len(tested)


def test_duplicates_and_mirror_images_fall_on_one_side(rng):
    games = games_by(LEFT, 40, rng)
    mirrored = [replace(game, moves=game.moves.translate(MIRRORED)) for game in games]
    testing = in_test_games(human_moves(games))
    assert testing.any()
    assert (testing == in_test_games(human_moves(mirrored))).all()


def test_a_game_that_was_learned_from_unfinished_is_still_known_once_it_has_grown():
    unfinished = make_game("1212")
    grown, another = replace(unfinished, moves="1212121"), make_game("1212121")
    assert among([grown, another], fingerprints([unfinished])).tolist() == [True, False]


def test_agents_and_assisted_games_teach_nothing(rng):
    games = games_as_a_person(LEFT, RIGHT, 12, rng)
    assisted = [replace(game, assisted=True) for game in games_by(RIGHT, 30, rng)]
    clone = train_on_people("x", games + assisted, Recipe(from_scratch=True)).clone
    assert clone.card.source.games <= 12
    assert clone.probabilities(START)[0, :3].sum() > 0.7


def test_a_personal_clone_from_scratch_learns_from_everyone_and_plays_like_the_one(rng):
    others = [
        replace(g, movers=tuple(Mover(by.agent) for by in g.movers))
        for g in games_by(RIGHT, 30, rng)
    ]
    recipe = Recipe(player=PLAYER, from_scratch=True)
    trained = train_on_people("x", games_by(LEFT, 25, rng) + others, recipe)
    card = trained.clone.card
    assert card.player == PLAYER
    assert among(others, card.fingerprints).all()
    assert not among(games_of(trained.test), card.fingerprints).any()
    assert trained.clone.probabilities(trained.test.positions())[:, :3].sum(axis=1).mean() > 0.8


@pytest.mark.parametrize("kind", ["people", "xgb", "paper-xgb"])
def test_a_column_that_is_never_played_still_gets_a_probability(kind, rng):
    games = games_by(Leaning(1, 1, 1, 1, 1, 1, 0), 8, rng)
    assert 6 not in human_moves(games).column
    clone = train_on_people("x", games, Recipe(kind, from_scratch=True)).clone
    shares = clone.probabilities(START)[0]
    assert shares.sum() == pytest.approx(1)
    assert (shares > 0).tolist() == [True] * 7


@pytest.mark.parametrize(
    ("games", "message"),
    [
        ([], "no games yet"),
        ([make_game("4455", Mover("random"))], "no move by a person"),
        ([make_game("4455"), make_game("3322")], "has 4 from 2"),
        ([make_game("1212121", Mover(HUMAN), Mover(HUMAN))] * 9, "has 63 from 1"),
    ],
)
def test_too_little_data_is_refused_with_the_cause(games, message):
    with pytest.raises(TooLittleDataError, match=message):
        train_on_people("x", games, Recipe())
