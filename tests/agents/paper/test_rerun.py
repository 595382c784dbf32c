import json
import sys

import pytest

from agents.clones.networks.network import can_train_networks
from agents.paper import quoted
from agents.paper.rerun import rerun
from agents.paper.study import Size
from quadconnect_tui.console import out
from quadconnect_tui.reports import paper as report
from tests.games import make_game, random_position

TINY = Size(
    "tiny",
    30,
    trials=0,
    network_tuning_moves=50,
    epochs=1,
    random_games=6,
    minimax_games=6,
    deepest=2,
)


def shown(result):
    with out.capture() as screen:
        out.print(report.render(result), width=80)
    return screen.get(), json.loads(json.dumps(report.as_json(result), allow_nan=False))


def test_without_people_or_pytorch_it_runs_the_rest_and_says_why(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    screen, data = shown(rerun([], TINY, seed=0))
    assert "PyTorch is missing" in screen
    assert "Not rerun" in screen
    assert "56.72%" in screen
    assert data["people"] is None
    expert = data["expert"]
    assert list(expert["reproduced"]) == ["paper-xgb", "paper-xgb*"]
    assert list(expert["ours"]) == ["xgb", "resnet"]
    teacher = expert["original"]["minimax:5"]["accuracy"]
    assert teacher["unseen"]["share"] == teacher["expert_moves"]["share"] == 1
    assert teacher["papers_way"]["share"] < 0.8


@pytest.mark.long
@pytest.mark.skipif(not can_train_networks(), reason="needs PyTorch")
def test_with_people_and_pytorch_every_model_is_in_both_studies(rng):
    games = [make_game(str(random_position(rng))) for _ in range(80)]
    screen, data = shown(rerun(games, TINY, seed=0))
    assert "People, here" in screen
    for study in (data["people"], data["expert"]):
        assert set(study["reproduced"]) >= {"paper-mlp", "paper-resnet", "paper-xgb"}
        assert list(study["ours_without_rules"]) == ["board-resnet"]


def test_the_distances_of_the_printed_tables_are_the_known_ones():
    assert quoted.ON_PEOPLE[-1].distance == pytest.approx(0.378, abs=0.001)
    assert quoted.ON_THE_EXPERT[-1].distance == pytest.approx(0.146, abs=0.001)
