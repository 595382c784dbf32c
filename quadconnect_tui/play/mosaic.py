"""Pictures in a terminal: each character cell takes the block glyph and two colours that fit best.

A picture is an array of indices into a palette, with `GRAIN` by `GRAIN` samples to a cell. Glyphs
in eighths of a cell follow a curve far more closely than half blocks do.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from rich.segment import Segment
from rich.style import Style
from textual.color import Color

GRAIN = 8
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""Bits 1, 2, 4 and 8 of the index are the top left, top right, bottom left and bottom right."""

Picture = NDArray[np.intp]
Cell = tuple[str, Style]


def _glyph_shapes() -> dict[str, NDArray[np.bool_]]:
    y, x = np.indices((GRAIN, GRAIN)).reshape(2, -1)
    quadrant = 2 * (y >= GRAIN // 2) + (x >= GRAIN // 2)
    return {
        **{glyph: y >= GRAIN - eighths for eighths, glyph in enumerate("▁▂▃▄▅▆▇", 1)},
        **{glyph: x < eighths for eighths, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
        **{QUADRANTS[1 << corner]: quadrant == corner for corner in range(4)},
    }


_SHAPES = _glyph_shapes()
_GLYPHS = list(_SHAPES)
_PARTS = np.array([list(_SHAPES.values()), [~shape for shape in _SHAPES.values()]], np.float32)
"""The samples that each glyph's ink covers, then those that it leaves as paper."""


def in_colour(picture: Picture, palette: Sequence[str]) -> list[list[Cell]]:
    colours = np.array([Color.parse(colour).rgb for colour in palette], np.float32)
    costs = np.abs(colours[:, None] - colours).sum(axis=-1)
    costs *= 1 + np.arange(len(palette)) / 64  # Ties go to one colour, so shapes stay symmetric.
    rows, columns = len(picture) // GRAIN, len(picture[0]) // GRAIN
    samples = picture.reshape(rows, GRAIN, columns, GRAIN).swapaxes(1, 2).reshape(-1, GRAIN**2)
    # By part, cell, glyph and colour: how wrong it is to paint that part in that colour.
    errors = _PARTS[:, None] @ costs[samples]
    glyphs = errors.min(axis=-1).sum(axis=0).argmin(axis=1)
    inks, papers = errors[:, np.arange(len(glyphs)), glyphs].argmin(axis=-1)
    cells = [
        (" " if ink == paper else _GLYPHS[glyph], _style(palette[ink], palette[paper]))
        for glyph, ink, paper in zip(glyphs, inks, papers, strict=True)
    ]
    return [cells[row * columns : (row + 1) * columns] for row in range(rows)]


def in_ink(inked: NDArray[np.bool_], grain: int = GRAIN) -> list[str]:
    """In one colour, so that the shape is in the glyphs alone."""
    halves = inked.reshape(-1, 2, grain // 2, len(inked[0]) // grain, 2, grain // 2)
    indices = np.einsum("yaxb,ab->yx", halves.mean(axis=(2, 5)) > 0.5, [[1, 2], [4, 8]])
    return ["".join(QUADRANTS[index] for index in row) for row in indices]


def segments(cells: Sequence[Cell]) -> list[Segment]:
    runs = groupby(cells, key=lambda cell: cell[1])
    return [Segment("".join(glyph for glyph, _ in run), style) for style, run in runs]


@cache
def _style(ink: str, paper: str) -> Style:
    return Style(color=ink, bgcolor=paper)
