"""Simulated people with plain habits."""

import numpy as np

from agents.agent import Agent
from agents.uniform import Uniform
from benchmarks.visitor import games_as_a_person


class Leaning(Agent):
    """Ignores the board, and drops its disc by a fixed taste."""

    name = "leaning"

    def __init__(self, *taste):
        self.taste = np.array(taste) + 1e-9

    def probabilities(self, batch):
        weights = self.taste * batch.legal
        return weights / weights.sum(axis=1, keepdims=True)


LEFT = Leaning(6, 3, 1, 0.1, 0.1, 0.1, 0.1)
RIGHT = Leaning(0.1, 0.1, 0.1, 0.1, 1, 3, 6)


def games_by(person, count, rng, event="expo"):
    return games_as_a_person(person, Uniform(), count, rng, event)
