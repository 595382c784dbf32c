"""The model kind `people`: per-column trees, blended with a network that reads the mover's style.

An event's or a person's clone is the same model with a correction on top.
"""

import io
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from agents.clones.boosting import Choices, Forest
from agents.clones.card import Settings
from agents.clones.examples import Examples, slices
from agents.clones.features import columns
from agents.clones.kinds import Model, Scores
from agents.clones.people import network
from agents.clones.people.calibration import Calibration
from agents.clones.people.correction import Correction
from agents.clones.people.network import Floats, StyleNetwork, log_softmax
from agents.clones.people.opinion import Opinion
from agents.clones.people.reading import StyleReader
from agents.clones.people.styles import NEWCOMERS, Styles
from agents.clones.trees import ColumnTrees
from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.progress import Progress, unwatched

if TYPE_CHECKING:
    from optuna import Trial

TREES: Settings = {
    "rounds": 200,
    "eta": 0.06,
    "max_depth": 8,
    "lambda": 30,
    "min_child_weight": 3,
    "subsample": 0.7,
    "colsample_bytree": 0.3,
    "colsample_bynode": 0.4,
}
BLEND: Settings = {"tree_share": 0.45, "newcomer_odds": 1.0, "table_pull": 0.8}
DEFAULTS = TREES | network.DEFAULTS | BLEND
MOST_MOVES_FOR_TREES = 20_000


@dataclass(frozen=True)
class PeopleModel(Model):
    reader: StyleReader
    forest: Forest
    tree_share: float
    """The trees' part in the blend."""
    style_odds: Floats
    """A thumb on the scale when the style that was read is turned into a move."""
    calibration: Calibration
    corrections: tuple[Correction, ...] = ()
    features: str = columns.NAME

    suffix = ".npz"
    stops_early = False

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
        features = columns.column_features(training.positions)
        styles = Styles.of(training)
        fitted = StyleNetwork.fit(training, features, styles, chosen, rng, progress)
        rows = np.sort(rng.permutation(len(training))[:MOST_MOVES_FOR_TREES])
        choices = Choices(training[rows], features[rows][training.positions.legal[rows]])
        forest = Forest.grow(choices, None, {name: chosen[name] for name in TREES}, rng, progress)
        odds = np.ones(len(styles), np.float32)
        odds[NEWCOMERS] = float(chosen["newcomer_odds"])
        reader = StyleReader(fitted, styles.opening, styles.handover)
        calibrated = partial(cls, reader, forest, float(chosen["tree_share"]), odds)
        pull = float(chosen["table_pull"])
        return calibrated(Calibration.fit(calibrated, training[rows], pull, rng, progress))

    @classmethod
    def suggest(cls, trial: "Trial") -> Settings:
        return ColumnTrees.suggest(trial) | {
            "decay": trial.suggest_float("decay", 0.03, 3, log=True),
            "dropout": trial.suggest_float("dropout", 0, 0.5),
            "tree_share": trial.suggest_float("tree_share", 0.1, 0.9),
        }

    def scores(self, batch: Batch) -> Scores:
        beliefs = self.reader.beliefs(batch)
        scores = np.empty((len(batch), COLUMNS), np.float32)
        for rows in slices(len(batch), columns.POSITIONS_AT_ONCE):
            scores[rows] = self._opinion(batch[rows], beliefs[rows]).scores
        return scores

    def opinion(self, batch: Batch, remembered: NDArray[np.bool_]) -> Opinion:
        """Trees recite the games that they grew on, so in those the network speaks alone."""
        fresh = (~remembered[:, None]).astype(np.float32)
        return self._opinion(batch, self.reader.beliefs(batch), fresh)

    def for_other_people(self) -> Self:
        """Without the pull toward the table of the people that it was fitted on."""
        answers = np.zeros_like(self.calibration.answers)
        return replace(self, calibration=replace(self.calibration, answers=answers))

    def corrected(self, correction: Correction) -> Self:
        return replace(self, corrections=(*self.corrections, correction))

    def _opinion(self, batch: Batch, beliefs: Floats, fresh: Floats | float = 1.0) -> Opinion:
        legal, features = batch.legal, columns.column_features(batch)
        inputs = self.reader.network.inputs(features)
        units, by_style = self.reader.network.forward(inputs, legal)
        parts = np.exp(by_style) * (beliefs * self.style_odds)[:, None] + np.float32(1e-30)
        mixture = parts.sum(axis=2)
        by_network = np.log(mixture)
        by_trees = self.tree_share * (self.forest.scores(features, legal) - by_network)
        scores = log_softmax(by_network + fresh * by_trees + self.calibration.scores(batch), legal)
        opinion = Opinion(batch, features, inputs, units, parts / mixture[..., None], scores)
        for correction in self.corrections:
            opinion = correction.applied_to(opinion)
        return opinion

    @classmethod
    def from_bytes(cls, data: bytes, features: str) -> Self:
        saved = np.load(io.BytesIO(data), allow_pickle=False)

        def forest(name: str) -> Forest:
            return Forest.from_bytes(saved[name].tobytes())

        fitted = StyleNetwork(*(saved[field.name] for field in fields(StyleNetwork)))
        corrections = tuple(
            Correction(styles, weights, forest(f"forest{n}") if f"forest{n}" in saved else None)
            for n, (styles, weights) in enumerate(
                zip(saved["styles"], saved["weights"], strict=True)
            )
        )
        return cls(
            StyleReader(fitted, saved["opening"], saved["handover"]),
            forest("forest"),
            float(saved["tree_share"]),
            saved["style_odds"],
            Calibration(saved["tactics"], saved["answers"]),
            corrections,
            features,
        )

    def to_bytes(self) -> bytes:
        forests = {f"forest{n}": each.forest for n, each in enumerate(self.corrections)}
        forests["forest"] = self.forest
        fitted, file = self.reader.network, io.BytesIO()
        np.savez_compressed(
            file,
            allow_pickle=False,
            opening=self.reader.opening,
            handover=self.reader.handover,
            tree_share=self.tree_share,
            style_odds=self.style_odds,
            tactics=self.calibration.tactics,
            answers=self.calibration.answers,
            styles=[each.styles for each in self.corrections],
            weights=[each.weights for each in self.corrections],
            **{field.name: getattr(fitted, field.name) for field in fields(fitted)},
            **{name: np.frombuffer(f.to_bytes(), np.uint8) for name, f in forests.items() if f},
        )
        return file.getvalue()
