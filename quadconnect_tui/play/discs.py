"""What one square of the board looks like.

No colour is needed to read it: the first side's discs and marks are solid, the second's hollow.
"""

from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.segment import Segment
from rich.style import Style

from engine.position import Side
from quadconnect_tui.play import mosaic
from quadconnect_tui.play.mosaic import GRAIN, Cell, Depth, Picture
from quadconnect_tui.theme import BLUE, NIGHT, RED, WHITE, YELLOW

CELL_ASPECT = 2.05
"""A character's height over its width, in most terminals' fonts."""
RADIUS = 0.43
"""In heights of a square."""
SMALLEST_DRAWN_MARK = 4
"""In lines. A lower square takes a character as its mark."""


class Mark(Enum):
    NONE = auto()
    LAST = auto()
    WINNING = auto()
    FADED = auto()


class Square(NamedTuple):
    side: Side | None = None
    mark: Mark = Mark.NONE
    offset: int = 0
    """How many lines a falling disc is below the middle of this square."""
    framed: bool = True
    """Whether the board lies in front of the disc."""


class Ink(IntEnum):
    BEHIND = 0
    FRAME = 1
    RIM = 2
    FACE = 3
    GROOVE = 4
    MARK = 5


SIGNS = {Mark.NONE: "●○", Mark.FADED: "●○", Mark.LAST: "◆◇", Mark.WINNING: "★☆"}
"""For the first and the second side."""
COLOURS = (RED, YELLOW)
_RIMS = ("#164ab3", "#164ab3")
_DISCS = ((RED, "#d42a3c", WHITE), (YELLOW, "#d99a00", "#6b4200"))
_FADED_DISCS = (("#8a2f45", "#76263b", WHITE), ("#8f7c33", "#746222", WHITE))


def square_width(lines: int) -> int:
    """Odd, so that a square has a middle column."""
    return 2 * lines + 1


@lru_cache(maxsize=1024)
def draw(square: Square, lines: int, depth: Depth) -> list[list[Segment]]:
    """The square's lines of text, from the top."""
    disc = (_FADED_DISCS if square.mark is Mark.FADED else _DISCS)[square.side or 0]
    palette = (NIGHT, BLUE, _RIMS[0], *disc)
    cells = _as_sign(square, palette) if lines == 1 else _as_picture(square, lines, palette, depth)
    return [mosaic.segments(row) for row in cells]


def _as_sign(square: Square, palette: tuple[str, ...]) -> list[list[Cell]]:
    if square.side is None:
        sign, colour = "·" if square.framed else " ", NIGHT
    else:
        sign, colour = SIGNS[square.mark][square.side], palette[Ink.FACE]
    style = Style(color=colour, bgcolor=BLUE if square.framed else NIGHT)
    return [[(glyph, style) for glyph in f" {sign} "]]


def _as_picture(
    square: Square, lines: int, palette: tuple[str, ...], depth: Depth
) -> list[list[Cell]]:
    picture = _picture(square, lines, depth)
    if depth is Depth.NONE:
        cells = mosaic.in_ink(picture == Ink.FACE, Style(color=WHITE, bgcolor=NIGHT))
    else:
        cells = mosaic.in_colour(picture, palette, blend=depth is Depth.FULL)
    middle = lines // 2 + square.offset
    if 0 <= middle < lines and (sign := _middle_sign(square, lines, palette, depth)):
        cells[middle][square_width(lines) // 2] = sign
    return cells


def _middle_sign(square: Square, lines: int, palette: tuple[str, ...], depth: Depth) -> Cell | None:
    marked = square.mark in (Mark.LAST, Mark.WINNING)
    if square.side is None:
        shown = depth is Depth.NONE and square.framed
        return ("·", Style(color=WHITE, bgcolor=NIGHT)) if shown else None
    sign = SIGNS[square.mark][square.side]
    if depth is Depth.NONE:
        style = Style(color=WHITE, bgcolor=NIGHT, reverse=square.side is Side.FIRST)
        return (sign, style) if marked else None
    if lines < SMALLEST_DRAWN_MARK and (marked or square.side is Side.SECOND):
        return sign, Style(color=palette[Ink.MARK], bgcolor=palette[Ink.FACE], bold=marked)
    return None


def _picture(square: Square, lines: int, depth: Depth) -> Picture:
    # Both axes are in radii of a disc, from the middle of the square.
    down, across = np.indices((lines * GRAIN, square_width(lines) * GRAIN)) + 0.5
    radius = RADIUS * lines
    y = (down / GRAIN - lines / 2) / radius
    x = (across / GRAIN - square_width(lines) / 2) / CELL_ASPECT / radius
    picture = np.full(y.shape, Ink.BEHIND, np.intp)
    if square.side is not None:
        _paint_disc(picture, x, y - square.offset / radius, square, lines, depth)
    if square.framed:
        picture[np.hypot(x, y) > 1] = Ink.FRAME
    return picture


def _paint_disc(
    picture: Picture,
    x: NDArray[np.float64],
    y: NDArray[np.float64],
    square: Square,
    lines: int,
    depth: Depth,
) -> None:
    distance = np.hypot(x, y)
    hollow = square.side is Side.SECOND
    picture[distance <= 1] = Ink.FACE
    if depth is Depth.NONE:
        picture[hollow & (distance < 0.62)] = Ink.BEHIND
    elif lines >= SMALLEST_DRAWN_MARK:
        picture[(distance < 0.68) & (distance > 0.46 * hollow)] = Ink.GROOVE
        if square.mark is Mark.LAST:
            picture[distance < 0.3] = Ink.MARK
        elif square.mark is Mark.WINNING:
            picture[np.abs(x) ** 0.75 + np.abs(y) ** 0.75 < 0.74] = Ink.MARK
