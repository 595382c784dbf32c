"""Headlines in block letters, as large as their box allows."""

from functools import lru_cache

import numpy as np
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

LETTER_HEIGHT = 5
_SHAPES = """
A .##./#..#/####/#..#/#..#  B ###./#..#/###./#..#/###.  C .###/#.../#.../#.../.###
D ###./#..#/#..#/#..#/###.  E ####/#.../###./#.../####  F ####/#.../###./#.../#...
G .###/#.../#.##/#..#/.###  H #..#/#..#/####/#..#/#..#  I ###/.#./.#./.#./###
J ...#/...#/...#/#..#/.##.  K #..#/#.#./##../#.#./#..#  L #.../#.../#.../#.../####
M #...#/##.##/#.#.#/#...#/#...#  N #..#/##.#/#.##/#..#/#..#  O .##./#..#/#..#/#..#/.##.
P ###./#..#/###./#.../#...  Q .##./#..#/#..#/#.#./.#.#  R ###./#..#/###./#.#./#..#
S .###/#.../.##./...#/###.  T #####/..#../..#../..#../..#..  U #..#/#..#/#..#/#..#/.##.
V #...#/#...#/#...#/.#.#./..#..  W #...#/#...#/#.#.#/##.##/#...#
X #...#/.#.#./..#../.#.#./#...#  Y #...#/.#.#./..#../..#../..#..  Z ####/...#/.##./#.../####
0 .##./#..#/#..#/#..#/.##.  1 .#./##./.#./.#./###  2 ###./...#/.##./#.../####
3 ###./...#/.##./...#/###.  4 #..#/#..#/####/...#/...#  5 ####/#.../###./...#/###.
6 .##./#.../###./#..#/.##.  7 ####/...#/..#./.#../.#..  8 .##./#..#/.##./#..#/.##.
9 .##./#..#/.###/...#/.##.  ! #/#/#/./#  ? ###./...#/.##./..../.#..  ' #/#/././.
. ././././#  : ./#/./#/.  - .../.../###/.../...  % #..#/...#/.##./#.../#..#
""".split()  # noqa: SIM905
_LETTERS = {
    name: np.array([[dot == "#" for dot in f"{row}."] for row in shape.split("/")])
    for name, shape in zip([" ", *_SHAPES[::2]], ["././././.", *_SHAPES[1::2]], strict=True)
}


@lru_cache(maxsize=128)
def block_letters(text: str, width: int, height: int) -> list[str]:
    """The lines of `text` at the largest size that fits; none if no size does."""
    text = text.upper().replace("’", "'")
    if not text or not set(text) <= _LETTERS.keys():
        return []
    dots = np.hstack([_LETTERS[letter] for letter in text])[:, :-1]
    scale = min(width // dots.shape[1], 2 * height // LETTER_HEIGHT)
    if not scale:
        return []
    dots = dots.repeat(scale, axis=0).repeat(scale, axis=1)
    dots = np.pad(dots, ((0, len(dots) % 2), (0, 0)))
    return ["".join(" ▀▄█"[half] for half in line) for line in dots[::2] + 2 * dots[1::2]]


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
