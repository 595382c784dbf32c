"""`qc eval --teacher`: how nearly an agent plays like a teacher."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent
from agents.behaviour.preferences import Counts, table_distance
from agents.behaviour.rate import Rate
from agents.clones.clone import Clone
from agents.clones.fingerprints import among
from agents.clones.own_moves import own_table
from agents.clones.teacher import positions
from agents.clones.teacher.labels import ask
from agents.match import MatchResult, play_match
from agents.uniform import Uniform
from engine.batch import Batch
from engine.progress import Progress, unwatched
from storage.records import Game

SIMULATED_GAMES = 2_000
MATCH_GAMES = 1_000
MOST_STORED_POSITIONS = 20_000


@dataclass(frozen=True, slots=True)
class TeacherReport:
    """Agreement is counted on distinct boards past the opening."""

    agent: str
    teacher: str
    on_simulated: Rate
    """On boards from simulated games that the agent was not taught."""
    on_people: Rate
    """On boards from the stored games of people that it is known not to have been taught."""
    on_all_people: Rate
    against_teacher: MatchResult
    against_random: MatchResult
    teacher_against_random: MatchResult
    second_teacher_table: Counts
    """From further games of the teacher, to show how far apart chance alone sets two tables."""

    @property
    def distance(self) -> float | None:
        return table_distance(match_table(self.against_random), self.teacher_table)

    @property
    def noise_floor(self) -> float | None:
        return table_distance(self.second_teacher_table, self.teacher_table)

    @property
    def teacher_table(self) -> Counts:
        return match_table(self.teacher_against_random)


def compare_with_teacher(
    agent: Agent,
    teacher: Agent,
    stored: Sequence[Game],
    rng: np.random.Generator,
    progress: Progress = unwatched,
) -> TeacherReport:
    def agreement_on(boards: Batch) -> Rate:
        if not len(boards):
            return Rate()
        boards = boards[rng.permutation(len(boards))[:MOST_STORED_POSITIONS]]
        return agreement(agent.probabilities(boards), ask(teacher, boards, rng, progress).wanted)

    def against_random(player: Agent) -> MatchResult:
        return play_match(player, Uniform(), MATCH_GAMES, rng, progress)

    met = positions.positions_met(positions.likely_games(teacher), SIMULATED_GAMES, rng, progress)
    games = positions.games_with_people(stored)
    return TeacherReport(
        agent=agent.name,
        teacher=teacher.name,
        on_simulated=agreement_on(met[positions.never_taught(met)]),
        on_people=agreement_on(untaught_positions(agent, games)),
        on_all_people=agreement_on(positions.positions_past_the_opening(games)),
        against_teacher=play_match(agent, teacher, MATCH_GAMES, rng, progress),
        against_random=against_random(agent),
        teacher_against_random=against_random(teacher),
        second_teacher_table=match_table(against_random(teacher)),
    )


def untaught_positions(agent: Agent, games: Sequence[Game]) -> Batch:
    """The boards of `games`, past the opening, that `agent` cannot have seen a teacher play."""
    boards = positions.positions_past_the_opening(games)
    if not (isinstance(agent, Clone) and agent.card.source.teacher):
        return boards
    withheld = [g for g, kept in zip(games, among(games, agent.card.withheld), strict=True) if kept]
    kept_back = np.isin(boards.keys, positions.positions_past_the_opening(withheld).keys)
    return boards[kept_back | positions.never_taught(boards)]


def agreement(given: NDArray[np.floating[Any]], taught: NDArray[np.floating[Any]]) -> Rate:
    """How often the likeliest column of `given` is one that the teacher likes best."""
    liked = taught[np.arange(len(taught)), given.argmax(axis=1)]
    return Rate(int(np.count_nonzero(liked == taught.max(axis=1))), len(taught))


def match_table(*matches: MatchResult) -> Counts:
    """The move preferences of the agent `a`, leaving out moves of a varied opening."""
    tables = [
        own_table(match.finished, np.where(match.a_first, 0, 1), match.opening_plies)
        for match in matches
    ]
    total: Counts = np.sum(tables, axis=0)
    return total
