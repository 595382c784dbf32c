"""`qc eval`: everything that says whether an agent plays like some people."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from agents.agent import Agent
from agents.clones.clone import Clone
from agents.clones.evaluation.baselines import all_baselines
from agents.clones.evaluation.free_play import FreePlay, free_play
from agents.clones.evaluation.novelty import novelties
from agents.clones.evaluation.prediction import Band, Fit, calibration, fits_within
from agents.clones.evaluation.skill import Skill, skills
from agents.clones.people.selection import games_of, in_games, require_human_moves, some_games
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
    learned_from = agent.card.fingerprints if isinstance(agent, Clone) else ()
    seen = in_games(moves, learned_from)
    scored = some_games(moves if seen.all() else moves[~seen], MOST_MOVES, rng)
    progress("Predicting moves", 0, 1)
    probabilities = agent.probabilities(scored.positions())
    held_out = None
    if not seen.all():
        phases = {name: np.isin(scored.ply, plies) for name, plies in PHASES.items()}
        parts = phases | novelties(scored, stored, learned_from)
        held_out = HeldOut(
            games=len(games_of(scored)),
            fit=Fit.of(probabilities, scored),
            baselines=all_baselines(scored, moves[seen], rng, progress),
            parts=fits_within(probabilities, scored, parts),
            calibration=calibration(probabilities, scored),
        )
    return Likeness(
        agent=agent.name,
        events=sorted({game.event for game in games_of(moves)}),
        games=len(games_of(moves)),
        moves=len(moves),
        held_out=held_out,
        skills=skills(agent, probabilities, scored, rng, progress),
        free_play=free_play(agent, moves, player, rng, progress),
    )
