"""Replays for "Human or clone?", in which nothing but the moves tells the two apart."""

from dataclasses import dataclass

import numpy as np

from agents.agent import Agent
from agents.match import play_out
from agents.registry import MINIMAX_DEPTHS, agent_names, load_agent
from engine.batch import Batch
from engine.position import Position
from storage.records import HUMAN, Game

LONGEST = 20
"""Of a longer game, only the opening is shown."""
CLONE_GAMES = 96
CANDIDATES = 20
SLOW_OPPONENTS = {"perfect", *(name for name, depth in MINIMAX_DEPTHS.items() if depth > 8)}


@dataclass(frozen=True, slots=True)
class Replay:
    position: Position
    was_human: bool
    """Of the side that moved first."""
    opponent: str
    clone: str


def draw_replay(
    games: list[Game], viewer: str, clone: Agent, rng: np.random.Generator
) -> Replay | None:
    """Find a person's game and a clone's of the same opponent and length, then toss a coin.

    Both are found before the toss, so that neither the wait nor the games that have no twin give
    the answer away. None if no other person's game has a twin.
    """
    opponents = set(agent_names()) - SLOW_OPPONENTS - {HUMAN}
    fit = [game for game in games if _is_person_against(game, opponents, viewer)]
    by_clone: dict[str, list[str]] = {}
    for index in rng.permutation(len(fit))[:CANDIDATES]:
        moves, opponent = fit[index].moves, fit[index].movers[1].agent
        if len(moves) <= LONGEST and not Position.parse(moves).is_over:
            continue
        if opponent not in by_clone:
            boards = Batch.empty_boards(CLONE_GAMES)
            by_clone[opponent] = play_out(clone, load_agent(opponent), boards, rng).texts()
        twins = [twin for twin in by_clone[opponent] if _length(twin) == _length(moves)]
        if twins:
            was_human = bool(rng.integers(2))
            shown = moves if was_human else twins[0]
            return Replay(Position.parse(shown[:LONGEST]), was_human, opponent, clone.name)
    return None


def _is_person_against(game: Game, opponents: set[str], viewer: str) -> bool:
    if game.assisted or len(game.movers) != 2 or any(game.turns[::2]) or not all(game.turns[1::2]):
        return False
    first, second = game.movers
    return first.agent == HUMAN and first.player != viewer and second.agent in opponents


def _length(moves: str) -> int:
    return min(len(moves), LONGEST + 1)
