"""Scores for a few rows, from the leaves that they reach.

XGBoost walks every node of every tree before each ordinary prediction, which for one move of a
large model takes ten times as long as finding its leaves.
"""

import re

import numpy as np
import xgboost
from numpy.typing import NDArray

MOST_ROWS = 50
# In XGBoost's model file, UBJSON, each tree has this array of big-endian floats after its length.
# A leaf's entry is its value.
_NODE_VALUES = re.compile(rb"split_conditions\[\$d#L(.{8})", re.DOTALL)


class Leaves:
    def __init__(self, booster: xgboost.Booster) -> None:
        model_file = booster.save_raw("ubj")
        trees = [
            np.frombuffer(model_file, ">f4", int.from_bytes(found[1]), found.end())
            for found in _NODE_VALUES.finditer(model_file)
        ]
        self.booster = booster
        self.values = np.concatenate(trees, dtype=np.float32)
        self.roots = np.cumsum([0, *map(len, trees[:-1])])

    def scores(self, rows: NDArray[np.float32]) -> NDArray[np.float32]:
        reached = self.booster.predict(xgboost.DMatrix(rows, nthread=1), pred_leaf=True)
        nodes = reached.reshape(len(rows), -1).astype(np.intp) + self.roots
        # Added in XGBoost's order, so that a move is the same alone as in a batch.
        scores: NDArray[np.float32] = self.values[nodes].cumsum(axis=1)[:, -1]
        return scores
