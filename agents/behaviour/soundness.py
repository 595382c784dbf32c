"""How often each agent's moves keep the result that perfect play would reach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from agents.behaviour.rate import Rate
from agents.behaviour.scope import Scope, logs_of
from agents.skill import keeping_columns, known_keeping_columns
from engine.batch import Batch
from engine.progress import Progress, unwatched
from storage.records import Game

GAMES_AT_ONCE = 6_000
GAMES_TO_PROBE = 20


@dataclass(slots=True)
class Soundness:
    kept: Rate = field(default_factory=Rate)
    """Of all moves."""
    kept_at_risk: Rate = field(default_factory=Rate)
    """Of the moves where some column gives the result away. In a lost game none can."""


def solved_soundness(
    games: Sequence[Game], scope: Scope, progress: Progress = unwatched
) -> dict[str, Soundness]:
    return _soundness(games, scope, lambda batch: keeping_columns(batch, progress))


def cached_soundness(games: Sequence[Game], scope: Scope) -> dict[str, Soundness]:
    """Empty unless every position has been solved before: a part would be mostly openings."""
    if not _soundness(games[-GAMES_TO_PROBE:], scope, known_keeping_columns):
        return {}
    return _soundness(games, scope, known_keeping_columns)


def _soundness(
    games: Sequence[Game], scope: Scope, keeping: Callable[[Batch], NDArray[np.bool_]]
) -> dict[str, Soundness]:
    found: dict[str, Soundness] = {}
    for log in logs_of(games, GAMES_AT_ONCE):
        positions = log.positions()
        keeps = keeping(positions)
        if not keeps.any(axis=1).all():
            return {}
        kept = keeps[np.arange(len(log)), log.column]
        at_risk = np.any(positions.legal & ~keeps, axis=1)
        for agent, rows in scope.rows_by_agent(log).items():
            risky = rows[at_risk[rows]]
            soundness = found.setdefault(agent, Soundness())
            soundness.kept += Rate(int(kept[rows].sum()), len(rows))
            soundness.kept_at_risk += Rate(int(kept[risky].sum()), len(risky))
    return found
