"""Headlines in block letters, as large as their box allows."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from quadconnect_tui.play import mosaic

LETTER_HEIGHT = 5
INK_LEVEL = 0.4
_SHAPES = """
A .##./#..#/####/#..#/#..#       B ###./#..#/###./#..#/###.       C .###/#.../#.../#.../.###
D ###./#..#/#..#/#..#/###.       E ####/#.../###./#.../####       F ####/#.../###./#.../#...
G .###/#.../#.##/#..#/.###       H #..#/#..#/####/#..#/#..#       I ###/.#./.#./.#./###
J ...#/...#/...#/#..#/.##.       K #..#/#.#./##../#.#./#..#       L #.../#.../#.../#.../####
M #...#/##.##/#.#.#/#...#/#...#  N #..#/##.#/#.##/#..#/#..#       O .##./#..#/#..#/#..#/.##.
P ###./#..#/###./#.../#...       Q .##../#..#./#..#./#..#./.####  R ###./#..#/###./#.#./#..#
S .###/#.../.##./...#/###.       T ###/.#./.#./.#./.#.            U #..#/#..#/#..#/#..#/.##.
V #...#/#...#/#...#/.#.#./..#..  W #...#/#...#/#.#.#/#.#.#/.#.#.  X #...#/.#.#./..#../.#.#./#...#
Y #...#/.#.#./..#../..#../..#..  Z ####/...#/.##./#.../####       0 .##./#..#/#..#/#..#/.##.
1 .#./##./.#./.#./###            2 ###./...#/.##./#.../####       3 ###./...#/.##./...#/###.
4 #..#/#..#/####/...#/...#       5 ####/#.../###./...#/###.       6 .##./#.../###./#..#/.##.
7 ####/...#/..#./.#../.#..       8 .##./#..#/.##./#..#/.##.       9 .##./#..#/.###/...#/.##.
! #/#/#/./#                      ? ###./...#/.##./..../.#..       % #..#/...#/.##./#.../#..#
' #/#/././.    . ././././#       : ./#/./#/.                      - .../.../###/.../...
""".split()  # noqa: SIM905
_LETTERS = {
    name: np.array([[dot == "#" for dot in f"{row}."] for row in shape.split("/")])
    for name, shape in zip([" ", *_SHAPES[::2]], ["../../../../..", *_SHAPES[1::2]], strict=True)
}


@lru_cache(maxsize=128)
def block_letters(text: str, width: int, height: int) -> list[str]:
    """The lines of `text` at the largest size that fits; none if no size does."""
    text = text.upper().replace("’", "'")
    if not text or not set(text) <= _LETTERS.keys():
        return []
    dots = np.hstack([_LETTERS[letter] for letter in text])[:, :-1]
    scale = min(width // dots.shape[1], 2 * height // LETTER_HEIGHT)
    if scale < 1:
        return []
    # A glyph has two by two quadrants, and a dot is `scale` half-lines high and columns wide.
    inked = _stretch(LETTER_HEIGHT, scale) @ dots @ _stretch(len(dots[0]), 2 * scale).T > INK_LEVEL
    return mosaic.in_ink(np.pad(inked, ((0, len(inked) % 2), (0, 0))), grain=2)


def _stretch(length: int, factor: int) -> NDArray[np.float64]:
    """Linear interpolation as a matrix. It joins dots that meet at a corner, and rounds ends."""
    samples = (np.arange(length * factor) + 0.5) / factor - 0.5
    distances: NDArray[np.float64] = np.abs(samples[:, None] - np.arange(length))
    return (1 - distances).clip(min=0)


class Headline(Widget):
    """Falls back on bold text where the box is too small or a letter has no shape."""

    DEFAULT_CSS = """
    Headline { width: 1fr; height: 3; content-align: center middle; text-style: bold; }
    """

    text = reactive("")

    def __init__(self, text: str = "", *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.text = text

    def render(self) -> Content:
        lines = block_letters(self.text, *self.size)
        return Content("\n".join(lines) or self.text)
