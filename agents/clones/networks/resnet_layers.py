"""The layers of the kind `resnet`. This imports PyTorch.

The same weights serve every column, and every pair of a move and a second disc. A largest value
taken over pairs or columns is how one learns of its rivals.
"""

import numpy as np
import torch
from torch import Tensor, nn

from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.networks.network import Inputs
from agents.clones.networks.resnet import PAIR_FEATURES
from agents.clones.networks.training import learn_moves, seed_torch
from engine.bitboard import COLUMNS
from engine.progress import Progress

SCALING_SAMPLE = 5_000
# A flag that is rarely set must not be scaled up into a huge number.
SMALLEST_SPREAD = 0.3
SCORE_SCALE = 3


class Comparison(nn.Module):
    """A residual block in which each item also sees the largest values among its rivals."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.own, self.rivals, self.out = (nn.Linear(width, width) for _ in range(3))

    def forward(self, items: Tensor) -> Tensor:
        normed = self.norm(items)
        change: Tensor = self.out((self.own(normed) + self.rivals(normed.amax(1, True))).relu())
        return items + change


class PairReader(nn.Module):
    """Sums up the seven second discs that can follow each move."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = nn.Linear(PAIR_FEATURES, width)
        self.own, self.rivals, self.out = (nn.Linear(width, width) for _ in range(3))

    def forward(self, pairs: Tensor) -> Tensor:
        read = self.first(pairs).relu()
        read = self.out((self.own(read) + self.rivals(read.amax(2, True))).relu())
        return torch.cat([read.amax(2), read.mean(2)], 2)


class ColumnNetwork(nn.Module):
    def __init__(self, sample: Tensor, width: int, pair_width: int, blocks: int) -> None:
        super().__init__()
        rows = sample.float().flatten(0, 1)
        self.mean = nn.Buffer(rows.mean(0))
        self.scale = nn.Buffer(1 / rows.std(0).clamp(min=SMALLEST_SPREAD))
        self.pairs = PairReader(pair_width)
        self.first = nn.Linear(rows.shape[1] + 2 * pair_width, width)
        self.place = nn.Parameter(torch.zeros(COLUMNS, width))
        self.rest = nn.Sequential(*(Comparison(width) for _ in range(blocks)), nn.Linear(width, 1))

    def forward(self, inputs: Tensor) -> Tensor:
        scaled = (inputs.float() - self.mean) * self.scale
        by_pair = torch.unflatten(scaled[..., : COLUMNS * PAIR_FEATURES], 2, (COLUMNS, -1))
        pairs = self.pairs(by_pair)
        columns = self.first(torch.cat([scaled.to(pairs.dtype), pairs], 2))
        scores: Tensor = self.rest(columns + self.place.to(columns.dtype)).squeeze(2)
        return SCORE_SCALE * scores


def train(
    inputs: Inputs,
    examples: Examples,
    settings: Settings,
    rng: np.random.Generator,
    progress: Progress,
) -> bytes:
    seed_torch(rng)
    sample = torch.from_numpy(inputs[rng.integers(len(inputs), size=SCALING_SAMPLE)])
    width, pair_width, blocks = (int(settings[size]) for size in ("width", "pair_width", "blocks"))
    network = ColumnNetwork(sample, width, pair_width, blocks)
    return learn_moves(network, inputs, examples, settings, progress)
