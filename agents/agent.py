"""The one interface behind play, matches, prediction, evaluation and data generation."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.position import Position

Probabilities = NDArray[np.float64]
"""Shape (n, 7). Each row sums to 1, with 0 for a full column."""


class Agent(ABC):
    name: str
    version: str = ""
    """Tells one training of a model from another in the log."""
    deterministic: bool = False
    """Whether it plays its top move; otherwise it samples."""

    @abstractmethod
    def probabilities(self, batch: Batch) -> Probabilities:
        """How likely each column is, in positions of games that are not over."""

    def choose(self, batch: Batch, rng: np.random.Generator) -> NDArray[np.int64]:
        probabilities = self.probabilities(batch)
        return probabilities.argmax(axis=1) if self.deterministic else sample(probabilities, rng)

    def reply(self, position: Position, rng: np.random.Generator) -> int:
        return int(self.choose(Batch.of([position]), rng)[0])


def sample(probabilities: Probabilities, rng: np.random.Generator) -> NDArray[np.int64]:
    """One column for each row; never one whose probability is 0."""
    ceilings = probabilities.cumsum(axis=1)
    draws = rng.random((len(ceilings), 1)) * ceilings[:, -1:]
    columns: NDArray[np.int64] = (ceilings > draws).argmax(axis=1)
    return columns


def evenly_among(columns: NDArray[np.bool_]) -> Probabilities:
    shares: Probabilities = columns / columns.sum(axis=1, keepdims=True)
    return shares
