"""The model kind `xgb`: per-column trees and nothing else."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from agents.clones.boosting import Choices, Forest
from agents.clones.card import Settings
from agents.clones.examples import Examples, slices
from agents.clones.features import Features, feature_set
from agents.clones.kinds import Model, Scores
from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.progress import Progress, unwatched

if TYPE_CHECKING:
    from optuna import Trial

DEFAULTS: Settings = {
    "features": "columns-1",
    "rounds": 400,
    "patience": 25,
    "eta": 0.1,
    "max_depth": 6,
    "lambda": 10,
    "colsample_bynode": 0.3,
}
POSITIONS_AT_ONCE = 8192


class ColumnTrees(Model):
    suffix = ".ubj"

    def __init__(self, forest: Forest, features: str) -> None:
        self.forest = forest
        self.features = features

    @classmethod
    def fit(
        cls,
        training: Examples,
        validation: Examples,
        settings: Settings,
        rng: np.random.Generator,
        progress: Progress = unwatched,
    ) -> Self:
        chosen = DEFAULTS | settings
        features = str(chosen.pop("features"))
        taught, checked = (_choices(examples, features) for examples in (training, validation))
        return cls(Forest.grow(taught, checked, chosen, rng, progress), features)

    @classmethod
    def suggest(cls, trial: "Trial") -> Settings:
        return {
            "eta": trial.suggest_float("eta", 0.03, 0.4, log=True),
            "max_depth": trial.suggest_int("max_depth", 3, 10),
            "lambda": trial.suggest_float("lambda", 1, 300, log=True),
            "colsample_bynode": trial.suggest_float("colsample_bynode", 0.1, 1),
        }

    @classmethod
    def from_bytes(cls, data: bytes, features: str) -> Self:
        return cls(Forest.from_bytes(data), features)

    def to_bytes(self) -> bytes:
        return self.forest.to_bytes()

    def scores(self, batch: Batch) -> Scores:
        scores = np.empty((len(batch), COLUMNS), np.float32)
        for rows, features in _in_parts(batch, self.features):
            scores[rows] = self.forest.scores(features, batch[rows].legal)
        return scores


def _in_parts(batch: Batch, features: str) -> Iterator[tuple[slice, Features]]:
    for rows in slices(len(batch), POSITIONS_AT_ONCE):
        yield rows, feature_set(features)(batch[rows])


def _choices(examples: Examples, features: str) -> Choices:
    legal = examples.positions.legal
    parts: list[NDArray[Any]] = [
        part[legal[rows]] for rows, part in _in_parts(examples.positions, features)
    ]
    return Choices(examples, np.concatenate(parts))
