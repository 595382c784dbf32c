"""The lines of four through the cell where a disc would land, and the discs around it."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from agents.clones.features.view import CELLS_BY_COLUMN, COLUMN, Plane, View, count, total
from engine.bitboard import BOARD, COLUMNS, DIRECTIONS, RIGHT

BITS = COLUMNS * RIGHT + 1
NO_LINE = -1
"""Every bit is set, so that it is blocked for both sides."""
OFF_BOARD = 1 << 62
GAIN_OF_A_WIN = 1000


def _along(offsets: Iterable[range], otherwise: int) -> NDArray[np.int64]:
    """For each direction, range of offsets and cell: the cells at those offsets from it."""

    def cells(bits: list[int]) -> int:
        inside = all(bit >= 0 and BOARD >> bit & 1 for bit in bits)
        return sum(1 << bit for bit in bits) if inside else otherwise

    spans = list(offsets)
    return np.array(
        [
            [[cells([bit + i * step for i in span]) for bit in range(BITS)] for span in spans]
            for step in DIRECTIONS
        ]
    )


LINES = _along((range(start, start + 4) for start in range(-3, 1)), NO_LINE)
RAYS = _along((range(0, way * reach, way) for reach in (2, 3, 4) for way in (1, -1)), NO_LINE) & ~(
    1 << np.arange(BITS)
)
"""The next one, two and three cells in each of the eight ways out from a cell."""
_ON_BOARD = np.where(RAYS < 0, 0, RAYS)
NEIGHBOURS = np.bitwise_or.reduce(_ON_BOARD[:, :2], axis=(0, 1))
SECOND_NEIGHBOURS = np.bitwise_or.reduce(_ON_BOARD[:, 2:4], axis=(0, 1)) & ~NEIGHBOURS


def open_lines(view: View) -> Iterator[Plane]:
    lines = LINES.take(view.landing_bit, axis=-1)
    filled = _filled(view.discs, lines)
    by_fill = _by_fill(filled)
    fullest = filled.max(axis=2)
    with_last_disc = lines & view.last_discs[:, None, None] != 0
    yield from (plane for counts in by_fill[:3] for plane in counts)
    yield from _by_direction(fullest)
    yield from _by_direction((filled * with_last_disc).max(axis=2))
    yield from (*total(fullest > 1, 1), *total(fullest > 2, 1))

    # Nobody can stack four on a cell that the mover is about to cover.
    above = _by_fill(_filled(view.discs, LINES[1:].take(view.landing_bit + 1, axis=-1)))
    yield from (plane for counts in above[:3] for plane in counts)

    worth, worth_above = _worth(by_fill), _worth(above)
    both = np.minimum(worth[0] + worth[1], 127)
    net = np.maximum(both - worth_above[1] + 32, 0).clip(max=127)
    yield from (*worth, *worth_above, both, net)
    yield from view.against_best(np.stack([*worth, both, net, *by_fill[1], *by_fill[2]]))
    yield view.against_best(by_fill[0][0])
    yield from _outlook(view, by_fill)

    rays = RAYS.take(view.landing_bit, axis=-1)
    runs = total(rays & ~view.discs[:, None, None] == 0, 2)
    yield from _by_direction(runs)
    yield from (runs * (fullest > 0)).max(axis=1)
    yield from (*total(runs, 1), *view.against_best(total(runs, 1)))


def neighbours(view: View) -> Iterator[Plane]:
    near = count(view.discs & NEIGHBOURS[view.landing_bit])
    touching = np.stack([*near, near[0] + near[1]])
    yield from (*touching, *view.against_best(touching))
    yield from count(view.discs & SECOND_NEIGHBOURS[view.landing_bit])
    yield from count(view.discs & CELLS_BY_COLUMN)


def _outlook(view: View, by_fill: list[Plane]) -> Iterator[Plane]:
    """What a move gains in open lines, and what is left of that after the greediest reply."""
    gain = _gain(by_fill)
    reply_bit = view.landing_bit[:, None] + np.eye(COLUMNS, dtype=np.intp)[..., None]
    discs = np.stack(np.broadcast_arrays(view.discs[1], view.discs[0] | view.landing))[:, None]
    lines = LINES.take(reply_bit, axis=-1)
    reply = _gain(_by_fill(_filled(discs, lines))).max(axis=0)
    for value in (gain, np.where(gain == GAIN_OF_A_WIN, gain, gain - reply)):
        value = np.where(view.legal, value, -GAIN_OF_A_WIN * 9)
        behind = value - value.max(axis=0)
        yield from (np.clip(value, -127, 127), np.maximum(behind, -127), behind == 0)
        yield np.equal(COLUMN, value.argmax(axis=0))


def _gain(by_fill: list[Plane]) -> Plane:
    """When a line that holds 1, 2 or 3 discs of one side only is worth 1, 4 or 16 to it."""
    ones, twos, threes, fours = (counts.astype(np.int16) for counts in by_fill)
    built = ones[0] + 3 * twos[0] + 12 * threes[0]
    spoiled = twos[1] + 4 * threes[1] + 16 * fours[1]
    return np.where(fours[0] > 0, GAIN_OF_A_WIN, built + spoiled)


def _filled(discs: NDArray[np.int64], lines: NDArray[np.int64]) -> Plane:
    """For each side and line: 0 if it is blocked, or else its discs there and the one to come."""
    discs = discs[:, None, None]
    is_open = np.equal(lines & (discs[::-1] | OFF_BOARD), 0)
    return np.asarray((count(lines & discs) + 1) * is_open)


def _by_fill(filled: Plane) -> list[Plane]:
    """How many lines one more disc would bring to one, two, three and four."""
    return [total(filled == discs, (1, 2)) for discs in (1, 2, 3, 4)]


def _worth(by_fill: list[Plane]) -> Plane:
    ones, twos, threes, fours = (counts.astype(np.int16) for counts in by_fill)
    return np.minimum(ones + 3 * twos + 12 * threes + 30 * fours, 127)


def _by_direction(values: Plane) -> Iterator[Plane]:
    """Up, across, and the better diagonal, so that a mirrored board looks the same."""
    yield from (*values[:, 0], *values[:, 1], *values[:, 2:].max(axis=1))
