"""Last touches that make a model slip, and answer a move, about as often as its people do."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from agents.agent import Agent, Probabilities
from agents.behaviour.preferences import SHAPE, count_table, shares
from agents.clones.examples import Examples
from agents.clones.kinds import Model
from agents.clones.own_moves import own_table
from agents.clones.people.network import Floats, log_softmax
from agents.clones.people.opinion import tactical_columns
from agents.match import play_out
from engine.batch import NO_MOVE, Batch
from engine.progress import Progress

FEWEST_MOVES_FOR_A_TABLE = 2_000
SELF_PLAY_GAMES = 3_000
# Added to each cell of both tables, so that a cell of few moves changes little.
SMOOTHING = 20


@dataclass(frozen=True, slots=True)
class Calibration:
    tactics: Floats
    """Added to the score of a win, and of a block."""
    answers: Floats
    """Added to the score of each column, by the previous move."""

    @classmethod
    def none(cls) -> Self:
        return cls(np.zeros(2, np.float32), np.zeros(SHAPE, np.float32))

    @classmethod
    def fit(
        cls,
        calibrated: Callable[["Calibration"], Model],
        examples: Examples,
        table_pull: float,
        rng: np.random.Generator,
        progress: Progress,
    ) -> Self:
        found = cls.none()
        if table_pull and _played_each_other(examples):
            drift = _drift_in_self_play(calibrated(found), examples, rng, progress)
            found = replace(found, answers=-table_pull * drift)
        return replace(found, tactics=_tactical_bonuses(calibrated(found), examples))

    def scores(self, batch: Batch) -> Floats:
        answers = self.answers[batch.previous_column() - NO_MOVE]
        return np.asarray(tactical_columns(batch) @ self.tactics + answers, np.float32)


class _Sampler(Agent):
    def __init__(self, model: Model) -> None:
        self.model = model

    def probabilities(self, batch: Batch) -> Probabilities:
        return self.model.probabilities(batch)


def _played_each_other(examples: Examples) -> bool:
    """Only then is a model that plays itself in its people's place."""
    log = examples.log
    if log is None or len(log) < FEWEST_MOVES_FOR_A_TABLE:
        return False
    first, second = (set(log.game[log.ply % 2 == seat].tolist()) for seat in (0, 1))
    return len(first & second) > len(first | second) / 2


def _drift_in_self_play(
    model: Model, examples: Examples, rng: np.random.Generator, progress: Progress
) -> Floats:
    """Its own games lead to other positions than people's did, and so to another table."""
    agent = _Sampler(model)
    games = play_out(agent, agent, Batch.empty_boards(SELF_PLAY_GAMES), rng, progress)
    # Moves that count for less are there to teach the game, not to set the table.
    main = examples[examples.importance == examples.importance.max()]
    people = count_table(main.positions.previous_column(), main.columns)
    own = shares(own_table(games)) * people.sum(axis=1, keepdims=True)
    return np.asarray(np.log((own + SMOOTHING) / (people + SMOOTHING)), np.float32)


def _tactical_bonuses(model: Model, examples: Examples) -> Floats:
    """Both learners are cautious about rare events, which leaves them missing too many wins."""
    examples = examples[np.flatnonzero(tactical_columns(examples.positions).any(axis=(1, 2)))]
    tactical, legal = tactical_columns(examples.positions), examples.positions.legal
    scores, weights = model.scores(examples.positions).astype(np.float32), examples.importance
    taken = np.einsum("nc,nct->nt", examples.wanted, tactical)
    bonuses = np.zeros(2, np.float32)
    # Newton's method, with a prior that keeps a handful of chances from deciding it.
    for _ in range(5):
        given = np.exp(log_softmax(scores + tactical @ bonuses, legal))
        chance = np.einsum("nc,nct->nt", given, tactical)
        bonuses += (weights @ (taken - chance) - bonuses) / (weights @ (chance * (1 - chance)) + 1)
    return bonuses
