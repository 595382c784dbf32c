import numpy as np
import pytest

from agents.clones.examples import Examples
from agents.clones.planes import signed_cells
from agents.clones.teacher.lessons import moves_against_random
from agents.move_log import MoveLog
from agents.paper.mlp import PaperMlp
from agents.paper.xgb import PaperXgb
from agents.uniform import Uniform
from engine.batch import Batch
from engine.errors import QuadConnectError
from engine.progress import unwatched
from tests.games import make_game


@pytest.fixture
def layers():
    return pytest.importorskip("agents.paper.layers", reason="needs PyTorch")


def weight_shapes(network):
    return [tuple(weight.shape) for weight in network.parameters() if weight.ndim > 1]


def test_the_outcome_network_is_44_30_3(layers):
    assert weight_shapes(layers.OutcomeNetwork()) == [(30, 44), (3, 30)]


def test_the_residual_network_has_three_blocks_of_128_channels(layers):
    blocks = [(128, 128, 3, 3)] * 6
    expected = [(128, 2, 3, 3), *blocks, (1, 128, 1, 1), (7, 42)]
    assert weight_shapes(layers.move_network()) == expected


def test_rare_outcomes_are_sampled_as_often_as_common_ones(layers, rng):
    layers.seed_torch(rng)
    labels = layers.torch.tensor([0] * 900 + [1] * 10 + [2] * 90)
    drawn = labels[layers.balanced_sample(labels, 64)].flatten()
    assert (drawn.bincount() / len(drawn)).tolist() == pytest.approx([1 / 3] * 3, abs=0.02)


def test_the_outcome_network_sees_the_player_the_move_and_the_cells():
    inputs = PaperMlp.inputs(Batch.from_text(["121"]))[0]
    assert inputs[:, :2].tolist() == [[-1, move] for move in range(1, 8)]
    assert inputs[0, 2:].reshape(6, 7)[:2, :2].tolist() == [[1, -1], [1, 0]]


@pytest.mark.usefixtures("layers")
def test_the_outcome_network_plays_the_move_that_tends_to_win(rng):
    moves = moves_against_random(Uniform(), 100, rng, unwatched)
    outcomes = np.where(moves.columns == 6, 1, -1).astype(np.float32)
    examples = Examples(moves.positions, moves.columns, outcomes)
    model = PaperMlp.fit(examples, examples, {"learning_rate": 0.02, "batch_size": 32}, rng)
    assert model.probabilities(Batch.from_text(["", "44", "123"])).argmax(1).tolist() == [6] * 3


@pytest.mark.usefixtures("layers")
def test_the_outcome_network_cannot_learn_from_unfinished_games(rng):
    examples = Examples.of(MoveLog.of([make_game("4453")]))
    with pytest.raises(QuadConnectError, match="finished"):
        PaperMlp.fit(examples, examples, {}, rng)


def test_the_trees_give_seven_probabilities_though_a_column_was_never_played(rng):
    examples = Examples.of(MoveLog.of([make_game("1212121")] * 5))
    model = PaperXgb.fit(examples, examples, {"rounds": 5}, rng)
    boards = Batch.from_text(["12", "444444"])
    probabilities = PaperXgb.from_bytes(model.to_bytes(), "").probabilities(boards)
    assert signed_cells(boards).shape == (2, 42)
    assert probabilities[0].argmax() == 0
    assert (probabilities > 0).tolist() == boards.legal.tolist()
