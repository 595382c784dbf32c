"""Everything that the reports say about a set of games, as counts that add and subtract.

A live screen therefore never counts a store twice: when a game changes, it takes the old version
out of its tally and puts the new one in.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self

import numpy as np

from agents.behaviour.leaderboard import Win, wins_in
from agents.behaviour.preferences import SHAPE, Counts, count_table
from agents.behaviour.rate import Rate
from agents.behaviour.results import Results
from agents.behaviour.scope import EVERYONE, Scope, logs_of
from agents.behaviour.seating import Seating
from agents.behaviour.strength import weakest_first
from agents.behaviour.tactics import Chances, Tactics
from agents.move_log import MoveLog
from storage.records import HUMAN, Game

# Few enough for each array of a batch to stay in the processor's cache.
GAMES_AT_ONCE = 1_000
# Every time zone is a whole number of these from UTC.
QUARTER_HOUR_MS = 15 * 60_000

Chance = Literal["win", "block"]


@dataclass(frozen=True, slots=True)
class Tally:
    events: Counter[str] = field(default_factory=Counter)
    """Games, by event."""
    totals: Counter[Literal["moves", "unfinished", "shared", "assisted"]] = field(
        default_factory=Counter
    )
    """All moves; then games that are unfinished, had a shared seat, or were assisted."""
    lengths: Counter[int] = field(default_factory=Counter)
    """Finished games, by their number of moves."""
    starts: Counter[int] = field(default_factory=Counter)
    """Games that have a time, by the quarter of an hour since 1970 in which they began."""
    people: Counter[str] = field(default_factory=Counter)
    """Moves, by player id."""
    answers: Counter[tuple[str, int, int]] = field(default_factory=Counter)
    """Moves, by agent and cell of its preference table."""
    chances: Counter[tuple[str, Chance, bool]] = field(default_factory=Counter)
    """By agent, kind, and whether it was taken."""
    outcomes: Counter[tuple[str, str, int, int]] = field(default_factory=Counter)
    wins: Counter[Win] = field(default_factory=Counter)

    @classmethod
    def of(cls, games: Sequence[Game], scope: Scope = EVERYONE) -> Self:
        tally = cls()
        for log in logs_of(games, GAMES_AT_ONCE):
            tally._count_games(log, scope)
            tally._count_moves(log, scope)
        return tally

    def __add__(self, other: Self) -> Self:
        copies = [counter.copy() for counter in self._counters()]
        for copy, more in zip(copies, other._counters(), strict=True):
            copy.update(more)
        return type(self)(*copies)

    def __sub__(self, other: Self) -> Self:
        copies = [counter.copy() for counter in self._counters()]
        for copy, less in zip(copies, other._counters(), strict=True):
            copy -= less
        return type(self)(*copies)

    @property
    def games(self) -> int:
        return self.events.total()

    @property
    def moves(self) -> int:
        return self.totals["moves"]

    @property
    def anonymous_moves(self) -> int:
        return int(self.counts(HUMAN).sum()) - self.people.total()

    @property
    def agents(self) -> list[str]:
        """Those with a move that counts: people, then the others from the weakest up."""
        return sorted({agent for agent, _, _ in self.answers}, key=weakest_first)

    @property
    def results(self) -> Results:
        return Results(self.outcomes)

    @property
    def median_length(self) -> float | None:
        if not self.lengths:
            return None
        return float(np.median(np.repeat(list(self.lengths), list(self.lengths.values()))))

    def counts(self, *agents: str) -> Counts:
        """The preference table of one agent, or of several together."""
        table = np.zeros(SHAPE, np.int64)
        for (agent, previous, column), moves in self.answers.items():
            if agent in agents:
                table[previous, column] += moves
        return table

    def missed(self, agent: str, chance: Chance) -> Rate:
        missed = self.chances[agent, chance, False]
        return Rate(missed, missed + self.chances[agent, chance, True])

    def _counters(self) -> list[Counter[Any]]:
        return [getattr(self, each.name) for each in fields(self)]

    def _count_games(self, log: MoveLog, scope: Scope) -> None:
        seating = Seating.of(log)
        self.events.update(game.event for game in log.games)
        self.totals["moves"] += len(log)
        self.totals["unfinished"] += int((~seating.is_finished).sum())
        self.totals["shared"] += int(seating.has_shared_seat.sum())
        self.totals["assisted"] += sum(game.assisted for game in log.games)
        self.lengths.update(seating.plies[seating.is_finished].tolist())
        starts = (game.started_at for game in log.games)
        self.starts.update(start // QUARTER_HOUR_MS for start in starts if start is not None)
        self.outcomes.update(Results.of_seats(seating, scope.seats(log, seating)).games)
        self.wins.update(wins_in(log, seating))

    def _count_moves(self, log: MoveLog, scope: Scope) -> None:
        previous, column = log.previous_column, log.column
        tactics = Tactics.of(*log.boards())
        kinds: dict[Chance, Chances] = {"win": tactics.wins, "block": tactics.blocks}
        for agent, rows in scope.rows_by_agent(log).items():
            table = count_table(previous[rows], column[rows])
            for before, played in np.argwhere(table).tolist():
                self.answers[agent, before, played] += int(table[before, played])
            for kind, chances in kinds.items():
                taken = Chances(chances.cells[rows]).rate(column[rows])
                self.chances[agent, kind, True] += taken.hits
                self.chances[agent, kind, False] += taken.chances - taken.hits
            if agent == HUMAN:
                self._count_people(log[rows])

    def _count_people(self, log: MoveLog) -> None:
        moves = np.bincount(log.who, minlength=len(log.movers)).tolist()
        for mover, made in zip(log.movers, moves, strict=True):
            if mover.player and made:
                self.people[mover.player] += made
