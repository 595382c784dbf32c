"""Who has beaten the strongest opponents."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from agents.behaviour.seating import Outcome, Seating
from agents.behaviour.strength import strength
from agents.move_log import MoveLog
from storage.records import HUMAN


class Win(NamedTuple):
    """One person's unassisted win over an agent. Wins sort by time, then by game."""

    at: int
    game: str
    player: str
    opponent: str
    moves: str


@dataclass(frozen=True, slots=True)
class Standing:
    player: str
    """An id. In public it is shown through the store's public label."""
    beat: str
    """The strongest opponent beaten."""
    wins: int
    """Distinct wins over that opponent."""


def wins_in(log: MoveLog, seating: Seating | None = None) -> list[Win]:
    """From a log that still has all its rows."""
    seating = seating or Seating.of(log)
    won_alone = (seating.outcome == Outcome.WIN) & (seating.mover >= 0)
    games, seats = np.nonzero(won_alone & seating.has_two_sides[:, None])
    winners, losers = seating.mover[games, seats], seating.agent[games, 1 - seats]
    wins = []
    for index, who, beaten in zip(games.tolist(), winners.tolist(), losers.tolist(), strict=True):
        game, winner, opponent = log.games[index], log.movers[who], seating.agents[beaten]
        if winner.agent == HUMAN and winner.player and opponent != HUMAN and not game.assisted:
            at = game.played_at[-1] if game.played_at else None
            wins.append(Win(at or 0, game.id, winner.player, opponent, game.moves))
    return wins


def leaderboard(wins: Iterable[Win], places: int = 10) -> list[Standing]:
    """Ranked by the strongest opponent beaten, then by the next win, and so on; ties by time.

    No number of easy wins outranks one hard one. A winning line counts once, for whoever played it
    first: each visit has a new id, so counting it once for each player would not stop a replay.
    """
    lines: dict[tuple[str, str], Win] = {}
    for win in sorted(wins):
        lines.setdefault((win.opponent, win.moves), win)
    beaten: dict[str, list[str]] = defaultdict(list)
    for win in lines.values():
        beaten[win.player].append(win.opponent)
    best = heapq.nlargest(
        places, beaten, key=lambda player: sorted(map(strength, beaten[player]), reverse=True)
    )
    strongest = {player: max(beaten[player], key=strength) for player in best}
    return [Standing(who, beat, beaten[who].count(beat)) for who, beat in strongest.items()]
