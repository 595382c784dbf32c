"""Wins, draws and losses, by opponent and seat.

A game counts only if each seat was held by one agent throughout, people being one agent. A win
rate is a share of finished games. Losers tend to walk away, so show `unfinished_share` beside it.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.behaviour.rate import Rate
from agents.behaviour.scope import Scope
from agents.behaviour.seating import Outcome, Seating
from agents.behaviour.strength import weakest_first
from agents.move_log import MoveLog
from engine.position import Side
from storage.records import HUMAN


@dataclass(frozen=True, slots=True)
class Record:
    wins: int
    draws: int
    losses: int
    unfinished: int

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses + self.unfinished

    @property
    def win_rate(self) -> Rate:
        return Rate(self.wins, self.games - self.unfinished)

    @property
    def unfinished_share(self) -> float | None:
        return Rate(self.unfinished, self.games).share


@dataclass(frozen=True, slots=True)
class Results:
    games: Counter[tuple[str, str, int, int]] = field(default_factory=Counter)
    """By agent, opponent, the agent's `Side` and its `Outcome`."""

    @classmethod
    def of(cls, log: MoveLog, player: str | None = None) -> Self:
        """Of the unassisted games in a whole log; with a player's id, of their seats alone."""
        seating = Seating.of(log)
        return cls.of_seats(seating, Scope(player).seats(log, seating))

    @classmethod
    def of_seats(cls, seating: Seating, chosen: NDArray[np.bool_]) -> Self:
        game, seat = np.nonzero(chosen & seating.has_two_sides[:, None])
        names = np.array(seating.agents, object)
        agent, opponent = names[seating.agent[game, seat]], names[seating.agent[game, 1 - seat]]
        outcome = seating.outcome[game, seat]
        return cls(Counter(zip(agent, opponent, seat.tolist(), outcome.tolist(), strict=True)))

    def pairings(self) -> list[tuple[str, str]]:
        """Every agent and opponent that have met, from both sides."""
        met = {(agent, opponent) for (agent, opponent, _, _), n in self.games.items() if n}
        return sorted(met, key=lambda pair: (weakest_first(pair[0]), weakest_first(pair[1])))

    def opponents(self, agent: str = HUMAN) -> list[str]:
        return [opponent for who, opponent in self.pairings() if who == agent]

    def record(self, agent: str, opponent: str, seat: Side | None = None) -> Record:
        """From `agent`'s side; in both seats unless one is named."""
        seats = list(Side) if seat is None else [seat]
        return Record(
            *(sum(self.games[agent, opponent, side, end] for side in seats) for end in Outcome)
        )
