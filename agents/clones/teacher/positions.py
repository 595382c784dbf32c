"""Where a teacher is asked for its move: distinct boards from many kinds of game."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent, Probabilities
from agents.clones import library
from agents.match import play_match
from agents.uniform import Uniform
from engine.batch import NO_MOVE, Batch
from engine.bitboard import CELLS, COLUMNS
from engine.progress import Progress
from storage.records import HUMAN, Game

Keys = NDArray[np.int64]
Pairing = tuple[Agent, Agent, float]
"""Two agents, and the share of the games that they play."""

OPENING_DISCS = 8
"""Boards with fewer discs come up in too many games to be kept from a clone."""
SLIP_RATE = 0.12
# An odd multiplier stirs every bit of a key into the top ones.
_STIR = np.uint64(0x9E3779B97F4A7C15)


class Slipping(Agent):
    """Plays as another agent, but now and then drops its disc anywhere."""

    def __init__(self, agent: Agent) -> None:
        self.name = agent.name
        self.agent = agent

    def probabilities(self, batch: Batch) -> Probabilities:
        meant, anywhere = self.agent.probabilities(batch), Uniform().probabilities(batch)
        return (1 - SLIP_RATE) * meant + SLIP_RATE * anywhere


def likely_games(teacher: Agent) -> list[Pairing]:
    """The crowd's clone stands in for people."""
    crowd, slipping = library.load(library.CROWD), Slipping(teacher)
    return [
        (crowd, crowd, 0.5),
        (crowd, slipping, 0.25),
        (slipping, slipping, 0.15),
        (slipping, Uniform(), 0.1),
    ]


def own_games(clone: Agent, teacher: Agent) -> list[Pairing]:
    """A clone's own mistakes lead to boards that its teacher would never reach."""
    return [(clone, Slipping(teacher), 0.7), (clone, Uniform(), 0.3)]


def positions_met(
    pairings: Sequence[Pairing], games: int, rng: np.random.Generator, progress: Progress
) -> Batch:
    matches = (
        play_match(a, b, max(2, round(share * games)), rng, progress) for a, b, share in pairings
    )
    return distinct(Batch.join([positions_in(match.finished) for match in matches]))


def positions_in(games: Batch) -> Batch:
    """The board before each move."""
    game, ply = np.nonzero(games.moves != NO_MOVE)
    played = np.arange(CELLS) < ply[:, None]
    return Batch.from_moves(np.where(played, games.moves[game], np.int8(NO_MOVE)))


def games_with_people(games: Sequence[Game]) -> list[Game]:
    return [game for game in games if any(mover.agent == HUMAN for mover in game.movers)]


def positions_past_the_opening(games: Sequence[Game]) -> Batch:
    return past_the_opening(positions_in(Batch.from_text([game.moves for game in games])))


def past_the_opening(positions: Batch) -> Batch:
    return distinct(positions[positions.plies >= OPENING_DISCS])


def distinct(positions: Batch) -> Batch:
    return positions[np.unique(positions.keys, return_index=True)[1]]


def keys_with_mirrors(positions: Batch) -> Keys:
    """A model that has learned a board has all but learned its mirror image."""
    moves = positions.moves
    mirrored = Batch.from_moves(np.where(moves == NO_MOVE, moves, COLUMNS - 1 - moves))
    return np.append(positions.keys, mirrored.keys)


def never_taught(positions: Batch) -> NDArray[np.bool_]:
    """One board in sixteen past the opening, which no clone of a teacher is ever trained on.

    So any clone can be tested on unseen boards, with no record of the millions that it saw. Stored
    models rely on this never changing.
    """
    smaller_key = keys_with_mirrors(positions).reshape(2, -1).min(axis=0)
    drawn: NDArray[np.bool_] = smaller_key.astype(np.uint64) * _STIR >> np.uint64(60) == 0
    return drawn & (positions.plies >= OPENING_DISCS)
