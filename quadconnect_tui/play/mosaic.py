"""Pictures in a terminal: each character cell takes the block glyph and two colours that fit best.

A picture is an array of indices into a palette, with `GRAIN` by `GRAIN` samples to a cell. Glyphs
in eighths of a cell follow a curve far more closely than half blocks do.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.color import Color as ParsedColor

GRAIN = 8
FAINTEST_BLEND = 42
"""A distance between colours whose channels run to 255."""
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""Bits 1, 2, 4 and 8 of the index are the top left, top right, bottom left and bottom right."""

Picture = NDArray[np.intp]
Cell = tuple[str, Style]


class Depth(Enum):
    """How much colour the terminal has."""

    NONE = auto()
    FEW = auto()
    FULL = auto()

    @classmethod
    def of(cls, app: App[object]) -> "Depth":
        if app.no_color:
            return cls.NONE
        return cls.FULL if app.console.color_system == "truecolor" else cls.FEW


def _glyph_shapes() -> dict[str, NDArray[np.bool_]]:
    y, x = np.indices((GRAIN, GRAIN)).reshape(2, -1)
    quadrant = 2 * (y >= GRAIN // 2) + (x >= GRAIN // 2)
    return {
        **{glyph: y >= GRAIN - eighths for eighths, glyph in enumerate("▁▂▃▄▅▆▇", 1)},
        **{glyph: x < eighths for eighths, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
        **{QUADRANTS[1 << corner]: quadrant == corner for corner in range(4)},
    }


GLYPH_SHAPES = _glyph_shapes()
_GLYPHS = list(GLYPH_SHAPES)
_INKED = np.array(list(GLYPH_SHAPES.values()), np.float32)


def in_colour(picture: Picture, palette: Sequence[str], *, blend: bool) -> list[list[Cell]]:
    """With `blend`, edges are softened with colours between those of the palette."""
    colours = np.array([ParsedColor.parse(colour).rgb for colour in palette], np.float32)
    rows, columns = len(picture) // GRAIN, len(picture[0]) // GRAIN
    samples = colours[picture.reshape(rows, GRAIN, columns, GRAIN).swapaxes(1, 2)]
    samples = samples.reshape(rows * columns, GRAIN * GRAIN, 3)
    parts = np.stack([_INKED, 1 - _INKED])[:, None]
    areas = parts.sum(axis=-1, keepdims=True)
    means = parts @ samples / areas
    fitted = _nearest(means, colours)
    if blend:
        # A faint blend would show as a haze in the shape of the cell.
        far = np.linalg.norm(means - fitted, axis=-1, keepdims=True) > FAINTEST_BLEND
        fitted = np.where(far, means, fitted)
    # The squared error of painting each part in one colour, less what all glyphs share.
    errors = (areas * fitted * (fitted - 2 * means)).sum(axis=(0, -1))
    best = errors.argmin(axis=1)
    inks, papers = fitted[:, np.arange(len(best)), best].round().astype(int).tolist()
    cells = [
        (" " if ink == paper else _GLYPHS[glyph], _style(*ink, *paper))
        for glyph, ink, paper in zip(best, inks, papers, strict=True)
    ]
    return [cells[row * columns : (row + 1) * columns] for row in range(rows)]


def in_ink(inked: NDArray[np.bool_], style: Style) -> list[list[Cell]]:
    """In one colour, so that the shape is in the glyphs alone."""
    half = GRAIN // 2
    quadrants = inked.reshape(-1, 2, half, len(inked[0]) // GRAIN, 2, half).mean(axis=(2, 5)) > 0.5
    indices = np.einsum("yaxb,ab->yx", quadrants, np.array([[1, 2], [4, 8]]))
    return [[(QUADRANTS[index], style) for index in row] for row in indices]


def segments(cells: Sequence[Cell]) -> list[Segment]:
    runs = groupby(cells, key=lambda cell: cell[1])
    return [Segment("".join(glyph for glyph, _ in run), style) for style, run in runs]


def _nearest(wanted: NDArray[np.float32], colours: NDArray[np.float32]) -> NDArray[np.float32]:
    distances = (colours**2).sum(axis=1) - 2 * wanted @ colours.T
    nearest: NDArray[np.float32] = colours[distances.argmin(axis=-1)]
    return nearest


@lru_cache(maxsize=4096)
def _style(*channels: int) -> Style:
    return Style.from_color(Color.from_rgb(*channels[:3]), Color.from_rgb(*channels[3:]))
