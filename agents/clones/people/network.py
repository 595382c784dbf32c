"""A small network that scores each column once for each playing style.

It is written in NumPy, because cloning people must work without PyTorch.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agents.clones.card import Settings
from agents.clones.examples import Examples, slices
from agents.clones.people.styles import Styles
from engine.bitboard import COLUMNS
from engine.progress import Progress

Floats = NDArray[np.float32]

DEFAULTS: Settings = {"hidden": 96, "epochs": 12, "rate": 5e-3, "decay": 0.3, "dropout": 0.3}
MOVES_A_STEP = 128
MIN_STEPS, MAX_STEPS = 60, 1500
INPUT_DROPOUT = 0.15
# How hard each style is pulled toward the score that all of them share.
STYLE_PENALTY, SHORTCUT_PENALTY = 4e-3, 2e-2
SHORTCUT_SCALE = 0.3
FULL_COLUMN = np.float32(-30)

_BYTES = np.arange(256, dtype=np.uint8).view(np.int8).astype(np.float32)
_SQUASHED = np.sign(_BYTES) * np.log1p(abs(_BYTES))


@dataclass(frozen=True, slots=True)
class StyleNetwork:
    centre: Floats
    spread: Floats
    hidden: Floats
    """Shape (features, units)."""
    bias: Floats
    heads: Floats
    """Shape (units, styles)."""
    shortcuts: Floats
    """Shape (features, styles): each style's own taste for each feature."""

    @staticmethod
    def fit(
        examples: Examples,
        features: NDArray[np.int8],
        styles: Styles,
        settings: Settings,
        rng: np.random.Generator,
        progress: Progress,
    ) -> "StyleNetwork":
        legal, wanted = examples.positions.legal, examples.wanted
        some = rng.permutation(len(examples))[:4096]
        sample = _SQUASHED.take(features[some][legal[some]].view(np.uint8))
        centre, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.25)
        learner = _Learner(len(centre), len(styles), settings, rng)
        steps = len(examples) * int(settings["epochs"]) // MOVES_A_STEP
        steps = min(max(steps, MIN_STEPS), MAX_STEPS)
        passes = steps * MOVES_A_STEP // len(examples) + 1
        order = np.concatenate([rng.permutation(len(examples)) for _ in range(passes)])
        for step, part in enumerate(slices(steps * MOVES_A_STEP, MOVES_A_STEP)):
            progress("Learning styles", step, steps)
            rows = order[part]
            inputs = _standardised(features[rows], centre, spread)
            slopes = learner.slopes(inputs, legal[rows], wanted[rows], styles.of_move[rows])
            learner.descend(slopes, step, steps)
        return learner.network(centre, spread)

    def inputs(self, features: NDArray[np.int8]) -> Floats:
        return _standardised(features, self.centre, self.spread)

    def forward(self, inputs: Floats, legal: NDArray[np.bool_]) -> tuple[Floats, Floats]:
        """For each column of each position: the hidden units, and each style's log-probability."""
        rows = inputs.reshape(-1, inputs.shape[-1])
        units = np.maximum(rows @ self.hidden + self.bias, 0)
        scores = units @ self.heads + rows @ self.shortcuts
        units, scores = (each.reshape(*legal.shape, each.shape[1]) for each in (units, scores))
        return units, log_softmax(scores, legal[..., None])


def log_softmax(scores: Floats, legal: NDArray[np.bool_]) -> Floats:
    """Over the columns. A full one gets a very low value rather than minus infinity."""
    shifted = scores - scores.max(axis=1, keepdims=True, where=legal, initial=-np.inf)
    shifted = np.where(legal, shifted, FULL_COLUMN)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True)))


def _standardised(features: NDArray[np.int8], centre: Floats, spread: Floats) -> Floats:
    inputs: Floats = _SQUASHED.take(features.view(np.uint8))
    inputs -= centre
    inputs /= spread
    return np.asarray(inputs)


class _Learner:
    """Back-propagation with dropout, and AdamW."""

    def __init__(
        self, features: int, styles: int, settings: Settings, rng: np.random.Generator
    ) -> None:
        def drawn(*shape: int) -> Floats:
            return np.asarray(rng.uniform(-1, 1, shape) / np.sqrt(shape[0]), np.float32)

        units = int(settings["hidden"])
        heads, shortcuts = (np.zeros((size, styles), np.float32) for size in (units, features))
        self.weights = [drawn(features, units), drawn(units), drawn(units, 1), heads, shortcuts]
        self.moments = [np.zeros((2, *weight.shape), np.float32) for weight in self.weights]
        self.rate, self.decay = float(settings["rate"]), float(settings["decay"])
        self.dropout = float(settings["dropout"])
        self.rng = rng

    def network(self, centre: Floats, spread: Floats) -> StyleNetwork:
        hidden, bias, shared, heads, shortcuts = self.weights
        return StyleNetwork(
            centre, spread, hidden, bias, shared + heads, SHORTCUT_SCALE * shortcuts
        )

    def slopes(
        self, inputs: Floats, legal: NDArray[np.bool_], wanted: Floats, style: NDArray[np.intp]
    ) -> list[Floats]:
        hidden, bias, shared, heads, shortcuts = self.weights
        moves, _, features = inputs.shape
        inputs = inputs * self._kept(moves, features, INPUT_DROPOUT)
        rows = inputs.reshape(-1, features)
        before = (rows @ hidden + bias).reshape(moves, COLUMNS, -1)
        gate = (before > 0) * self._kept(moves, len(bias), self.dropout)
        units = before * gate
        head, shortcut = (shared + heads).T[style], SHORTCUT_SCALE * shortcuts.T[style]
        scores = (units @ head[..., None] + inputs @ shortcut[..., None])[..., 0]

        error = (np.exp(log_softmax(scores, legal)) - wanted) / moves
        unit_error = (error[..., None] * head[:, None] * gate).reshape(len(rows), -1)
        by_style = np.eye(heads.shape[1], dtype=np.float32)[style]
        head_slopes, shortcut_slopes = (
            (error[:, None] @ layer)[:, 0].T @ by_style for layer in (units, inputs)
        )
        return [
            rows.T @ unit_error,
            unit_error.sum(axis=0),
            head_slopes.sum(axis=1, keepdims=True),
            head_slopes + STYLE_PENALTY * heads,
            SHORTCUT_SCALE * shortcut_slopes + SHORTCUT_PENALTY * shortcuts,
        ]

    def descend(self, slopes: list[Floats], step: int, steps: int) -> None:
        """The rate warms up over 20 steps, and then falls to zero."""
        rate = self.rate * min((step + 1) / 20, 1 - step / steps)
        for weight, slope, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            size = np.sqrt(square / (1 - 0.999 ** (step + 1))) + 1e-8
            weight -= rate * (mean / (1 - 0.9 ** (step + 1)) / size + self.decay * weight)

    def _kept(self, moves: int, width: int, dropout: float) -> Floats:
        """One mask for all the columns of a move, which are compared with each other."""
        kept = self.rng.random((moves, 1, width), np.float32) >= dropout
        return np.divide(kept, 1 - dropout, dtype=np.float32)
