"""The paper's two networks, layer for layer, and how it trained them. This imports PyTorch."""

import numpy as np
import torch
from torch import Tensor, nn

from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.networks.board_layers import Tower, convolution
from agents.clones.networks.network import Inputs
from agents.clones.networks.training import as_onnx, descend, learn_moves, seed_torch
from agents.paper.mlp import FEATURES, OUTCOME_POINTS
from engine.bitboard import CELLS, COLUMNS
from engine.errors import QuadConnectError
from engine.progress import Progress

HIDDEN = 30
CHANNELS = 128
BLOCKS = 3

# The loss has converged when this many rounds of steps in a row fail to lower it by this much.
PATIENCE = 5
CONVERGED = 1e-3
STEPS_A_ROUND = 200


class OutcomeNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(FEATURES, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, len(OUTCOME_POINTS))
        )

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.log_softmax(self.layers(inputs.float()), -1)


def move_network() -> nn.Module:
    return nn.Sequential(
        Tower(CHANNELS, BLOCKS),
        convolution(CHANNELS, 1, size=1),
        nn.ReLU(),
        nn.Flatten(),
        nn.Linear(CELLS, COLUMNS),
    )


def train_resnet(
    inputs: Inputs,
    examples: Examples,
    settings: Settings,
    rng: np.random.Generator,
    progress: Progress,
) -> bytes:
    seed_torch(rng)
    return learn_moves(move_network(), inputs, examples, settings, progress)


def train_mlp(
    inputs: Inputs,
    examples: Examples,
    settings: Settings,
    rng: np.random.Generator,
    progress: Progress,
) -> bytes:
    """Adam on losses, ties and wins drawn equally often, until the loss converges."""
    if examples.outcomes is None or np.isnan(examples.outcomes).all():
        raise QuadConnectError("paper-mlp learns how games end, and none of these is finished.")
    known = np.flatnonzero(~np.isnan(examples.outcomes))
    played = torch.from_numpy(inputs[known, examples.columns[known]])
    labels = torch.from_numpy(examples.outcomes[known]).long() + 1
    seed_torch(rng)
    network = OutcomeNetwork()
    optimiser = torch.optim.Adam(network.parameters(), float(settings["learning_rate"]), fused=True)
    best, stalled = np.inf, 0
    while stalled < PATIENCE:
        progress("Training until the loss converges", stalled, PATIENCE)
        losses = []
        for rows in balanced_sample(labels, int(settings["batch_size"])):
            loss = nn.functional.nll_loss(network(played[rows]), labels[rows])
            descend(optimiser, loss)
            losses.append(loss.item())
        mean = float(np.mean(losses))
        best, stalled = (mean, 0) if mean < best - CONVERGED else (best, stalled + 1)
    return as_onnx(network, inputs)


def balanced_sample(labels: Tensor, batch_size: int) -> Tensor:
    """A round of batches of row numbers, in which each label is as likely as any other."""
    weights = 1 / labels.bincount()[labels].double()
    return torch.multinomial(weights, STEPS_A_ROUND * batch_size, True).view(-1, batch_size)
