"""The agent `random`."""

from agents.agent import Agent, Probabilities, evenly_among
from engine.batch import Batch


class Uniform(Agent):
    name = "random"

    def probabilities(self, batch: Batch) -> Probabilities:
        return evenly_among(batch.legal)
