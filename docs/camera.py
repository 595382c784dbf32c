"""A terminal's screen as a picture. Block glyphs fill their cells, as in a good terminal."""

import subprocess
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from quadconnect_tui.play.mosaic import QUADRANTS

WIDTH, HEIGHT, FONT_SIZE = 8, 16, 13
DEFAULT_INK, DEFAULT_PAPER = "#d8d8d8", "#000000"
BLOCKS = {
    **{glyph: [(0, 1 - n / 8, 1, 1)] for n, glyph in enumerate("▁▂▃▄▅▆▇", 1)},
    **{glyph: [(0, 0, n / 8, 1)] for n, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
    **{
        glyph: [
            (x / 2, y / 2, (x + 1) / 2, (y + 1) / 2)
            for y in (0, 1)
            for x in (0, 1)
            if index >> (2 * y + x) & 1
        ]
        for index, glyph in enumerate(QUADRANTS)
    },
    "▔": [(0, 0, 1, 1 / 8)],
    "▕": [(7 / 8, 0, 1, 1)],
}
"""The left, top, right and bottom of each rectangle of a glyph, as shares of the cell."""


def photograph(screen):
    """From a `pyte.Screen`."""
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    for y in range(screen.lines):
        # From the right, so that a wide character covers the empty cell after it.
        for x in reversed(range(screen.columns)):
            cell = screen.buffer[y][x]
            ink, paper = _colour(cell.fg, DEFAULT_INK), _colour(cell.bg, DEFAULT_PAPER)
            if cell.reverse:
                ink, paper = paper, ink
            corner = (x * WIDTH, y * HEIGHT)
            image.paste(paper, (*corner, corner[0] + WIDTH, corner[1] + HEIGHT))
            image.paste(ink, corner, _glyph(cell.data, cell.bold, cell.underscore))
    return image


def _colour(name, default):
    if name == "default":
        return default
    is_hex = set(name) <= set("0123456789abcdef")
    return f"#{name}" if is_hex else name.removeprefix("bright").replace("brown", "gold")


@cache
def _glyph(text, bold, underlined):
    mask = Image.new("L", (2 * WIDTH, HEIGHT))
    pen = ImageDraw.Draw(mask)
    for left, top, right, bottom in BLOCKS.get(text, ()):
        pen.rectangle((left * WIDTH, top * HEIGHT, right * WIDTH - 1, bottom * HEIGHT - 1), 255)
    if text and text not in BLOCKS:
        # A size up, box-drawing lines meet those of the next cell.
        size = FONT_SIZE + ("─" <= text <= "╿")
        pen.text((0, HEIGHT - 3), text, 255, _font(ord(text[0]), bold, size), anchor="ls")
    if underlined:
        pen.line((0, HEIGHT - 2, WIDTH - 1, HEIGHT - 2), 255)
    return mask


def _font(codepoint, bold, size):
    pattern = f"DejaVu Sans Mono:weight={200 if bold else 80}:charset={codepoint:x}"
    path = subprocess.check_output(["fc-match", "--format=%{file}", pattern], text=True)
    return ImageFont.truetype(path, size)
