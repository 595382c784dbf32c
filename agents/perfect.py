"""The agent `perfect`."""

import numpy as np

from agents.agent import Agent, Probabilities, evenly_among
from engine.batch import Batch
from engine.solver import shared_solver


class Perfect(Agent):
    """Wins soonest and loses latest, at random among moves that are equally good."""

    name = "perfect"

    def probabilities(self, batch: Batch) -> Probabilities:
        _, distinct, copies = np.unique(batch.keys, return_index=True, return_inverse=True)
        return evenly_among(shared_solver().best_columns(batch[distinct]))[copies]
