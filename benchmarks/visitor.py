"""Simulated visitors whose habits are known, so that a clone can be held against its original."""

import numpy as np

from agents.agent import Agent, Probabilities
from agents.behaviour.tactics import Tactics
from agents.match import play_match
from agents.registry import load_agent
from engine.batch import Batch
from engine.bitboard import COLUMNS
from storage.records import HUMAN, Game, Mover

PLAYER = "5" * 32
SEES_A_WIN = 0.9
SEES_A_THREAT = 0.75
ANSWERS_IN_THE_SAME_COLUMN = 0.25
BUILDS_ON_ITS_OWN_DISC = 0.15
PLANS = 0.6
TASTE = np.array([2, 4, 6, 7, 3, 1, 1])
"""It likes the centre, and the left more than the right."""


class Visitor(Agent):
    name = "visitor"

    def probabilities(self, batch: Batch) -> Probabilities:
        legal, tactics = batch.legal, Tactics.of(batch.mover, batch.occupied)
        own, last = (np.arange(COLUMNS) == batch.previous_column(back)[:, None] for back in (2, 1))
        shares: Probabilities = TASTE * legal / (TASTE * legal).sum(axis=1, keepdims=True)
        for columns, urge in (
            (own & legal, BUILDS_ON_ITS_OWN_DISC),
            (last & legal, ANSWERS_IN_THE_SAME_COLUMN),
            (tactics.blocks.columns, SEES_A_THREAT),
            (tactics.wins.columns, SEES_A_WIN),
        ):
            count = columns.sum(axis=1, keepdims=True)
            shares = shares * (1 - urge * (count > 0)) + urge * columns / np.maximum(count, 1)
        return shares


class Planner(Visitor):
    """The same habits, but most of the time it looks two moves ahead instead."""

    name = "planner"

    def probabilities(self, batch: Batch) -> Probabilities:
        planned = load_agent("minimax:2").probabilities(batch)
        return PLANS * planned + (1 - PLANS) * super().probabilities(batch)


def games_as_a_person(
    visitor: Agent, opponent: Agent, count: int, rng: np.random.Generator, event: str = "expo"
) -> list[Game]:
    """Seats alternate, and the visitor's moves are logged as one person's."""
    match = play_match(visitor, opponent, count, rng)
    seats = (Mover(HUMAN, PLAYER), Mover(opponent.name))
    return [
        Game(
            id=rng.bytes(16).hex(),
            event=event,
            moves=moves,
            movers=seats if first else seats[::-1],
            turns=tuple(ply % 2 for ply in range(len(moves))),
        )
        for moves, first in zip(match.finished.texts(), match.a_first, strict=True)
    ]
