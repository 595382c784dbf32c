"""Playing styles: a few regulars have one each, and everyone else shares their event's.

A style is only a number. No player's id reaches the model.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.clones.examples import Examples
from agents.move_log import MoveLog

MAX_EVENTS = 3
MAX_REGULARS = 10
MOVES_OF_A_REGULAR = 120
NEWCOMERS = 0
"""The style of the event with the most moves."""
SEATS = 2


@dataclass(frozen=True, slots=True)
class Styles:
    of_move: NDArray[np.intp]
    opening: NDArray[np.float32]
    """For each seat, how likely each style is to make its first move."""
    handover: NDArray[np.float32]
    """For each style, how likely each is to make that seat's next move: a board may be shared."""

    @classmethod
    def of(cls, examples: Examples) -> Self:
        log = examples.log
        if log is None:
            certain = np.ones((SEATS + 1, 1), np.float32)
            return cls(np.zeros(len(examples), np.intp), certain[:SEATS], certain[SEATS:])
        style = _style_of_each_move(log)
        count = style.max() + 1
        seat = log.ply % SEATS
        order = np.lexsort((log.ply, seat, log.game))
        turn_of = (log.game * SEATS + seat)[order]
        goes_on = np.diff(turn_of, prepend=-1) == 0
        before = np.where(goes_on, SEATS + np.roll(style[order], 1), seat[order])
        # A little of everything, so that no move can rule a style out for good.
        tally = np.full((SEATS + count, count), 0.1, np.float32)
        np.add.at(tally, (before, style[order]), examples.importance[order])
        shares = tally / tally.sum(axis=1, keepdims=True)
        return cls(style, shares[:SEATS], shares[SEATS:])

    def __len__(self) -> int:
        return len(self.handover)


def _style_of_each_move(log: MoveLog) -> NDArray[np.intp]:
    event = np.unique([game.event for game in log.games], return_inverse=True)[1][log.game]
    player = np.unique([mover.player for mover in log.movers], return_inverse=True)[1][log.who]
    moves = np.bincount(player, ~log.by_player(""))
    regular = (_ranks(moves) < MAX_REGULARS) & (moves >= MOVES_OF_A_REGULAR)
    by_event = np.minimum(_ranks(np.bincount(event)), MAX_EVENTS - 1)[event]
    label = np.where(regular[player], MAX_EVENTS + _ranks(moves)[player], by_event)
    return np.unique(label, return_inverse=True)[1]


def _ranks(counts: NDArray[np.number]) -> NDArray[np.intp]:
    """0 for the largest."""
    return np.argsort(np.argsort(-counts, kind="stable"))
