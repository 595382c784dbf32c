"""`qc eval`: everything that says whether an agent plays like some people."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Self

import numpy as np

from agents.agent import Agent, Probabilities
from agents.clones.clone import Clone
from agents.clones.evaluation.baselines import all_baselines
from agents.clones.evaluation.free_play import FreePlay, free_play
from agents.clones.evaluation.novelty import novelties
from agents.clones.evaluation.prediction import Band, Fit, calibration, fits_within
from agents.clones.evaluation.skill import Skill, skills
from agents.clones.fingerprints import among
from agents.clones.people.selection import games_of, in_games, require_human_moves, some_games
from agents.clones.people.twin import train_twin
from agents.move_log import MoveLog
from engine.bitboard import CELLS
from engine.progress import Progress, unwatched
from storage.records import Game

PHASES = {"moves 1–8": range(8), "moves 9–20": range(8, 20), "moves 21–42": range(20, CELLS)}
MOST_MOVES = 20_000


@dataclass(frozen=True, slots=True)
class HeldOut:
    """Figures from games that neither the agent nor its base learned from."""

    games: int
    fit: Fit
    baselines: dict[str, Fit]
    parts: dict[str, Fit | None]
    calibration: list[Band]


@dataclass(frozen=True, slots=True)
class Likeness:
    agent: str
    events: list[str]
    games: int
    moves: int
    held_out: HeldOut | None
    """None if it has learned from every one of the games."""
    twin: HeldOut | None
    """In that case, the figures of a twin that has not."""
    skills: dict[str, Skill]
    """In the held-out games; if there are none, in those that it learned from."""
    free_play: FreePlay


def compare_with_people(
    agent: Agent,
    games: Sequence[Game],
    stored: list[Game],
    player: str,
    rng: np.random.Generator,
    progress: Progress = unwatched,
) -> Likeness:
    """With the people of `games`, or one `player` of them. `stored` is every game at hand."""
    moves = require_human_moves(games, player)
    sample = _Sample.of(agent, moves, rng, progress)
    held_out = sample.held_out(stored, rng, progress)
    twin = None
    if not held_out and isinstance(agent, Clone):
        trained = train_twin(agent, _training_games(agent, stored), progress)
        if trained:
            twin = _Sample.of(trained.clone, moves, rng, progress).held_out(stored, rng, progress)
    return Likeness(
        agent=agent.name,
        events=sorted({game.event for game in games_of(moves)}),
        games=len(games_of(moves)),
        moves=len(moves),
        held_out=held_out,
        twin=twin,
        skills=skills(agent, sample.probabilities, sample.scored, rng, progress),
        free_play=free_play(agent, moves, player, rng, progress),
    )


def _training_games(clone: Clone, stored: list[Game]) -> list[Game]:
    """A twin learns from what its clone did, not from the people that it is judged against."""
    seen = list(compress(stored, among(stored, clone.card.fingerprints)))
    return [game for game in seen if game.event in clone.card.source.events] or seen


@dataclass(frozen=True, slots=True)
class _Sample:
    """An agent's predictions of moves that it has not seen; if there are none, of any."""

    scored: MoveLog
    probabilities: Probabilities
    seen: MoveLog
    learned_from: tuple[str, ...]

    @classmethod
    def of(cls, agent: Agent, moves: MoveLog, rng: np.random.Generator, progress: Progress) -> Self:
        progress("Predicting moves", 0, 1)
        learned_from = agent.card.fingerprints if isinstance(agent, Clone) else ()
        seen = in_games(moves, learned_from)
        scored = some_games(moves if seen.all() else moves[~seen], MOST_MOVES, rng)
        return cls(scored, agent.probabilities(scored.positions()), moves[seen], learned_from)

    def held_out(
        self, stored: list[Game], rng: np.random.Generator, progress: Progress
    ) -> HeldOut | None:
        scored, probabilities = self.scored, self.probabilities
        if in_games(scored, self.learned_from).any():
            return None
        phases = {name: np.isin(scored.ply, plies) for name, plies in PHASES.items()}
        parts = phases | novelties(scored, stored, self.learned_from)
        return HeldOut(
            games=len(games_of(scored)),
            fit=Fit.of(probabilities, scored),
            baselines=all_baselines(scored, self.seen, rng, progress),
            parts=fits_within(probabilities, scored, parts),
            calibration=calibration(probabilities, scored),
        )
