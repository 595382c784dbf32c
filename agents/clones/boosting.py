"""XGBoost as a chooser: trees score each legal column, and a softmax picks among them."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Self

import numpy as np
import xgboost
from numpy.typing import NDArray

from agents.agent import Probabilities
from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.features import Features
from agents.clones.kinds import Scores, softmax
from agents.clones.leaves import MOST_ROWS, Leaves
from engine.progress import Progress, unwatched

FEWEST_ROWS_FOR_THREADS = 500_000
"""On fewer, threads mostly wait for each other, and for minutes if the machine is busy."""


@dataclass(frozen=True, slots=True)
class Choices:
    examples: Examples
    rows: Features
    """The features of each legal column of each example."""
    margins: Scores | float = 0.0
    """The scores that the trees will add to."""


class Forest:
    def __init__(self, booster: xgboost.Booster) -> None:
        self.booster = booster
        # Idle OpenMP threads spin, which would steal a core from the screen.
        booster.set_param({"nthread": 1})

    @classmethod
    def grow(
        cls,
        training: Choices,
        validation: Choices | None,
        settings: Settings,
        rng: np.random.Generator,
        progress: Progress = unwatched,
    ) -> Self:
        """`settings` holds `rounds`, `patience` if there is a validation, and XGBoost's own."""
        chosen = settings | {"base_score": 0, "seed": int(rng.integers(2**31))}
        rounds, patience = int(chosen.pop("rounds")), int(chosen.pop("patience", 0))
        chosen.setdefault("max_bin", 256)
        chosen["nthread"] = 1 if len(training.rows) < FEWEST_ROWS_FOR_THREADS else 0
        taught = _Matrix(training, chosen)
        checked = [_Matrix(validation, chosen, taught.rows)] if validation else []
        booster = xgboost.Booster(chosen, [matrix.rows for matrix in (taught, *checked)])
        losses: list[float] = []
        best = rounds - 1
        for done in range(rounds):
            progress("Growing trees", done, rounds)
            gradient, hessian = taught.slopes(booster)
            booster.boost(taught.rows, done, grad=gradient, hess=hessian)
            if checked:
                losses.append(checked[0].log_loss(booster))
                best = int(np.argmin(losses))
                if done - best >= patience:
                    break
        return cls(booster[: best + 1])

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(xgboost.Booster(model_file=bytearray(data)))

    def to_bytes(self) -> bytes:
        return bytes(self.booster.save_raw("ubj"))

    def __len__(self) -> int:
        return self.booster.num_boosted_rounds()

    def scores(self, features: Features, legal: NDArray[np.bool_]) -> NDArray[np.float32]:
        scores = np.zeros(legal.shape, np.float32)
        rows = features[legal].astype(np.float32, copy=False)
        few = 0 < len(rows) <= MOST_ROWS
        scores[legal] = self._leaves.scores(rows) if few else self.booster.inplace_predict(rows)
        return scores

    @cached_property
    def _leaves(self) -> Leaves:
        return Leaves(self.booster)


class _Matrix:
    def __init__(
        self, choices: Choices, settings: Settings, like: xgboost.DMatrix | None = None
    ) -> None:
        bins, threads = int(settings["max_bin"]), int(settings["nthread"])
        build = partial(xgboost.QuantileDMatrix, max_bin=bins, nthread=threads, ref=like)
        # It calls back into Python, where on the main thread a Ctrl-C would be lost or crash it.
        with ThreadPoolExecutor(1) as elsewhere:
            self.rows = elsewhere.submit(build, choices.rows).result()
        self.margins = choices.margins
        self.legal = choices.examples.positions.legal
        self.wanted = choices.examples.wanted
        self.weights = choices.examples.importance[:, None]

    def probabilities(self, booster: xgboost.Booster) -> Probabilities:
        scores = np.zeros(self.legal.shape, np.float32)
        scores[self.legal] = booster.predict(self.rows, output_margin=True, training=True)
        return softmax(scores + self.margins, self.legal)

    def slopes(self, booster: xgboost.Booster) -> tuple[Scores, Scores]:
        shares = self.probabilities(booster)
        gradient = self.weights * (shares - self.wanted)
        hessian = self.weights * (shares * (1 - shares) + 1e-6)
        return gradient[self.legal], hessian[self.legal]

    def log_loss(self, booster: xgboost.Booster) -> float:
        surprise = -np.log(self.probabilities(booster) + 1e-12)
        return float((self.wanted * surprise).sum(axis=1).mean())
