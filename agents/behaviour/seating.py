"""Who sat on each side of a game, and how it ended."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.match import OPENING
from agents.move_log import MoveLog
from engine.batch import Batch
from engine.bitboard import CELLS
from storage.records import HUMAN, Game

SHARED = -1
"""More than one agent, or more than one person, moved for this side."""
VACANT = -2
"""Nobody moved for this side, and the log does not say who would have."""


class Outcome(IntEnum):
    WIN = 0
    DRAW = 1
    LOSS = 2
    UNFINISHED = 3


@dataclass(frozen=True, slots=True)
class Seating:
    """Arrays of shape (games, 2): the first seat, then the second."""

    agents: list[str]
    agent: NDArray[np.int64]
    """An index into `agents`, `SHARED` or `VACANT`. All people are the one agent `human`."""
    mover: NDArray[np.int64]
    """An index into the log's `movers`, `SHARED` or `VACANT`."""
    outcome: NDArray[np.int64]
    plies: NDArray[np.int64]
    """Shape (games,)."""

    @classmethod
    def of(cls, log: MoveLog) -> Self:
        """From a log that still has all its rows. A match's set opening takes no seat."""
        log = log[~log.by_agent(OPENING.agent)]
        codes: dict[str, int] = {}
        agent_of = np.array([codes.setdefault(m.agent, len(codes)) for m in log.movers], np.int64)
        agent = _occupants(log, agent_of[log.who])
        for game in np.flatnonzero(agent[:, 1] == VACANT).tolist():
            if absent := absent_agent(log.games[game]):
                agent[game, 1] = codes.setdefault(absent, len(codes))
        ends = Batch.from_moves(log.grid)
        return cls(list(codes), agent, _occupants(log, log.who), _outcomes(ends), ends.plies)

    @property
    def is_finished(self) -> NDArray[np.bool_]:
        return np.not_equal(self.outcome[:, 0], Outcome.UNFINISHED)

    @property
    def has_shared_seat(self) -> NDArray[np.bool_]:
        shared: NDArray[np.bool_] = np.any(self.agent == SHARED, axis=1)
        return shared

    @property
    def has_two_sides(self) -> NDArray[np.bool_]:
        """Whether each seat was held by one known agent throughout."""
        held: NDArray[np.bool_] = np.all(self.agent >= 0, axis=1)
        return held


def absent_agent(game: Game) -> str:
    """Who has the second seat of a game of one move; empty if the log does not say."""
    return HUMAN if game.movers and game.movers[0].agent == game.opponent else game.opponent


def _occupants(log: MoveLog, code: NDArray[np.int64] | NDArray[np.int32]) -> NDArray[np.int64]:
    """The one `code` of all the moves of each seat."""
    seat = log.game * 2 + (log.ply & 1)
    occupant = np.full(2 * len(log.games), VACANT, np.int64)
    occupant[seat] = code
    occupant[seat[occupant[seat] != code]] = SHARED
    return occupant.reshape(-1, 2)


def _outcomes(ends: Batch) -> NDArray[np.int64]:
    moved_last = (ends.plies[:, None] - 1) % 2 == np.arange(2)
    decided = np.where(moved_last, Outcome.WIN, Outcome.LOSS)
    undecided = np.where(ends.plies == CELLS, Outcome.DRAW, Outcome.UNFINISHED)
    return np.where(ends.is_won[:, None], decided, undecided[:, None])
