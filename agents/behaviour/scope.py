"""Which moves and games count in a report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agents.behaviour.seating import Seating
from agents.match import OPENING
from agents.move_log import MoveLog
from storage.records import HUMAN, Game


@dataclass(frozen=True, slots=True)
class Scope:
    player: str | None = None
    """An id: only this person's games, and of people's moves only theirs."""
    assisted: bool = False
    """Whether people's moves and results count in games with undo or hints."""

    def among(self, games: list[Game]) -> list[Game]:
        if self.player is None:
            return games
        return [game for game in games if any(by.player == self.player for by in game.movers)]

    def seats(self, log: MoveLog, seating: Seating) -> NDArray[np.bool_]:
        """The seats whose results count; with a player, those in which they made every move."""
        seats = np.column_stack([self._counts_people_in(log)] * 2)
        if self.player is not None:
            theirs = [index for index, by in enumerate(log.movers) if by.player == self.player]
            seats &= np.isin(seating.mover, theirs)
        return seats

    def rows_by_agent(self, log: MoveLog) -> dict[str, NDArray[np.intp]]:
        """The moves that count as each agent's own."""
        agents = {mover.agent for mover in log.movers} - {OPENING.agent}
        rows = {agent: log.by_agent(agent) for agent in agents}
        if HUMAN in rows:
            rows[HUMAN] &= self._counts_people_in(log)[log.game]
            if self.player is not None:
                rows[HUMAN] &= log.by_player(self.player)
        return {agent: np.flatnonzero(theirs) for agent, theirs in rows.items()}

    def _counts_people_in(self, log: MoveLog) -> NDArray[np.bool_]:
        """For each game."""
        return np.array([self.assisted or not game.assisted for game in log.games], np.bool_)


EVERYONE = Scope()


def logs_of(games: Sequence[Game], games_at_once: int) -> Iterator[MoveLog]:
    """A few games at a time, so that memory does not grow with the store."""
    for start in range(0, len(games), games_at_once):
        yield MoveLog.of(games[start : start + games_at_once])
