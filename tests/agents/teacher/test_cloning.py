import subprocess
import sys

import numpy as np
import pytest

from agents.clones import library
from agents.clones.kinds import KINDS
from agents.clones.networks import network
from agents.clones.networks.resnet import ResNet
from agents.clones.teacher import evaluation, positions
from agents.clones.teacher.cloning import clone_teacher
from agents.clones.teacher.labels import ask
from agents.clones.tuning import tune
from agents.minimax import MiniMax
from agents.paper.xgb import PaperXgb
from engine.batch import Batch
from engine.errors import QuadConnectError
from engine.progress import unwatched
from quadconnect_tui.console import out
from quadconnect_tui.reports import teacher as report
from tests.games import make_game, random_position

needs_pytorch = pytest.mark.skipif(not network.can_train_networks(), reason="needs PyTorch")


def pupil(kind, games=50, trials=0, stored=()):
    return clone_teacher(
        "pupil", MiniMax(1), kind=kind, games=games, trials=trials, seed=0, stored=stored
    )


def test_trees_learn_their_teacher_and_the_same_seed_gives_the_same_model():
    clone = pupil("xgb", games=100)
    assert clone.deterministic
    assert clone.card.figures["agreement on unseen positions"] > 0.9
    assert pupil("xgb", games=100).version == clone.version


@needs_pytorch
def test_a_network_learns_its_teacher_and_is_the_same_when_reloaded(boards, rng):
    examples = ask(MiniMax(1), boards, rng, unwatched)
    training, test = examples[::2], examples[1::2]
    small = {"width": 32, "pair_width": 8, "blocks": 1, "epochs": 3, "batch_size": 32}
    model = ResNet.fit(training, training, small, rng)
    given = model.probabilities(test.positions)
    assert evaluation.agreement(given, test.wanted).share > 0.7
    assert (ResNet.from_bytes(model.to_bytes(), "").probabilities(test.positions) == given).all()
    assert b".py" not in model.to_bytes()


@needs_pytorch
@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_can_be_tuned_saved_and_played(kind, boards):
    library.save(pupil(kind, trials=1))
    probabilities = library.load("pupil").probabilities(boards)
    assert np.allclose(probabilities.sum(axis=1), 1)
    assert not probabilities[~boards.legal].any()


def test_training_a_network_without_pytorch_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(QuadConnectError, match=r"pip install .*\[nets\]"):
        pupil("resnet")


def test_too_few_games_are_refused_with_a_number_to_try():
    with pytest.raises(QuadConnectError, match="Try --games"):
        pupil("xgb", games=3)


def test_tuning_leaves_poor_settings_and_keeps_those_it_does_not_search(boards, rng):
    examples = ask(MiniMax(1), boards, rng, unwatched)
    poor = {"eta": 1e-4, "rounds": 5}
    tuned = tune(PaperXgb, examples[::2], examples[1::2], poor, 2, rng)
    assert tuned["eta"] > 0.01
    assert tuned["rounds"] == 5


def test_only_boards_that_a_clone_cannot_have_seen_count_as_untaught(rng):
    known, later = ([make_game(str(random_position(rng))) for _ in range(20)] for _ in range(2))
    clone = pupil("xgb", stored=known)
    counted = evaluation.untaught_positions(clone, known)
    assert len(counted) == len(positions.positions_past_the_opening(known))
    assert positions.never_taught(evaluation.untaught_positions(clone, later)).all()


def test_a_teacher_is_wholly_like_itself_and_unlike_another(rng, monkeypatch):
    monkeypatch.setattr(evaluation, "SIMULATED_GAMES", 100)
    stored = [make_game(str(random_position(rng))) for _ in range(10)]
    same = evaluation.compare_with_teacher(MiniMax(3), MiniMax(3), stored, rng)
    other = evaluation.compare_with_teacher(MiniMax(1), MiniMax(3), stored, rng)
    assert same.on_people.share == same.on_simulated.share == 1
    assert same.against_teacher.score == 0.5
    assert report.as_json(other)["agreement"]["people_unseen"]["share"] < 0.9
    assert other.distance > same.distance
    with out.capture() as screen:
        out.print(report.render(other), width=80)
    assert "people's games, never taught" in screen.get()


@pytest.mark.parametrize("name", ["xgb", "resnet"])
def test_the_shipped_experts_play_like_minimax_5(name, boards, rng):
    expert = library.load(name)
    taught = ask(MiniMax(5), boards, rng, unwatched).wanted
    assert evaluation.agreement(expert.probabilities(boards), taught).share > 0.8
    assert expert.choose(Batch.from_text(["", "121212", "12121"]), rng).tolist() == [3, 0, 0]


def test_the_shipped_experts_play_without_pytorch_or_any_search():
    play = (
        "import sys; from agents.clones import library;"
        "library.load('xgb'); library.load('resnet');"
        "sys.exit(str({'torch', 'numba', 'engine.minimax'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", play], capture_output=True).stderr.split() == [
        b"set()"
    ]
