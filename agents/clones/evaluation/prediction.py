"""How well probabilities predict the moves that were made."""

from dataclasses import dataclass
from math import sqrt
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.agent import Probabilities
from agents.intervals import Z_95, wilson
from agents.move_log import MoveLog

CONFIDENCE_STEPS = (0.1, 0.25, 0.5, 0.75)


@dataclass(frozen=True, slots=True)
class Estimate:
    """With its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Fit:
    moves: int
    matched: Estimate
    """The share of moves that were the first choice. Tied choices share the credit."""
    log_loss: Estimate | None
    """None if a move was made that was given no chance at all."""

    @classmethod
    def of(cls, probabilities: Probabilities, moves: MoveLog) -> Self:
        given = probabilities[np.arange(len(moves)), moves.column]
        top = probabilities.max(axis=1)
        hits = (given == top) / np.count_nonzero(probabilities == top[:, None], axis=1)
        share, variance = float(hits.mean()), _variance_of_mean(hits, moves)
        # As many independent tosses as would be this uncertain.
        trials = max(1, round(share * (1 - share) / variance)) if variance > 1e-12 else len(moves)
        matched = Estimate(share, *wilson(share * trials, trials))
        if not given.all():
            return cls(len(moves), matched, None)
        losses = -np.log(given)
        mean = float(losses.mean())
        margin = Z_95 * sqrt(_variance_of_mean(losses, moves))
        return cls(len(moves), matched, Estimate(mean, max(0.0, mean - margin), mean + margin))


def fits_within(
    probabilities: Probabilities, moves: MoveLog, parts: dict[str, NDArray[np.bool_]]
) -> dict[str, Fit | None]:
    return {
        name: Fit.of(probabilities[rows], moves[rows]) if rows.any() else None
        for name, rows in parts.items()
    }


def _variance_of_mean(values: NDArray[np.float64], moves: MoveLog) -> float:
    """Moves of one game are alike, so it is taken by game, unless by move it is the larger."""
    deviations = (values - values.mean()) / len(values)
    return float(max(np.square(np.bincount(moves.game, deviations)).sum(), deviations @ deviations))


@dataclass(frozen=True, slots=True)
class Band:
    """The columns that were given a similar chance: that chance, and how often they were played."""

    columns: int
    predicted: float
    played: float


def calibration(probabilities: Probabilities, moves: MoveLog) -> list[Band]:
    legal = moves.positions().legal
    played = (np.arange(legal.shape[1]) == moves.column[:, None])[legal]
    given = probabilities[legal]
    band = np.digitize(given, CONFIDENCE_STEPS)
    return [
        Band(int(rows.sum()), float(given[rows].mean()), float(played[rows].mean()))
        for rows in (band == number for number in np.unique(band))
    ]
