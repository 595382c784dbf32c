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

PEOPLE_HEAT = ColorTriplet(255, 196, 61)
AGENT_HEAT = ColorTriplet(76, 201, 240)
COLD = ColorTriplet(22, 28, 48)
DARK_INK, LIGHT_INK = ColorTriplet(16, 19, 31), ColorTriplet(232, 236, 248)
HOTTEST_SHARE = 0.5
LEADER = "▸"
PREVIOUS_MOVES = ("start", *"1234567")
PREVIOUS_MOVE_COLOURS = tuple(
    map(parse_rgb_hex, "c5cce8 ff5d73 ff9440 ffd22e 58dc8c 35d0e8 5c8dff c07bff".split())  # noqa: SIM905
)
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
    scaled, leading = shares(table), leading_cells(table)
    caption = Text(title, "bold") if isinstance(title, str) else title.copy()
    caption.truncate(LABEL_WIDTH + cell_width * len(PREVIOUS_MOVES), overflow="ellipsis")
    lines = [caption, _header(cell_width)] if title else [_header(cell_width)]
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


def heat_of(agent: str) -> ColorTriplet:
    return PEOPLE_HEAT if agent == HUMAN else AGENT_HEAT


def cell_colours(share: float, heat: ColorTriplet) -> tuple[ColorTriplet, ColorTriplet]:
    """Ink and paper."""
    warmth = min(share / HOTTEST_SHARE, 1)
    return DARK_INK if warmth > 0.55 else LIGHT_INK, blend_rgb(COLD, heat, warmth)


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
    ink, paper = map(Color.from_triplet, cell_colours(share, heat))
    return Style(color=ink, bgcolor=paper, bold=leads)


def _block(lines: list[Text]) -> Text:
    return Text("\n", no_wrap=True, overflow="ellipsis").join(lines)
