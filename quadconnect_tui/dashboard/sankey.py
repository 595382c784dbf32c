"""The Sankey diagram in block characters: previous moves on the left, answers on the right."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from rich.color import parse_rgb_hex
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.strip import Strip

from agents.behaviour.preferences import Table, leading_cells, shares
from quadconnect_tui.dashboard.canvas import SAMPLES_ACROSS, Canvas
from quadconnect_tui.live.scene import Flow
from quadconnect_tui.reports.preferences import PREVIOUS_MOVE_COLOURS, PREVIOUS_MOVES
from quadconnect_tui.theme import MUTED, NIGHT, WHITE

LEFT_LABEL, RIGHT_LABEL = 7, 8
GAPS_SHARE = 0.16
"""How much of the height lies between nodes."""
FAINT, FAVOURITE, IN_FOCUS = 0.36, 0.45, 0.95
"""Opacities."""
LIGHT = ColorTriplet(255, 255, 255)
PLAIN = Style(color=MUTED, bgcolor=NIGHT)
STRONG = Style(color=WHITE, bgcolor=NIGHT, bold=True)

Heights = NDArray[np.float64]


class Look(NamedTuple):
    behind: ColorTriplet
    inks: Sequence[ColorTriplet]
    """For the flows from each previous move."""


IN_COLOUR = Look(parse_rgb_hex(NIGHT[1:]), PREVIOUS_MOVE_COLOURS)
IN_GREYS = Look(ColorTriplet(0, 0, 0), [ColorTriplet(160, 160, 160)] * len(PREVIOUS_MOVES))
"""For a terminal of 256 colours, which has soft shades of grey alone."""


@dataclass(frozen=True, slots=True)
class Layout:
    """In lines from the top, for each cell of a table. A flow is as thick as its share of moves."""

    thickness: Heights
    leaves: Heights
    """The top of each flow at the left."""
    arrives: Heights

    @classmethod
    def of(cls, table: Table, height: int) -> Self:
        thickness = table / table.sum() * height * (1 - GAPS_SHARE)
        return cls(thickness, _stacked(thickness, height), _stacked(thickness.T, height).T)

    @property
    def sources(self) -> list[tuple[float, float]]:
        """The top and the height of each node."""
        return list(zip(self.leaves[:, 0], self.thickness.sum(axis=1), strict=True))

    @property
    def targets(self) -> list[tuple[float, float]]:
        return list(zip(self.arrives[0], self.thickness.sum(axis=0), strict=True))


def sankey(table: Table, width: int, height: int, lit: Flow, look: Look = IN_COLOUR) -> list[Strip]:
    """All answers to `lit`'s previous move stand out, with their shares, and `lit` the most."""
    layout = Layout.of(table, height)
    canvas = _paint(
        table, layout, Size(max(width - LEFT_LABEL - RIGHT_LABEL, 3), height), lit, look
    )
    sources, targets = _label_lines(layout.sources, height), _label_lines(layout.targets, height)
    answers = shares(table)[lit.previous]
    lines = []
    for y, flows in enumerate(canvas.lines()):
        left, right = [Segment(" " * LEFT_LABEL, PLAIN)], []
        if (node := sources.get(y)) is not None:
            name = f"{'▸' * (node == lit.previous)}{PREVIOUS_MOVES[node]} "
            left = [Segment(name.rjust(LEFT_LABEL), _label_style(node))]
        if (column := targets.get(y)) is not None:
            style = STRONG if column == lit.column else PLAIN
            share = Segment(f"{answers[column]:>5.0%}", style)
            right = [Segment(f" {column + 1}", _label_style(column + 1)), share]
        lines.append(Strip([*left, *flows, *right]).adjust_cell_length(width, PLAIN))
    return lines


def _stacked(thickness: Heights, height: int) -> Heights:
    """The tops of the flows, where each row is one node and the nodes are spread evenly."""
    used = thickness.any(axis=1)
    gap = height * GAPS_SHARE / used.sum()
    tops = thickness.cumsum().reshape(thickness.shape) - thickness
    stacked: Heights = tops + (gap * (used.cumsum() - 0.5))[:, None]
    return stacked


def _paint(table: Table, layout: Layout, size: Size, lit: Flow, look: Look) -> Canvas:
    width, height = size
    canvas = Canvas(width, height, look.behind)
    node_width = 2 if width > 50 else 1
    along = np.linspace(0, 1, (width - 2 * node_width) * SAMPLES_ACROSS)
    bend = along**2 * (3 - 2 * along)
    # Cells are too coarse for dozens of crossings, so faint flows fade out on the way to them.
    fade = (2 * along - 1) ** 4
    opacity = np.where(leading_cells(table), FAVOURITE, FAINT)
    opacity[lit.previous], opacity[lit] = IN_FOCUS, 1
    for flow in sorted(map(Flow._make, np.argwhere(table).tolist()), key=opacity.item):
        tops = layout.leaves[flow] + (layout.arrives[flow] - layout.leaves[flow]) * bend
        ink = LIGHT if flow == lit else look.inks[flow.previous]
        strength = FAINT * fade if opacity[flow] == FAINT else opacity[flow]
        canvas.band(node_width, tops, layout.thickness[flow], ink, strength)
    for left, first, nodes in ((0, 0, layout.sources), (width - node_width, 1, layout.targets)):
        for node, (top, thickness) in enumerate(nodes, first):
            tops = np.full(node_width * SAMPLES_ACROSS, top)
            canvas.band(left, tops, thickness, PREVIOUS_MOVE_COLOURS[node], 1)
    return canvas


def _label_lines(nodes: list[tuple[float, float]], height: int) -> dict[int, int]:
    """Nodes by the line of their label: beside the middle, or as near as other labels allow."""
    shown = [(node, top + size / 2) for node, (top, size) in enumerate(nodes) if size]
    lines: dict[int, int] = {}
    for index, (node, middle) in enumerate(shown):
        line = max(int(middle), max(lines, default=-1) + 1)
        lines[min(line, height - len(shown) + index)] = node
    return lines


def _label_style(node: int) -> Style:
    return STRONG + Style(color=PREVIOUS_MOVE_COLOURS[node].hex)
