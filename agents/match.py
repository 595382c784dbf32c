"""Agents play each other. All games advance together, so a model is called once a ply."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent
from agents.intervals import wilson
from engine.batch import Batch
from engine.bitboard import CELLS
from engine.progress import Progress, unwatched
from storage.records import Game, Mover, new_id

OPENING = Mover("opening")
"""Logged for the moves of a varied opening, which neither agent chose."""
SHORTEST_OPENING = 4
# Enough to make a call to a model worth its cost, and few enough to stay in the CPU's cache.
GAMES_AT_ONCE = 16_384


@dataclass(frozen=True, slots=True)
class MatchResult:
    """Wins and losses are those of the agent `a`."""

    a: Agent
    b: Agent
    finished: Batch
    a_first: NDArray[np.bool_]
    opening_plies: int

    @property
    def games(self) -> int:
        return len(self.finished)

    @property
    def a_won(self) -> NDArray[np.bool_]:
        return self.finished.is_won & np.equal(self.finished.plies % 2, self.a_first)

    @property
    def wins(self) -> int:
        return int(self.a_won.sum())

    @property
    def draws(self) -> int:
        return self.games - int(self.finished.is_won.sum())

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    @property
    def score(self) -> float:
        """The share of the points, a draw being half a win."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def score_interval(self) -> tuple[float, float]:
        return wilson(self.wins + self.draws / 2, self.games)

    @property
    def distinct_games(self) -> int:
        """How many different sequences of moves were played."""
        return len(np.unique(self.finished.moves.view(f"V{CELLS}")))


def play_match(
    a: Agent, b: Agent, games: int, rng: np.random.Generator, progress: Progress = unwatched
) -> MatchResult:
    """Seats alternate, `a` first. Two deterministic agents play each opening from both seats."""
    pairs = (games + 1) // 2
    repetitive = a.deterministic and b.deterministic
    openings = varied_openings(pairs, rng) if repetitive else Batch.empty_boards(pairs)
    parts: list[Batch] = []

    def report(_task: str, done: int, _total: int) -> None:
        earlier = CELLS * sum(map(len, parts))
        progress(f"{a.name} against {b.name}", earlier + done, CELLS * games)

    for first, second, boards in ((a, b, openings), (b, a, openings[: games // 2])):
        for start in range(0, len(boards), GAMES_AT_ONCE):
            parts.append(
                play_out(first, second, boards[start : start + GAMES_AT_ONCE], rng, report)
            )

    number = np.arange(games)
    finished = Batch.join(parts)[number // 2 + number % 2 * pairs]
    return MatchResult(a, b, finished, number % 2 == 0, int(openings.plies[0]))


def round_robin(
    agents: Sequence[Agent], games: int, rng: np.random.Generator, progress: Progress = unwatched
) -> list[MatchResult]:
    """A match of `games` games for every pair."""
    return [play_match(a, b, games, rng, progress) for a, b in combinations(agents, 2)]


def play_out(
    first: Agent,
    second: Agent,
    openings: Batch,
    rng: np.random.Generator,
    progress: Progress = unwatched,
) -> Batch:
    """Play every opening to its end, with `first` in the seat that moves first in a game."""
    finished = Batch.join([openings])
    rows, playing = np.arange(0), openings[:0]
    most_moves = CELLS * len(openings)
    for ply in range(CELLS):
        # Longer openings join in when the others have caught up with them.
        joining = np.flatnonzero(openings.plies == ply)
        if len(joining):
            rows, playing = np.append(rows, joining), Batch.join([playing, openings[joining]])
        over = playing.is_over
        if over.any():
            finished[rows[over]] = playing[over]
            rows, playing = rows[~over], playing[~over]
        if len(rows):
            playing = playing.play((first, second)[ply % 2].choose(playing, rng))
        progress("Playing", most_moves - (CELLS - ply - 1) * len(rows), most_moves)
    finished[rows] = playing
    return finished


def varied_openings(count: int, rng: np.random.Generator) -> Batch:
    """Different boards, drawn evenly from the shortest length of opening that has enough."""
    boards = Batch.empty_boards(1)
    while boards.plies[0] < SHORTEST_OPENING or len(boards) < count:
        rows, columns = np.nonzero(boards.legal)
        boards = boards[rows].play(columns)
        boards = boards[np.unique(boards.keys, return_index=True)[1]]
        boards = boards[~boards.is_over]
    return boards[rng.choice(len(boards), count, replace=False)]


def as_games(result: MatchResult, event: str, device: str) -> list[Game]:
    """The games of a match as records for the store."""
    a, b = (Mover(agent.name, version=agent.version) for agent in (result.a, result.b))
    opening = [OPENING] * result.opening_plies
    games = []
    for moves, a_first in zip(result.finished.texts(), result.a_first, strict=True):
        seats = (a, b) if a_first else (b, a)
        played_by = opening + [seats[ply % 2] for ply in range(len(opening), len(moves))]
        movers = tuple(dict.fromkeys(played_by))
        turns = tuple(map(movers.index, played_by))
        games.append(
            Game(id=new_id(), event=event, moves=moves, movers=movers, turns=turns, device=device)
        )
    return games
