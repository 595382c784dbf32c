"""The model kind `xgb`: boosted trees score each column, and a softmax picks among the legal."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Self

import numpy as np
import xgboost
from numpy.typing import NDArray

from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.features import Features, feature_set
from agents.clones.kinds import Model, Scores, softmax
from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.progress import Progress, unwatched

if TYPE_CHECKING:
    from optuna import Trial

# Ours; every other setting goes to XGBoost.
SCHEDULE: Settings = {"features": "people-1", "rounds": 400, "patience": 25}
BOOSTING: Settings = {"eta": 0.1, "max_depth": 6, "lambda": 10, "colsample_bynode": 0.3}
POSITIONS_AT_ONCE = 8192


class ColumnTrees(Model):
    suffix = ".ubj"

    def __init__(self, booster: xgboost.Booster, features: str) -> None:
        self.booster = booster
        self.features = features
        # Idle OpenMP threads spin, which would steal a core from the screen.
        booster.set_param("nthread", 1)

    @classmethod
    def fit(
        cls,
        training: Examples,
        validation: Examples,
        settings: Settings,
        rng: np.random.Generator,
        progress: Progress = unwatched,
    ) -> Self:
        chosen = SCHEDULE | BOOSTING | settings
        features = str(chosen.pop("features"))
        rounds, patience = int(chosen.pop("rounds")), int(chosen.pop("patience"))
        taught = _Choices(training, features)
        checked = _Choices(validation, features, taught.matrix)
        booster = xgboost.Booster(
            chosen | {"base_score": 0, "seed": int(rng.integers(2**31))},
            [taught.matrix, checked.matrix],
        )
        losses = []
        for done in range(rounds):
            progress("Growing trees", done, rounds)
            gradient, hessian = taught.slopes(booster)
            booster.boost(taught.matrix, done, grad=gradient, hess=hessian)
            losses.append(checked.log_loss(booster))
            if done - np.argmin(losses) >= patience:
                break
        return cls(booster[: int(np.argmin(losses)) + 1], features)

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
        return cls(xgboost.Booster(model_file=bytearray(data)), features)

    def to_bytes(self) -> bytes:
        return bytes(self.booster.save_raw("ubj"))

    def scores(self, batch: Batch) -> Scores:
        scores = np.zeros((len(batch), COLUMNS), np.float32)
        for rows, features in _in_parts(batch, self.features):
            legal = batch[rows].legal
            scores[rows][legal] = self.booster.inplace_predict(features[legal])
        return scores


def _in_parts(batch: Batch, features: str) -> Iterator[tuple[slice, Features]]:
    for start in range(0, len(batch), POSITIONS_AT_ONCE):
        rows = slice(start, start + POSITIONS_AT_ONCE)
        yield rows, feature_set(features)(batch[rows])


class _Choices:
    """Examples as XGBoost takes them: one row for each legal column."""

    def __init__(
        self, examples: Examples, features: str, bins: xgboost.DMatrix | None = None
    ) -> None:
        self.legal = examples.positions.legal
        self.wanted = examples.wanted
        parts = _in_parts(examples.positions, features)
        rows = np.concatenate([part[self.legal[rows]] for rows, part in parts])
        self.matrix = xgboost.QuantileDMatrix(rows, ref=bins)

    def probabilities(self, booster: xgboost.Booster) -> NDArray[np.float64]:
        scores = np.zeros(self.legal.shape)
        scores[self.legal] = booster.predict(self.matrix, output_margin=True, training=True)
        return softmax(scores, self.legal)

    def slopes(self, booster: xgboost.Booster) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        shares = self.probabilities(booster)[self.legal]
        return shares - self.wanted[self.legal], shares * (1 - shares) + 1e-6

    def log_loss(self, booster: xgboost.Booster) -> float:
        return float(-(self.wanted * np.log(self.probabilities(booster) + 1e-12)).sum(1).mean())
