"""The model kind `paper-mlp`: the paper's first network, which predicts how a move turns out."""

from typing import TYPE_CHECKING, ClassVar

import numpy as np

from agents.clones.card import Settings
from agents.clones.kinds import Scores
from agents.clones.networks.network import Inputs, Network
from agents.clones.planes import signed_cells
from engine.batch import Batch
from engine.bitboard import CELLS, COLUMNS

if TYPE_CHECKING:
    from optuna import Trial

FEATURES = 2 + CELLS
OUTCOME_POINTS = np.array([0, 0.5, 1], np.float32)
"""For the network's three outputs: the mover loses, ties or wins."""


class PaperMlp(Network):
    learns_outcomes = True
    trainer = "agents.paper.layers:train_mlp"
    defaults: ClassVar[Settings] = {"batch_size": 256, "learning_rate": 1e-3}

    @staticmethod
    def inputs(batch: Batch) -> Inputs:
        """For each move: the player (1 or -1), the move (1 to 7), and each cell's owner."""
        player = (1 - 2 * (batch.plies % 2))[:, None]
        inputs = np.empty((len(batch), COLUMNS, FEATURES), np.int8)
        inputs[..., 0] = player
        inputs[..., 1] = np.arange(1, COLUMNS + 1)
        inputs[..., 2:] = (signed_cells(batch) * player)[:, None]
        return inputs

    @classmethod
    def suggest(cls, trial: "Trial") -> Settings:
        return {
            "learning_rate": trial.suggest_float("learning_rate", 2e-4, 2e-2, log=True),
            "batch_size": trial.suggest_int("batch_size", 64, 1024, log=True),
        }

    def scores(self, batch: Batch) -> Scores:
        """The best move is the one with the most points expected."""
        points = np.exp(self.outputs(batch)) @ OUTCOME_POINTS
        scores: Scores = np.log(points + np.finfo(np.float32).tiny)
        return scores
