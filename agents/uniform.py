"""The agent `random`."""

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent, Probabilities, evenly_among
from engine import bitboard
from engine.batch import Batch


class Uniform(Agent):
    name = "random"

    def probabilities(self, batch: Batch) -> Probabilities:
        return evenly_among(batch.legal)

    def choose(self, batch: Batch, rng: np.random.Generator) -> NDArray[np.int64]:
        # Few columns are full, so drawing those again is far quicker than weighing all seven.
        columns = rng.integers(bitboard.COLUMNS, size=len(batch))
        refused = np.flatnonzero(bitboard.landing_cell(batch.occupied, columns) == 0)
        if len(refused):
            columns[refused] = super().choose(batch[refused], rng)
        return columns
