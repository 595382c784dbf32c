"""Files written by format version 1 must open in every release. Never write them again."""

import shutil
from pathlib import Path

import pytest

from storage.records import Mover
from storage.store import Store
from tests.storage.store.steps import sync

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1"


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(FIXTURE, tmp_path / "old")


def assert_holds_the_old_booth(store, *more):
    games = {game.moves: game for game in store.games(include_excluded=True)}
    assert {(moves, game.event, game.excluded) for moves, game in games.items()} == {
        ("7171717", "smd2021", False),
        ("43", "smd2021", False),
        ("1", "smd2021", True),
        ("556", "web", False),
        ("22", "smd2012", False),
        *more,
    }
    aided = games["43"]
    assert aided.movers == (Mover("human", "p1"), Mover("xgb", version="ab12cd34"))
    assert (aided.assisted, aided.undone, aided.think_ms) == (True, ("44",), (250, 3))
    assert [guess.is_right for guess in store.guesses(["smd2021"])] == [False]
    assert {player.label() for player in store.players.named()} == {"Zoë", "李"}
    assert store.players.forgotten == {"p3"}


def test_a_local_store_opens_with_its_cut_off_game(old):
    assert_holds_the_old_booth(Store.open(old / "home"), ("333", "smd2021", False))


def test_a_shared_folder_syncs(old, store):
    assert "booth-1a2b" in sync(store, old / "stick").devices
    assert_holds_the_old_booth(store)
