"""Move-preference tables, laid out as in the paper: previous move across, current move down."""

from collections.abc import Sequence

import numpy as np
from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.console import RenderableType
from rich.style import Style
from rich.table import Table as Grid
from rich.text import Text

from agents.behaviour.preferences import Counts, Table, shares
from quadconnect_tui.reports.figures import abridged

PEOPLE_HEAT = ColorTriplet(255, 196, 61)
AGENT_HEAT = ColorTriplet(76, 201, 240)
COLD = ColorTriplet(22, 28, 48)
HOTTEST_SHARE = 0.5
LEADER = "▸"
PREVIOUS_MOVES = ("start", *"1234567")
LABEL_WIDTH = 2
HEAT_LEGEND = (
    f"Across: the previous move. Down: the column played, in %. {LEADER} marks the favourite."
)


def heat_table(
    table: Table,
    title: str | Text,
    heat: ColorTriplet = PEOPLE_HEAT,
    *,
    cell_width: int = 4,
    cell_height: int = 1,
) -> Text:
    """From counts or shares. It is 34 columns by 9 lines unless the cells are made larger."""
    scaled = shares(table)
    leading = (scaled == scaled.max(axis=1, keepdims=True)) & (scaled > 0)
    lines = [Text(title, "bold") if isinstance(title, str) else title, _header(cell_width)]
    for column in range(scaled.shape[1]):
        cells = [
            (_label(row[column], leads, cell_width), _shade(row[column], leads, heat))
            if row.any()
            else ("·".center(cell_width), _shade(0, False, heat))
            for row, leads in zip(scaled, leading[:, column].tolist(), strict=True)
        ]
        padding = Text.assemble(" " * LABEL_WIDTH, *((" " * cell_width, s) for _, s in cells))
        lines += [padding] * (cell_height // 2)
        lines.append(Text.assemble((f"{column + 1:<{LABEL_WIDTH}}", "dim"), *cells))
        lines += [padding] * ((cell_height - 1) // 2)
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


def _header(cell_width: int) -> Text:
    first = PREVIOUS_MOVES[0].center(cell_width).rjust(LABEL_WIDTH + cell_width)
    rest = "".join(_centred(name, cell_width) for name in PREVIOUS_MOVES[1:])
    return Text(first + rest, "dim")


def _label(share: float, leads: bool, cell_width: int) -> str:
    number = f"{LEADER if leads else ''}{share * 100:.0f}"
    return _centred(number, cell_width) if cell_width < 6 else f"{number:>4}%".center(cell_width)


def _centred(number: str, cell_width: int) -> str:
    """With the last digits of all numbers under each other."""
    return number.rjust(cell_width // 2 + 1).ljust(cell_width)


def _shade(share: float, leads: bool, heat: ColorTriplet) -> Style:
    warmth = min(share / HOTTEST_SHARE, 1)
    return Style(
        color="#10131f" if warmth > 0.5 else "#e8ecf8",
        bgcolor=Color.from_triplet(blend_rgb(COLD, heat, warmth)),
        bold=leads,
    )


def _block(lines: list[Text]) -> Text:
    return Text("\n", no_wrap=True, overflow="ellipsis").join(lines)
