"""The agents `minimax:1` to `minimax:12`."""

import numpy as np

from agents.agent import Agent, Probabilities
from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.minimax import best_columns


class MiniMax(Agent):
    deterministic = True

    def __init__(self, depth: int) -> None:
        self.name = f"minimax:{depth}"
        self.depth = depth

    def probabilities(self, batch: Batch) -> Probabilities:
        return np.eye(COLUMNS)[best_columns(batch, self.depth)]
