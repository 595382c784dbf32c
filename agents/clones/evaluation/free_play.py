"""An agent in its people's place: in their seats and against their opponents."""

from contextlib import suppress
from dataclasses import dataclass
from math import ceil

import numpy as np

from agents.agent import Agent
from agents.behaviour.preferences import SHAPE, Counts, Shares, count_table, table_distance
from agents.behaviour.rate import Rate
from agents.behaviour.results import Record, Results
from agents.behaviour.strength import strength
from agents.clones.own_moves import own_table
from agents.clones.people.selection import games_of
from agents.match import play_out, varied_openings
from agents.move_log import MoveLog
from agents.registry import load_agent
from engine.batch import Batch
from engine.errors import QuadConnectError
from engine.position import Side
from engine.progress import Progress, unwatched
from storage.records import HUMAN

GAMES = 4_000
FEWEST_AGAINST_EACH = 600
DEEPEST_QUICK_SEARCH = 8
GAMES_AGAINST_DEEP_SEARCH = 60
RESAMPLES = 40


@dataclass(frozen=True, slots=True)
class Rivalry:
    opponent: str
    people: Record
    agent: Rate
    """Its wins."""


@dataclass(frozen=True, slots=True)
class FreePlay:
    people_table: Counts
    agent_table: Shares
    distance: float | None
    noise_floor: float | None
    """How far the people are, on average, from a resample of their own games."""
    rivalries: list[Rivalry]


def free_play(
    agent: Agent,
    moves: MoveLog,
    player: str,
    rng: np.random.Generator,
    progress: Progress = unwatched,
) -> FreePlay:
    """Where the people met each other, or an agent that is not here, the agent plays itself."""
    games = games_of(moves)
    results = Results.of(MoveLog.of(games), player or None)
    table, rivalries, replayed = np.zeros(SHAPE), [], 0
    for opponent in _playable(results.opponents()):
        record = results.record(HUMAN, opponent.name)
        count = max(GAMES * record.games // len(games), FEWEST_AGAINST_EACH)
        if strength(opponent.name) > DEEPEST_QUICK_SEARCH:
            count = GAMES_AGAINST_DEEP_SEARCH
        wins = Rate()
        for seat in Side:
            if met := results.record(HUMAN, opponent.name, seat).games:
                share = ceil(count * met / record.games)
                finished, opening = _play(agent, opponent, seat, share, rng, progress)
                table += own_table(finished, seat, opening) * met / share
                won = finished.is_won & (finished.plies % 2 != seat)
                wins += Rate(int(won.sum()), share)
        rivalries.append(Rivalry(opponent.name, record, wins))
        replayed += record.games
    if others := len(games) - replayed:
        count = ceil(GAMES * others / len(games))
        finished, opening = _play(agent, agent, Side.FIRST, count, rng, progress)
        table += own_table(finished, None, opening) * others / count
    people = count_table(moves.previous_column, moves.column)
    distance = table_distance(people, table)
    return FreePlay(people, table, distance, noise_floor(moves, rng), rivalries)


def noise_floor(moves: MoveLog, rng: np.random.Generator) -> float | None:
    games, game = np.unique(moves.game, return_inverse=True)
    if len(games) < 2:
        return None
    previous, column = moves.previous_column, moves.column
    whole, distances = count_table(previous, column), []
    for _ in range(RESAMPLES):
        times = np.bincount(rng.integers(len(games), size=len(games)), minlength=len(games))[game]
        resample = count_table(previous.repeat(times), column.repeat(times))
        distances.append(table_distance(whole, resample) or 0.0)
    return float(np.mean(distances))


def _playable(names: list[str]) -> list[Agent]:
    agents = []
    for name in names:
        with suppress(QuadConnectError):
            agents.append(load_agent(name))
    return agents


def _play(
    agent: Agent,
    opponent: Agent,
    seat: Side,
    games: int,
    rng: np.random.Generator,
    progress: Progress,
) -> tuple[Batch, int]:
    """The finished games, and the length of their openings if those had to be varied."""
    repetitive = agent.deterministic and opponent.deterministic
    openings = varied_openings(games, rng) if repetitive else Batch.empty_boards(games)
    first, second = (agent, opponent) if seat == Side.FIRST else (opponent, agent)
    task = f"Playing {opponent.name}"
    finished = play_out(first, second, openings, rng, lambda _, *how_far: progress(task, *how_far))
    return finished, int(openings.plies[0])
