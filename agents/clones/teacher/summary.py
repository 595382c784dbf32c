"""What the `Sight` of each column comes to, in a few dozen numbers."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.clones.teacher.sight import Flags, Points, Sight
from engine.batch import Batch
from engine.bitboard import COLUMNS

Plane = NDArray[Any]
"""One feature, in any shape that broadcasts to (n, 7)."""

# Far outside the range of real gains, so that a column that is ruled out sorts last.
RULED_OUT = np.float32(-100)


def summary(batch: Batch, sight: Sight) -> NDArray[np.int8]:
    options = Options(batch, sight)
    now = (sight.ours_now, sight.theirs_now)
    return small_integers(
        [
            batch.plies[:, None],
            np.arange(COLUMNS),
            sight.heights,
            *(level for side in now for level in (*side.gains, *side.wins)),
            *_tactics(batch, sight, options),
            *_best_gains(sight, options),
            *_contested_columns(sight, options),
        ]
    )


def small_integers(planes: Iterable[Plane]) -> NDArray[np.int8]:
    """Stacked along a new last axis."""
    stacked = np.stack(np.broadcast_arrays(*planes), dtype=np.float32).clip(-127, 127)
    return np.ascontiguousarray(np.moveaxis(stacked.astype(np.int8), 0, -1))


class Options:
    """The moves and the second discs that a careful player would consider."""

    def __init__(self, batch: Batch, sight: Sight) -> None:
        urgent = sight.ours_after.wins[0]
        blocking = np.where(urgent.any(axis=2, keepdims=True), urgent, sight.open_after)
        self.replies = blocking & (sight.ours_after_reply.playable == 0)
        self.forcing_replies = self.replies & (sight.theirs_after_reply.playable > 0)
        self.follow_ups = sight.open_after & ~sight.theirs_after.wins[1]
        self.forcing_follow_ups = self.follow_ups & (sight.ours_after_two.playable > 0)
        self.loses_at_once = sight.theirs_after.wins[0].any(axis=2)
        self.loses_soon = (self.replies & sight.theirs_after_reply.unstoppable).any(axis=2)
        self.sound = batch.legal & ~self.loses_at_once & ~self.loses_soon


def _tactics(batch: Batch, sight: Sight, options: Options) -> Iterator[Plane]:
    ours, theirs = sight.ours_after.wins, sight.theirs_after.wins
    forks = options.follow_ups & sight.ours_after_two.unstoppable
    counted = (
        *(ours[0], ours[1], ours[1] & ours[2], theirs[1], forks, forks & ~options.replies),
        *(options.replies, options.forcing_replies, options.follow_ups, options.forcing_follow_ups),
    )
    yield from (flags.sum(axis=2) for flags in counted)
    yield from (options.loses_at_once, options.loses_soon, options.sound.sum(1, keepdims=True))
    # Among moves that are equally bad, MiniMax plays the leftmost.
    yield np.cumsum(options.sound, axis=1)
    yield np.cumsum(batch.legal & ~options.loses_at_once, axis=1)


def _best_gains(sight: Sight, options: Options) -> Iterator[Plane]:
    gain, ours, theirs = sight.ours_now.gains[0], sight.ours_after.gains, sight.theirs_after.gains
    reply = best_three(theirs[0], options.replies)
    follow_up = best_three(ours[0], options.follow_ups)
    anywhere = best_three(theirs[0], sight.open_after)
    # A disc makes the cell above it playable for the other side.
    net_reply = best_three(theirs[0] - ours[1], options.replies)
    net_follow_up = best_three(ours[0] - theirs[1], options.follow_ups)
    yield from (*reply, *follow_up, *anywhere[:2], *net_reply[:2], *net_follow_up[:2])
    yield best_three(theirs[0], options.forcing_replies)[0]
    yield from best_three(ours[0], options.forcing_follow_ups)[:2]
    yield from best_three(ours[1], sight.open_after)[:2]
    yield from (level.sum(axis=2) for level in (*ours[:2], *theirs[:2]))

    # Trees cannot add, nor look at another column, so they are given some sums and comparisons.
    after_reply, net = gain - reply[0], gain - net_reply[0]
    later = follow_up[0] + follow_up[1] - anywhere[1]
    balances = (
        *(gain, after_reply, net, net + net_follow_up[0]),
        *(after_reply + follow_up[0], after_reply + follow_up[1]),
        *(after_reply + later, after_reply + net + later),
    )
    yield from (balance - _best_rival(balance, options.sound) for balance in balances)


def _contested_columns(sight: Sight, options: Options) -> Iterator[Plane]:
    """What else is at stake in the two columns that each side would like best."""
    ours, theirs = sight.ours_after.gains, sight.theirs_after.gains
    threats = (sight.theirs_after_reply.playable, sight.ours_after_two.playable)
    sides = ((theirs[0], ours[0], options.replies), (ours[0], theirs[0], options.follow_ups))
    for wanted, denied, allowed in sides:
        order = np.argsort(-np.where(allowed, wanted, RULED_OUT), kind="stable")[..., :2]
        for stake in (denied, ours[1], theirs[1], ours[2], *threats):
            yield from np.moveaxis(np.take_along_axis(stake, order, 2), 2, 0)


def best_three(gains: Points, allowed: Flags) -> Points:
    """The three largest along the last axis, as a new first axis; 0 where there are fewer."""
    ranked = np.sort(np.where(allowed, gains, -np.inf))[..., :-4:-1]
    return np.moveaxis(np.where(ranked == -np.inf, 0, ranked), -1, 0)


def _best_rival(values: Points, sound: Flags) -> Points:
    """For each column, the highest value among the other sound columns."""
    contenders = np.where(sound, values, RULED_OUT)
    ranked = np.sort(contenders)
    first, second = ranked[:, -1:], ranked[:, -2:-1]
    return np.where(contenders == first, second, first)
