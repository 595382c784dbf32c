"""The feature set for trees that clone a teacher: each column's summary, and its nearest rival.

A network compares columns by itself. Trees score one at a time, so they are shown the comparison.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from agents.clones.teacher.sight import Sight
from agents.clones.teacher.summary import Options, Plane, best_three, small_integers, summary
from engine.batch import Batch
from engine.bitboard import COLUMNS

_COLUMN = np.arange(COLUMNS)


def teacher_features(batch: Batch) -> NDArray[np.int8]:
    sight = Sight.of(batch)
    rivalry = small_integers(_rivalry(sight, Options(batch, sight)))
    return np.concatenate([summary(batch, sight), rivalry], axis=2)


def _rivalry(sight: Sight, options: Options) -> Iterator[Plane]:
    gain, ours, theirs = sight.ours_now.gains[0], sight.ours_after.gains, sight.theirs_after.gains
    on_top = [level[:, _COLUMN, _COLUMN] for level in (ours[0], theirs[0], ours[1], theirs[1])]
    yield from on_top
    stakes = ours + theirs
    yield from best_three(stakes[0], sight.open_after)
    yield from best_three(stakes[0] - stakes[1], sight.open_after)

    # Rough weights, in tenths: they only have to pick out a likely rival.
    reply = best_three(10 * theirs[0] + 3 * ours[0] - 4 * ours[1] + 2 * theirs[1], options.replies)
    follow_up = best_three(
        10 * ours[0] + 3 * theirs[0] - 4 * theirs[1] + 2 * ours[1], options.follow_ups
    )
    promise = 100 * gain - 7 * reply[0] - 3 * reply[1] + 3 * follow_up[0] + 4 * follow_up[1]
    others = options.sound[:, None] & np.not_equal.outer(_COLUMN, _COLUMN)
    rival = np.where(others, promise[:, None], -np.inf).argmax(axis=2)

    def of_rival(plane: Plane) -> Plane:
        return np.take_along_axis(plane, rival, axis=1)

    yield rival - _COLUMN
    yield (promise - of_rival(promise)) / 50
    yield from ((tenths - of_rival(tenths)) / 10 for tenths in (*reply[:2], *follow_up[:2]))
    yield from (each - of_rival(each) for each in (gain, sight.theirs_now.gains[0], *on_top[:2]))
    forcing = (options.forcing_replies, options.forcing_follow_ups, sight.ours_after.wins[0])
    yield from (of_rival(flags.sum(axis=2)) for flags in forcing)
