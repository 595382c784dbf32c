"""Convolutional layers over the bare board. This imports PyTorch."""

import numpy as np
import torch
from torch import Tensor, nn

from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.networks.network import Inputs
from agents.clones.networks.resnet_layers import Comparison
from agents.clones.networks.training import learn_moves, seed_torch
from engine.bitboard import ROWS
from engine.progress import Progress

COLUMN_WIDTH = 96


def convolution(channels_in: int, channels_out: int, size: int = 3) -> nn.Sequential:
    """With batch normalisation, and padded to keep the board's shape."""
    layer = nn.Conv2d(channels_in, channels_out, size, padding=size // 2, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(channels_out))


class ResidualBlock(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.change = nn.Sequential(convolution(width, width), nn.ReLU(), convolution(width, width))

    def forward(self, planes: Tensor) -> Tensor:
        return torch.relu(planes + self.change(planes))


class Tower(nn.Module):
    """From the two sides' discs to `width` planes."""

    def __init__(self, width: int, blocks: int, first_size: int = 3) -> None:
        super().__init__()
        first = convolution(2, width, first_size)
        self.layers = nn.Sequential(
            first, nn.ReLU(), *(ResidualBlock(width) for _ in range(blocks))
        )

    def forward(self, discs: Tensor) -> Tensor:
        planes = discs.float()
        if self.training:
            # Much the faster layout on a CPU. The exported graph is left to choose its own.
            planes = planes.contiguous(memory_format=torch.channels_last)
        read: Tensor = self.layers(planes)
        return read


class BoardNetwork(nn.Module):
    """A tower whose planes are then read column by column."""

    def __init__(self, width: int, blocks: int) -> None:
        super().__init__()
        self.tower = Tower(width, blocks, first_size=7)
        self.head = nn.Sequential(
            nn.Linear(ROWS * width, COLUMN_WIDTH),
            Comparison(COLUMN_WIDTH),
            Comparison(COLUMN_WIDTH),
            nn.Linear(COLUMN_WIDTH, 1),
        )

    def forward(self, discs: Tensor) -> Tensor:
        scores: Tensor = self.head(self.tower(discs).transpose(1, 3).flatten(2))
        return scores.squeeze(2)


def train(
    inputs: Inputs,
    examples: Examples,
    settings: Settings,
    rng: np.random.Generator,
    progress: Progress,
) -> bytes:
    seed_torch(rng)
    network = BoardNetwork(int(settings["width"]), int(settings["blocks"]))
    return learn_moves(network, inputs, examples, settings, progress)
