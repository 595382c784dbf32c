import numpy as np
import pytest
from msgspec.structs import replace

from agents.behaviour.nearness import clone_of, nearness
from agents.clones import library
from agents.clones.card import Source
from agents.clones.clone import Clone
from agents.clones.fingerprints import fingerprints
from agents.move_log import MoveLog
from benchmarks.simulated import simulated_games


@pytest.fixture(scope="module")
def crowd():
    return library.load("crowd")


def variant(clone, name, **changes):
    return Clone(name, clone.model, replace(clone.card, **changes))


def test_a_clone_is_judged_only_on_people_in_games_that_it_never_saw(crowd):
    games = simulated_games(60)
    clone = variant(crowd, "crowd", fingerprints=fingerprints(games[:20]))
    fresh = MoveLog.of(games[20:])
    fresh = fresh[fresh.by_agent("human")]
    guessed = np.sum(crowd.probabilities(fresh.positions()).argmax(axis=1) == fresh.column)
    near = nearness(clone, games)
    assert (near.matched.hits, near.matched.chances) == (guessed, len(fresh))
    assert 0 < near.distance < 0.5
    assert nearness(clone, games[:20]).matched.share is None


def test_the_crowd_has_a_figure_to_show_before_there_are_games(crowd):
    assert 0.4 < nearness(crowd, []).matched_in_training < 0.7


def test_the_events_clone_is_the_kiosks_else_one_trained_on_it_else_the_crowd(crowd):
    expo = Source(events=("expo",))
    library.save(variant(crowd, "ada", source=expo, player="ada"))
    assert clone_of(["expo"]) == "crowd"
    library.save(variant(crowd, "aardvarks", source=expo))
    assert (clone_of(["expo"]), clone_of(["expo", "web"])) == ("aardvarks", "crowd")
    library.save(variant(crowd, "crowd-expo", source=expo))
    assert clone_of(["expo"]) == "crowd-expo"
