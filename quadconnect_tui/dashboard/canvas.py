"""Translucent bands in a terminal.

The board's mosaic keeps to a few flat colours. Dozens of thin, crossing flows need the opposite:
colours that mix, and soft edges.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rich.color import Color
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style

SAMPLES_DOWN, SAMPLES_ACROSS = 8, 3
"""To a character cell."""
LOWER_BLOCKS = "▇▆▅▄▃▂▁"
"""By the number of samples that stay above the block, from 1."""
# Colours this alike are drawn as one, which spares the terminal most changes of colour.
COLOUR_STEP = 4


class Canvas:
    def __init__(self, width: int, height: int, behind: ColorTriplet) -> None:
        self._behind = np.array(behind, np.float32)
        self._paint = np.zeros((height * SAMPLES_DOWN, width * SAMPLES_ACROSS, 3), np.float32)
        """Differences from the colour behind."""

    def band(
        self,
        left: int,
        tops: NDArray[np.float64],
        thickness: float,
        ink: ColorTriplet,
        opacity: float | NDArray[np.float64],
    ) -> None:
        """From the cell `left` on, with a top for each sample across. Heights are in lines."""
        tops, thickness = tops * SAMPLES_DOWN, thickness * SAMPLES_DOWN
        first, start = max(0, int(tops.min())), left * SAMPLES_ACROSS
        patch = self._paint[first : int(tops.max() + thickness) + 1, start : start + len(tops)]
        below_top = (first + np.arange(len(patch))[:, None] - tops).astype(np.float32)
        covered = np.minimum(below_top + 1, thickness) - np.maximum(below_top, 0)
        cover = covered * opacity
        where = cover > 0
        patch[where] += (ink - self._behind - patch[where]) * cover[where][:, None]

    def lines(self) -> list[list[Segment]]:
        """Each cell is split into an upper and a lower colour, wherever that fits best."""
        cells = self._cells()
        above = np.arange(1, SAMPLES_DOWN)[:, None]
        sums = cells.cumsum(axis=2)
        upper = sums[:, :, :-1] / above
        lower = (sums[:, :, -1:] - sums[:, :, :-1]) / (SAMPLES_DOWN - above)
        split = ((upper - lower) ** 2 * above * (SAMPLES_DOWN - above)).sum(axis=-1).argmax(axis=2)
        y, x = np.indices(split.shape)
        colours = np.concatenate([upper[y, x, split], lower[y, x, split]], axis=-1)
        colours = (colours / COLOUR_STEP).round() * COLOUR_STEP + np.tile(self._behind, 2)
        return [
            [_cell(*cell) for cell in line]
            for line in np.dstack([split, colours.clip(0, 255)]).astype(int).tolist()
        ]

    def _cells(self) -> NDArray[np.float32]:
        """By line, column, sample down and channel."""
        height = len(self._paint) // SAMPLES_DOWN
        samples = self._paint.reshape(height, SAMPLES_DOWN, -1, SAMPLES_ACROSS, 3)
        cells: NDArray[np.float32] = samples.mean(axis=3).swapaxes(1, 2)
        return cells


@lru_cache(maxsize=16_384)
def _cell(split: int, *channels: int) -> Segment:
    upper, lower = Color.from_rgb(*channels[:3]), Color.from_rgb(*channels[3:])
    return Segment(" " if upper == lower else LOWER_BLOCKS[split], Style.from_color(lower, upper))
