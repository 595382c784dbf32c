"""What a model makes of some positions, and what it went by: all that a correction works on."""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.behaviour.tactics import Tactics
from agents.clones.people.network import Floats, log_softmax
from engine.batch import Batch, Rows

LOWEST_SCORE = -12
SHARPNESS = 2
"""Where the score itself is among the signals."""
# Units were learned from people, so they are likelier than bare features to describe a habit.
UNIT_SCALE = 5


@dataclass(frozen=True, slots=True)
class Opinion:
    positions: Batch
    features: NDArray[np.int8]
    inputs: Floats
    """The features, standardised."""
    units: Floats
    """What the network's hidden layer makes of them."""
    by_style: Floats
    """Shape (n, 7, styles): each style's share in the probability that the network gives."""
    scores: Floats
    """Log-probabilities."""

    def __getitem__(self, rows: Rows) -> Self:
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))

    def shifted(self, by: Floats) -> Self:
        return replace(self, scores=log_softmax(self.scores + by, self.positions.legal))

    def restyled(self, log_odds: Floats) -> Self:
        """As if each style had been thought that much likelier to be at the board."""
        parts = self.by_style * np.exp(log_odds - log_odds.max()) + np.float32(1e-30)
        whole = parts.sum(axis=2, keepdims=True)
        return replace(self, by_style=parts / whole).shifted(np.log(whole[..., 0]))

    def signals(self) -> Floats:
        """What a correction weighs: a win, a block, the score itself, each feature and unit."""
        score = np.maximum(self.scores, LOWEST_SCORE)[..., None]
        habits = (self.inputs, UNIT_SCALE * self.units)
        return np.concatenate([tactical_columns(self.positions), score, *habits], axis=2)

    def tree_features(self) -> NDArray[np.int8]:
        """The score is rounded, or a split might turn on how some processor rounds it."""
        eighths = np.round(8 * np.maximum(self.scores, LOWEST_SCORE)).astype(np.int8)
        return np.concatenate([eighths[..., None], self.features], axis=2)


def tactical_columns(positions: Batch) -> Floats:
    """Shape (n, 7, 2): the columns that win, and those that must be blocked."""
    tactics = Tactics.of(positions.mover, positions.occupied)
    return np.stack([tactics.wins.columns, tactics.blocks.columns], axis=2, dtype=np.float32)
