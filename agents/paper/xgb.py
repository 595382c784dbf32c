"""The model kind `paper-xgb`: boosted trees from the 42 cells to one of seven classes."""

from typing import TYPE_CHECKING, Self

import numpy as np
import xgboost

from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.kinds import Model, Scores
from agents.clones.planes import signed_cells
from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.progress import Progress, unwatched

if TYPE_CHECKING:
    from optuna import Trial

# The paper's values are in an appendix that is not public. These are XGBoost's usual ones.
DEFAULTS: Settings = {"rounds": 200, "eta": 0.3, "max_depth": 6}
PATIENCE = 15


class PaperXgb(Model):
    suffix = ".ubj"

    def __init__(self, booster: xgboost.Booster) -> None:
        self.booster = booster
        booster.set_param({"nthread": 1})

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
        rounds = int(chosen.pop("rounds"))

        class Report(xgboost.callback.TrainingCallback):
            def after_iteration(self, model: object, epoch: int, evals_log: object) -> bool:
                progress("Growing trees", epoch + 1, rounds)
                return False

        task = {"objective": "multi:softprob", "num_class": COLUMNS, "base_score": 0}
        booster = xgboost.train(
            chosen | task | {"seed": int(rng.integers(2**31))},
            _matrix(training),
            rounds,
            evals=[(_matrix(validation), "validation")],
            verbose_eval=False,
            callbacks=[Report(), xgboost.callback.EarlyStopping(rounds=PATIENCE, save_best=True)],
        )
        return cls(booster)

    @classmethod
    def suggest(cls, trial: "Trial") -> Settings:
        return {
            "eta": trial.suggest_float("eta", 0.05, 0.5, log=True),
            "max_depth": trial.suggest_int("max_depth", 3, 12),
            "lambda": trial.suggest_float("lambda", 0.1, 100, log=True),
            "colsample_bynode": trial.suggest_float("colsample_bynode", 0.2, 1),
        }

    @classmethod
    def from_bytes(cls, data: bytes, features: str) -> Self:
        return cls(xgboost.Booster(model_file=bytearray(data)))

    def to_bytes(self) -> bytes:
        return bytes(self.booster.save_raw("ubj"))

    def scores(self, batch: Batch) -> Scores:
        scores: Scores = self.booster.inplace_predict(signed_cells(batch), predict_type="margin")
        return scores


def _matrix(examples: Examples) -> xgboost.DMatrix:
    return xgboost.DMatrix(signed_cells(examples.positions), examples.columns)
