"""Whether an agent errs as often as its people do, in the same positions."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent, Probabilities
from agents.behaviour.rate import Rate
from agents.behaviour.tactics import Tactics
from agents.move_log import MoveLog
from agents.skill import keeping_columns
from engine.bitboard import COLUMNS
from engine.progress import Progress

MOST_SOLVED = 1_500


@dataclass(frozen=True, slots=True)
class Skill:
    people: Rate
    agent: float | None


def skills(
    agent: Agent,
    probabilities: Probabilities,
    moves: MoveLog,
    rng: np.random.Generator,
    progress: Progress,
) -> dict[str, Skill]:
    if agent.deterministic:
        probabilities = np.eye(COLUMNS)[probabilities.argmax(axis=1)]
    some = rng.permutation(len(moves))[:MOST_SOLVED]
    keeping = keeping_columns(moves[some].positions(), progress)
    kept = _skill(keeping, probabilities[some], moves[some])
    return tactical_skills(probabilities, moves) | {"keeps the result": kept}


def tactical_skills(probabilities: Probabilities, moves: MoveLog) -> dict[str, Skill]:
    tactics = Tactics.of(*moves.boards())
    return {
        "takes a win": _skill(tactics.wins.columns, probabilities, moves),
        "blocks a threat": _skill(tactics.blocks.columns, probabilities, moves),
    }


def _skill(good: NDArray[np.bool_], probabilities: Probabilities, moves: MoveLog) -> Skill:
    chances = int(good.any(axis=1).sum())
    taken = int(good[np.arange(len(moves)), moves.column].sum())
    expected = float(probabilities[good].sum() / chances) if chances else None
    return Skill(Rate(taken, chances), expected)
