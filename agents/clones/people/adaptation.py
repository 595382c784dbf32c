"""Move a model toward an event or a person, as far as cross-validation on their games justifies."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from agents.clones.boosting import Choices, Forest
from agents.clones.card import Settings
from agents.clones.examples import Examples
from agents.clones.people.correction import Correction, Regression
from agents.clones.people.model import PeopleModel
from agents.clones.people.network import Floats
from agents.clones.people.opinion import Opinion
from agents.clones.people.selection import folds_of, in_games, some_games
from agents.move_log import MoveLog
from engine.progress import Progress, unwatched

HABIT_SPREADS = (0.005, 0.02, 0.04, 0.08, 0.16, 0.32)
"""From a small step away from the base to a large one."""
SPREAD_UNDER_TREES = HABIT_SPREADS[1]
"""Trees do best where the weights have left them most of the work."""
FOLDS = 4
MOST_MOVES = 15_000
MOVES_FOR_ONE_FOLD = 8_000
"""With this many, one fold decides as surely as all of them."""
MOVES_FOR_TREES = 200
TREES: Settings = {
    "rounds": 200,
    "patience": 10,
    "eta": 0.15,
    "max_depth": 4,
    "lambda": 30,
    "max_bin": 64,
}
LEAST_GAIN = 0.002
"""In log-loss: anything less is not worth a new model."""
LEAST_REMEMBERED_GAIN = 0.02
"""The same in games that the base learned from, where cross-validation is less sure."""


@dataclass(frozen=True, slots=True)
class Adaptation:
    model: PeopleModel
    """The base itself where nothing was gained."""
    settings: Settings
    """How far it moved; empty if it did not."""
    used: MoveLog
    """The moves that it learned from: a sample, if there were very many."""
    checked: MoveLog
    """Those of them that cross-validation scored."""
    scores: Floats
    """Their log-probabilities, each from a correction that was fitted on other games."""


def adapt(
    base: PeopleModel,
    seen: Iterable[str],
    moves: MoveLog,
    rng: np.random.Generator,
    progress: Progress = unwatched,
) -> Adaptation:
    """`seen` holds the fingerprints of the base's games. `moves` span two games or more."""
    progress("Reading the games", 0, 1)
    moves = some_games(moves, MOST_MOVES, rng)
    examples, remembered = Examples.of(moves), in_games(moves, seen)
    start = base.for_other_people()
    whole = _Part(examples, start.opinion(examples.positions, remembered), remembered)
    trial = _CrossValidation(whole, moves)

    spread, tried = trial.spreads(progress)
    before, after = trial.scores(), trial.scores(tried[spread])
    trees = 0
    # In games that the base remembers, new trees would only learn again what its own trees know.
    if np.count_nonzero(~remembered) >= max(MOVES_FOR_TREES, len(moves) / 2):
        grown = trial.with_trees(tried[SPREAD_UNDER_TREES], rng, progress)
        if trial.gains(with_trees := trial.scores(grown), over=after):
            trees = sum(len(each.forest or ()) for each in grown) // len(grown)
            spread, after = SPREAD_UNDER_TREES, with_trees
    if not trial.gains(after, over=before):
        return Adaptation(base, {}, moves, trial.checked, before)

    correction = whole.regression().fit(spread, tried[spread][0])
    if trees:
        settings = TREES | {"rounds": trees}
        forest = Forest.grow(whole.choices(correction), None, settings, rng, progress)
        correction = replace(correction, forest=forest)
    moved: Settings = {"habit_spread": spread, "added_trees": trees}
    return Adaptation(start.corrected(correction), moved, moves, trial.checked, after)


@dataclass(frozen=True, slots=True)
class _Part:
    """Some moves, with the base's opinion of them and whether it has learned from them."""

    examples: Examples
    opinion: Opinion
    remembered: NDArray[np.bool_]

    def __getitem__(self, rows: NDArray[np.intp]) -> "_Part":
        return _Part(self.examples[rows], self.opinion[rows], self.remembered[rows])

    def regression(self) -> Regression:
        return Regression(self.opinion, self.examples.wanted, self.remembered)

    def choices(self, correction: Correction) -> Choices:
        opinion = correction.applied_to(self.opinion)
        rows = opinion.tree_features()[opinion.positions.legal]
        return Choices(self.examples, rows, opinion.scores)


class _CrossValidation:
    def __init__(self, whole: _Part, moves: MoveLog) -> None:
        self.least_gain = np.where(whole.remembered, LEAST_REMEMBERED_GAIN, LEAST_GAIN).mean()
        fold = folds_of(moves, FOLDS)
        numbers = np.unique(fold)[: 1 if len(fold) >= MOVES_FOR_ONE_FOLD else FOLDS]
        kept_back = [np.flatnonzero(fold == number) for number in numbers]
        self.taught = [whole[np.flatnonzero(fold != number)] for number in numbers]
        self.scored = [whole[rows] for rows in kept_back]
        self.checked = moves[np.concatenate(kept_back)]

    def spreads(self, progress: Progress) -> tuple[float, dict[float, list[Correction]]]:
        """The best spread, and each fold's correction at every spread until one did worse."""
        regressions = [part.regression() for part in self.taught]
        corrections = [Correction.none_of(part.opinion) for part in self.taught]
        best, lowest, tried = 0.0, np.inf, {}
        for done, spread in enumerate(HABIT_SPREADS):
            progress("Cross-validating", done, len(HABIT_SPREADS))
            pairs = zip(regressions, corrections, strict=True)
            tried[spread] = corrections = [each.fit(spread, start) for each, start in pairs]
            loss = self._losses(self.scores(corrections)).mean()
            if loss >= lowest:
                break
            best, lowest = spread, loss
        return best, tried

    def with_trees(
        self, corrections: list[Correction], rng: np.random.Generator, progress: Progress
    ) -> list[Correction]:
        grown = []
        for taught, scored, each in zip(self.taught, self.scored, corrections, strict=True):
            forest = Forest.grow(taught.choices(each), scored.choices(each), TREES, rng, progress)
            grown.append(replace(each, forest=forest))
        return grown

    def scores(self, corrections: list[Correction] | None = None) -> Floats:
        opinions = [part.opinion for part in self.scored]
        if corrections:
            opinions = list(map(Correction.applied_to, corrections, opinions))
        return np.concatenate([opinion.scores for opinion in opinions])

    def gains(self, scores: Floats, over: Floats) -> bool:
        """By more than one standard error, and by enough to matter."""
        gain = self._losses(over) - self._losses(scores)
        return bool(gain.mean() > max(gain.std() / np.sqrt(len(gain)), self.least_gain))

    def _losses(self, scores: Floats) -> Floats:
        return -scores[np.arange(len(scores)), self.checked.column]
