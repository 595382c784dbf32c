"""What one square of the board looks like.

No colour is needed to read it: the first side's discs are solid, and the second side's are rings.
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
from quadconnect_tui.play.mosaic import GRAIN, Cell, Picture
from quadconnect_tui.theme import BLUE, MUTED, NIGHT, RED, WHITE, YELLOW

CELL_ASPECT = 2.03
"""A character's height over its width, in most terminals' fonts."""
RADIUS = 0.43
"""In heights of a square."""
ROUNDER_RADII = {2: 0.465, 3: 0.443, 6: 0.44}
"""By lines: where the glyphs fit another radius better."""
SMALLEST_ROUND = 3
"""In lines. A disc of this size has room for a character as its mark, but not for a drawing."""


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

    def covers(self, line: int, lines: int) -> bool:
        """Whether the disc reaches this line of a square that has `lines`."""
        return self.side is not None and 0 <= line < lines and 0 <= line - self.offset < lines


class Ink(IntEnum):
    """Indexes a square's palette."""

    FRAME = 0
    BEHIND = 1
    FACE = 2
    CENTRE = 3
    MARK = 4


HOLE = "·"
# Each is a pair, for the first and the second side.
SIGNS = {Mark.NONE: "●○", Mark.FADED: "●○", Mark.LAST: "◉◎", Mark.WINNING: "◆◇"}
COLOURS = (RED, YELLOW)
_DISCS = ((RED, "#d81f26", WHITE), (YELLOW, "#b87300", WHITE))
_FADED_DISCS = (("#8a242e", "#782029", WHITE), ("#8f7c2c", "#66521c", WHITE))
_PLAIN = Style(color=WHITE, bgcolor=NIGHT)


def square_width(lines: int) -> int:
    """Odd, so that a square has a middle column."""
    return 2 * lines + 1


@lru_cache(maxsize=1024)
def draw(square: Square, lines: int, colourless: bool) -> list[list[Segment]]:
    """The square's lines of text, from the top."""
    disc = (_FADED_DISCS if square.mark is Mark.FADED else _DISCS)[square.side or 0]
    palette = (BLUE, NIGHT, *disc)
    if lines < (SMALLEST_ROUND if colourless else 2):
        return _as_sign(square, lines, palette, colourless)
    picture = _picture(square, lines, colourless)
    if colourless:
        style = _PLAIN + Style(color=MUTED) if square.mark is Mark.FADED else _PLAIN
        cells = [[(glyph, style) for glyph in line] for line in mosaic.in_ink(picture == Ink.FACE)]
    else:
        cells = mosaic.in_colour(picture, palette)
    middle, centre = lines // 2, square_width(lines) // 2
    if colourless and square.framed and not square.covers(middle, lines):
        cells[middle][centre] = HOLE, _PLAIN
    if lines == SMALLEST_ROUND and square.covers(marked := middle + square.offset, lines):
        cells[marked][centre] = _small_mark(square, palette, colourless) or cells[marked][centre]
    return [mosaic.segments(row) for row in cells]


def _as_sign(
    square: Square, lines: int, palette: tuple[str, ...], colourless: bool
) -> list[list[Segment]]:
    signs, colour = [HOLE if square.framed else " "] + [" "] * (lines - 1), NIGHT
    if square.side is not None and square.offset >= 0:
        signs[square.offset], colour = SIGNS[square.mark][square.side], palette[Ink.FACE]
    style = _PLAIN if colourless else Style(color=colour, bgcolor=BLUE if square.framed else NIGHT)
    return [[Segment(sign.center(square_width(lines)), style)] for sign in signs]


def _small_mark(square: Square, palette: tuple[str, ...], colourless: bool) -> Cell | None:
    marked, hollow = square.mark in (Mark.LAST, Mark.WINNING), square.side is Side.SECOND
    sign = {Mark.LAST: "●", Mark.WINNING: "◆"}.get(square.mark, "○")
    if colourless:
        return (sign, _PLAIN + Style(reverse=not hollow)) if marked else None
    if marked or hollow:
        colour = (NIGHT if marked else palette[Ink.CENTRE]) if hollow else WHITE
        return sign, Style(color=colour, bgcolor=palette[Ink.FACE], bold=True)
    return None


def _picture(square: Square, lines: int, colourless: bool) -> Picture:
    radius = ROUNDER_RADII.get(lines, RADIUS) * lines
    down, across = (np.indices((lines * GRAIN, square_width(lines) * GRAIN)) + 0.5) / GRAIN
    # Both axes are in radii, from the middle of the square.
    y = (down - lines / 2) / radius
    x = (across - square_width(lines) / 2) / CELL_ASPECT / radius
    picture = _disc(square, x, y - square.offset / radius, lines, colourless)
    if square.framed:
        picture[np.hypot(x, y) > 1] = Ink.FRAME
    return picture


def _disc(
    square: Square, x: NDArray[np.float64], y: NDArray[np.float64], lines: int, colourless: bool
) -> Picture:
    distance, hollow = np.hypot(x, y), square.side is Side.SECOND
    picture = np.where((distance <= 1) & (square.side is not None), Ink.FACE, Ink.BEHIND)
    if square.side is None:
        return picture
    small = lines == SMALLEST_ROUND
    marks = {
        Mark.LAST: distance < max(0.32, 0.8 / lines),
        Mark.WINNING: np.abs(x) + np.abs(y) < 0.72,
    }
    mark = marks.get(Mark.NONE if small else square.mark, np.zeros_like(picture, np.bool_))
    if colourless:
        hole = distance < (0.5 if small else 0.66)
        picture[hole & ~mark if hollow else mark] = Ink.BEHIND
    elif not small:
        ring = hollow and square.mark is not Mark.WINNING
        if lines > SMALLEST_ROUND:
            picture[distance < (0.56 if ring else 0.76)] = Ink.CENTRE
        elif ring:
            picture[distance < 0.34] = Ink.CENTRE
        picture[mark] = Ink.MARK
    return picture
