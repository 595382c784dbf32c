"""Move-preference tables, laid out as in the paper: previous move across, current move down."""

from collections.abc import Sequence

import numpy as np
from rich.color import Color, blend_rgb, parse_rgb_hex
from rich.color_triplet import ColorTriplet
from rich.console import RenderableType
from rich.style import Style
from rich.table import Table as Grid
from rich.text import Text

from agents.behaviour.preferences import Counts, Table, leading_cells, shares
from quadconnect_tui.reports.figures import abridged
from storage.records import HUMAN

Heat = tuple[ColorTriplet, ...]
"""Evenly spaced colours, from a share of nothing to `HOTTEST_SHARE`."""


def _colours(*codes: str) -> Heat:
    return tuple(map(parse_rgb_hex, codes))


PEOPLE_HEAT = _colours("12183a", "3a2466", "b83a62", "ff9440", "ffe066")
AGENT_HEAT = _colours("12183a", "182c6c", "1f5fdb", "35c0e8", "b4f5ff")
DARK_INK, LIGHT_INK = ColorTriplet(16, 19, 31), ColorTriplet(232, 236, 248)
HOTTEST_SHARE = 0.5
LEADER = "▸"
PREVIOUS_MOVES = ("start", *"1234567")
PREVIOUS_MOVE_COLOURS = _colours(
    "c5cce8", "ff5d73", "ff9440", "ffd22e", "58dc8c", "35d0e8", "7fa6ff", "c07bff"
)
LABEL_WIDTH = 2
HEAT_LEGEND = (
    f"Across: the previous move. Down: the column played, in %. {LEADER} marks the favourite."
)


def heat_table(
    table: Table,
    title: str | Text,
    heat: Heat = PEOPLE_HEAT,
    *,
    cell_width: int = 4,
    tall: bool = False,
) -> Text:
    """From counts or shares. It is 34 columns by 9 lines; `tall` cells add 8 lines."""
    scaled, leading = shares(table), leading_cells(table)
    caption = Text(title, "bold") if isinstance(title, str) else title.copy()
    caption.truncate(LABEL_WIDTH + cell_width * len(PREVIOUS_MOVES), overflow="ellipsis")
    lines = [caption, _header(cell_width)] if title else [_header(cell_width)]
    above: list[Color | None] = [None] * len(PREVIOUS_MOVES)
    for column, (row, leads) in enumerate(zip(scaled.T, leading.T.tolist(), strict=True), 1):
        styles = [_shade(*cell, heat) for cell in zip(row, leads, strict=True)]
        labels = [
            _label(share, lead, cell_width) if met else _centred("·", cell_width)
            for share, lead, met in zip(row, leads, np.count_nonzero(scaled, axis=1), strict=True)
        ]
        if tall:
            lines.append(_seam(above, above := [style.bgcolor for style in styles], cell_width))
        name = (f"{column:<{LABEL_WIDTH}}", "dim")
        lines.append(Text.assemble(name, *zip(labels, styles, strict=True)))
    if tall:
        lines.append(_seam(above, [None] * len(above), cell_width))
    return _block(lines)


def counts_table(counts: Counts) -> Text:
    """The counts behind a heat table, line for line, and then their totals."""

    def line(numbers: Counts) -> str:
        return "".join(f"{abridged(number):>5}" for number in numbers.tolist())

    header = "".join(f"{name:>5}" for name in PREVIOUS_MOVES)
    return _block(
        [
            Text("   Counts", "dim"),
            Text(f"   {header}", "dim"),
            *(
                Text.assemble((f"{name:<3}", "dim"), line(row))
                for name, row in enumerate(counts.T, 1)
            ),
            Text(f"all{line(np.sum(counts, axis=1))}", "dim"),
        ]
    )


def side_by_side(blocks: Sequence[RenderableType], gap: int = 3) -> Grid:
    """Two heat tables fit 80 columns."""
    grid = Grid.grid(padding=(0, gap))
    grid.add_row(*blocks)
    return grid


def heat_of(agent: str) -> Heat:
    return PEOPLE_HEAT if agent == HUMAN else AGENT_HEAT


def cell_colours(share: float, heat: Heat) -> tuple[ColorTriplet, ColorTriplet]:
    """Ink and paper."""
    warmth = min(share / HOTTEST_SHARE, 1)
    place = warmth * (len(heat) - 1)
    stop = min(int(place), len(heat) - 2)
    paper = blend_rgb(heat[stop], heat[stop + 1], place - stop)
    return DARK_INK if warmth > 0.6 else LIGHT_INK, paper


def _header(cell_width: int) -> Text:
    first = PREVIOUS_MOVES[0].center(cell_width).rjust(LABEL_WIDTH + cell_width)
    rest = "".join(_centred(name, cell_width) for name in PREVIOUS_MOVES[1:])
    return Text(first + rest, "dim")


def _seam(above: list[Color | None], below: list[Color | None], cell_width: int) -> Text:
    """The line that two rows of tall cells share, so that each number is in its cell's middle."""
    halves = [
        ("▄" * cell_width, Style.from_color(lower, upper))
        if lower
        else ("▀" * cell_width, Style.from_color(upper))
        for upper, lower in zip(above, below, strict=True)
    ]
    return Text.assemble(" " * LABEL_WIDTH, *halves)


def _label(share: float, leads: bool, cell_width: int) -> str:
    number = f"{LEADER if leads else ''}{share * 100:.0f}"
    return _centred(number, cell_width) if cell_width < 6 else f"{number:>4}%".center(cell_width)


def _centred(number: str, cell_width: int) -> str:
    """With the last digits of all numbers under each other."""
    return number.rjust(cell_width // 2 + 1).ljust(cell_width)


def _shade(share: float, leads: bool, heat: Heat) -> Style:
    ink, paper = map(Color.from_triplet, cell_colours(share, heat))
    return Style(color=ink, bgcolor=paper, bold=leads)


def _block(lines: list[Text]) -> Text:
    return Text("\n", no_wrap=True, overflow="ellipsis").join(lines)
