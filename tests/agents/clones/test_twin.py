import pytest
from msgspec.structs import replace

from agents.clones import library
from agents.clones.clone import Clone
from agents.clones.evaluation.likeness import compare_with_people
from agents.clones.fingerprints import among, fingerprints
from agents.clones.people.selection import games_of
from agents.clones.people.training import Recipe, train_on_people
from agents.clones.people.twin import with_twin
from quadconnect_tui.reports import likeness
from tests.agents.clones.people import LEFT, games_by


@pytest.fixture
def known_games(rng, monkeypatch):
    games, crowd = games_by(LEFT, 60, rng), library.load("crowd")
    base = Clone("crowd", crowd.model, replace(crowd.card, fingerprints=fingerprints(games)))
    monkeypatch.setattr(library, "load", lambda name: base)
    return games


def test_a_twin_sits_the_test_where_the_base_has_seen_the_games(known_games):
    trained = with_twin(train_on_people("x", known_games, Recipe()), known_games)
    twin, figures = trained.twin, trained.clone.card.figures
    assert not twin.clone.card.source.base
    assert not among(games_of(twin.test), twin.clone.card.fingerprints).any()
    assert figures["twin_test_moves"] == len(twin.test) > 0
    assert "matched" not in figures


def test_a_twin_of_very_few_moves_is_not_offered_as_an_estimate(known_games):
    few = known_games[:12]
    assert with_twin(train_on_people("x", few, Recipe()), few).twin is None


def test_a_clone_that_can_be_tested_itself_gets_no_twin(rng):
    games = games_by(LEFT, 12, rng)
    assert with_twin(train_on_people("x", games, Recipe()), games).twin is None


def test_an_evaluation_never_gives_a_twins_figures_as_the_agents_own(known_games, rng):
    found = compare_with_people(library.load("crowd"), known_games, known_games, "", rng)
    report = likeness.as_json(found)
    assert report["held_out"] is None
    assert 0 < report["twin_held_out"]["games"] < len(known_games)
