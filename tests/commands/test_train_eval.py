import json

import pytest

from agents.clones import library
from benchmarks.visitor import PLAYER
from storage.store import Store
from tests.agents.clones.people import LEFT, games_by


@pytest.fixture
def store(home, rng):
    store = Store.open(home)
    store.add(games_by(LEFT, 24, rng, "[red]x"))
    store.players.set_names({PLAYER: "Zoë"}, "given")
    return store


def test_a_trained_clone_is_an_agent_with_a_card_that_holds_no_name(qc, store, home):
    shown = qc("train", "Mine", "--player", "zoë", COLUMNS=80).stdout
    assert "mine started from crowd" in shown
    assert all(baseline in shown for baseline in ("uniform", "same column"))
    card = (home / "models/mine/card.json").read_text("utf-8")
    assert json.loads(card)["player"] == PLAYER
    assert "zoë" not in card.lower()
    store.players.forget(PLAYER)
    assert "mine" not in library.names()
    assert "forgotten" in qc("train", "--player", PLAYER, ok=False).stderr


def test_eval_counts_the_games_that_training_kept_back(qc, store):
    trained = json.loads(qc("train", "mine", "--json").stdout)
    report = json.loads(qc("eval", "mine", "--json").stdout)
    held_out = report["held_out"]
    assert held_out["games"] == report["games"] - trained["source"]["games"]
    assert held_out["fit"]["matched"] == trained["held_out"]["mine"]["matched"]
    assert {"uniform", "same column", "paper-xgb"} < set(held_out["baselines"])
    assert set(report["skill"]) == {"takes a win", "blocks a threat", "keeps the result"}
    assert set(report["win_rates"]) == {"random"}


def test_eval_fits_eighty_columns_and_shows_an_events_name_as_text(qc, store):
    shown = qc("eval", "random", COLUMNS=80).stdout
    assert "[red]x" in shown
    assert "…" not in shown
    assert all(part in shown for part in ("noise floor", "Calibration", "Wins against"))
    assert len(shown.splitlines()) <= 40


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train", "crowd"], "built-in"),
        (["train", "--player", "nobody"], "No player is called"),
        (["train", "--event", "nowhere"], "Known events"),
        (["train", "--model", "forest"], "no model kind"),
        (["train", "--games", "100"], "--teacher"),
        (["train", "--teacher", "random", "--player", "Zoë"], "--teacher"),
    ],
)
def test_a_mistake_gets_a_plain_message(qc, store, arguments, message):
    assert message in qc(*arguments, ok=False).stderr
