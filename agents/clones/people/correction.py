"""How one event or person differs from the model that their clone started from."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.clones.boosting import Forest
from agents.clones.people.network import Floats, log_softmax
from agents.clones.people.opinion import SHARPNESS, Opinion

# How far, before any evidence, each part of a correction is expected to be from zero.
STYLE_SPREAD = 3.0
TACTIC_SPREAD = 1.0
SHARPNESS_SPREAD = 0.2
ROWS_FOR_CURVATURE = 7_000


@dataclass(frozen=True, slots=True)
class Correction:
    styles: Floats
    """How much likelier each of the base's styles is to be at the board, in log-odds."""
    weights: Floats
    """One for each of `Opinion.signals`."""
    forest: Forest | None = None
    """What the weights could not express, where there were moves enough to learn it."""

    @classmethod
    def none_of(cls, opinion: Opinion) -> Self:
        sizes = opinion.by_style.shape[-1], opinion[:1].signals().shape[-1]
        styles, weights = (np.zeros(size, np.float32) for size in sizes)
        return cls(styles, weights)

    def applied_to(self, opinion: Opinion) -> Opinion:
        opinion = opinion.restyled(self.styles).shifted(opinion.signals() @ self.weights)
        if self.forest is None:
            return opinion
        legal = opinion.positions.legal
        return opinion.shifted(self.forest.scores(opinion.tree_features(), legal))


class Regression:
    """Finds the most probable correction, short of trees, for some moves."""

    def __init__(self, opinion: Opinion, wanted: Floats, remembered: NDArray[np.bool_]) -> None:
        self.scores, self.legal, self.wanted = opinion.scores, opinion.positions.legal, wanted
        self.by_style = opinion.by_style.reshape(wanted.size, -1)
        signals = opinion.signals()
        # A model is too often right in games that it learned from. That must not make it bolder.
        signals[remembered, :, SHARPNESS] = signals[remembered, :, -opinion.units.shape[2] :] = 0
        self.signals = signals.reshape(wanted.size, -1)

    def fit(self, habit_spread: float, start: Correction) -> Correction:
        """`habit_spread` says how far the weight of each feature may be expected to stray."""
        from scipy.optimize import minimize  # Playing a clone should not wait for this import.

        styles = len(start.styles)
        fixed = [STYLE_SPREAD] * styles + [TACTIC_SPREAD, TACTIC_SPREAD, SHARPNESS_SPREAD]
        values = np.concatenate([start.styles, start.weights], dtype=float)
        spreads = np.pad(fixed, (0, len(values) - len(fixed)), constant_values=habit_spread)
        # L-BFGS needs few steps when the loss curves about as much along every axis.
        curvature = np.pad(
            np.square(self.signals[:ROWS_FOR_CURVATURE]).mean(axis=0), (styles, 0), "edge"
        )
        unit = (spreads**-2 + curvature * len(self.wanted) / 2) ** -0.5

        def loss(point: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            values = point * unit
            surprise, slope = self._surprise(*np.split(values.astype(np.float32), [styles]))
            pull = values / spreads**2
            return surprise + pull @ values / 2, (slope + pull) * unit

        options = {"maxiter": 40, "ftol": 1e-5}
        found = minimize(loss, values / unit, jac=True, method="L-BFGS-B", options=options)
        best = (found.x * unit).astype(np.float32)
        return Correction(best[:styles], best[styles:])

    def _surprise(self, styles: Floats, weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(styles - styles.max())
        mixture = self.by_style @ odds + np.float32(1e-30)
        shift = np.log(mixture) + self.signals @ weights
        fitted = log_softmax(self.scores + shift.reshape(self.scores.shape), self.legal)
        error = (np.exp(fitted) - self.wanted).ravel() * self.legal.ravel()
        slope = np.concatenate([(error / mixture) @ self.by_style * odds, error @ self.signals])
        return -float((fitted * self.wanted).sum(dtype=float)), slope
