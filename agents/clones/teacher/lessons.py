"""What a clone of a teacher learns from, what tells it when to stop, and what it is tested on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.agent import Agent
from agents.clones.examples import Examples, slices
from agents.clones.teacher import positions
from agents.clones.teacher.labels import POSITIONS_AT_ONCE, ask
from agents.match import as_games, play_match
from agents.move_log import MoveLog
from agents.uniform import Uniform
from engine.batch import Batch
from engine.progress import Progress
from storage.records import Game

OWN_SHARE = 0.15
"""Of the games, those played by a draft of the clone."""
DRAFT_SHARE = 0.05
SMALLEST_DRAFT = 2_000
OBVIOUS = 0.85
"""A move is obvious if the draft is this sure of it."""
OBVIOUS_KEPT = 0.2
REPEATED_BELOW_DISCS = 6
HELD_OUT_SHARE = 0.1
MOST_HELD_OUT_GAMES = 1_000

Drafter = Callable[[Examples, Examples], Agent]
"""Makes a quick clone from training and validation examples."""


@dataclass(frozen=True, slots=True)
class Lessons:
    """The three parts come from different games, and a board to test on is in neither other."""

    training: Examples
    validation: Examples
    test: Examples

    @classmethod
    def well_spread(
        cls,
        teacher: Agent,
        games: int,
        withheld: Sequence[Game],
        draft: Drafter | None,
        rng: np.random.Generator,
        progress: Progress,
    ) -> Self:
        """The teacher's move on distinct boards, from people-like games and the clone's own."""
        likely = positions.likely_games(teacher)
        own_games = round(OWN_SHARE * games) if draft else 0
        met = positions.positions_met(likely, games - own_games, rng, progress)
        training = ask(teacher, met[_teachable(met, withheld)], rng, progress)

        checked = positions.positions_met(likely, _held_out(games), rng, progress)
        checked = checked[_teachable(checked, withheld) & _new(checked, met)]
        validation = ask(teacher, checked, rng, progress)

        if draft:
            sample = training.at_most(max(SMALLEST_DRAFT, round(DRAFT_SHARE * len(training))), rng)
            clone = draft(sample, validation)
            more = positions.positions_met(
                positions.own_games(clone, teacher), own_games, rng, progress
            )
            more = more[_teachable(more, withheld) & _new(more, met, checked)]
            training = _joined(training, ask(teacher, more, rng, progress))
            training = _thinned(training, clone, rng, progress)
        test = _test(teacher, likely, games, rng, progress)
        return cls(_openings_repeated(training, games), validation, test)

    @classmethod
    def from_results(
        cls,
        teacher: Agent,
        games: int,
        withheld: Sequence[Game],
        rng: np.random.Generator,
        progress: Progress,
    ) -> Self:
        """For a model that learns who wins: both sides' moves in games against `random`."""
        played = (
            moves_against_random(teacher, n, rng, progress) for n in (games, _held_out(games))
        )
        training, validation = (moves[_teachable(moves.positions, withheld)] for moves in played)
        likely = positions.likely_games(teacher)
        test = _test(teacher, likely, games, rng, progress)
        return cls(training, validation, test)


def moves_against_random(
    teacher: Agent, games: int, rng: np.random.Generator, progress: Progress
) -> Examples:
    match = play_match(teacher, Uniform(), games, rng, progress)
    return Examples.of(MoveLog.of(as_games(match, event="", device="")))


def _test(
    teacher: Agent,
    pairings: Sequence[positions.Pairing],
    games: int,
    rng: np.random.Generator,
    progress: Progress,
) -> Examples:
    """Boards that merely missed training would flatter a clone: most are late or obvious."""
    met = positions.positions_met(pairings, min(games, MOST_HELD_OUT_GAMES), rng, progress)
    return ask(teacher, met[positions.never_taught(met)], rng, progress)


def _thinned(
    examples: Examples, draft: Agent, rng: np.random.Generator, progress: Progress
) -> Examples:
    """Obvious moves cost as much to train on as any, and teach little."""
    kept = (rng.random(len(examples)) < OBVIOUS_KEPT) | (
        examples.positions.plies < positions.OPENING_DISCS
    )
    for rows in slices(len(examples), POSITIONS_AT_ONCE):
        progress("Choosing the hard positions", rows.start, len(examples))
        kept[rows] |= draft.probabilities(examples.positions[rows]).max(axis=1) < OBVIOUS
    return examples[kept]


def _openings_repeated(examples: Examples, games: int) -> Examples:
    """Every game passes through the same few first boards, so a mistake there is seen most."""
    discs = examples.positions.plies
    copies = np.sqrt(games / np.bincount(discs)[discs]).round().clip(min=1).astype(np.int64)
    rows = np.arange(len(examples)).repeat(np.where(discs < REPEATED_BELOW_DISCS, copies, 1))
    return examples[rows]


def _held_out(games: int) -> int:
    return min(round(HELD_OUT_SHARE * games), MOST_HELD_OUT_GAMES)


def _teachable(boards: Batch, withheld: Sequence[Game]) -> NDArray[np.bool_]:
    kept_back = positions.keys_with_mirrors(positions.positions_past_the_opening(withheld))
    return ~positions.never_taught(boards) & ~np.isin(boards.keys, kept_back)


def _new(boards: Batch, *earlier: Batch) -> NDArray[np.bool_]:
    return ~np.isin(boards.keys, np.concatenate([batch.keys for batch in earlier]))


def _joined(one: Examples, other: Examples) -> Examples:
    return Examples(
        Batch.join([one.positions, other.positions]),
        np.append(one.columns, other.columns),
        targets=np.concatenate([one.wanted, other.wanted]),
    )
