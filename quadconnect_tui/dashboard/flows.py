"""The panel of the Sankey diagram, which lights each move as a person makes it."""

import numpy as np
from rich.console import RenderableType
from rich.text import Text
from textual.strip import Strip

from agents.behaviour import published
from agents.behaviour.preferences import Table, leading_cells, shares
from quadconnect_tui.dashboard.panel import Panel
from quadconnect_tui.dashboard.sankey import IN_COLOUR, IN_GREYS, sankey
from quadconnect_tui.live.scene import Flow
from quadconnect_tui.reports.figures import percent
from quadconnect_tui.theme import WHITE
from storage.records import HUMAN

TITLE = "People: previous move → next move"
QUOTED_TITLE = "The paper's visitors, as published. Play, and your moves flow here!"


class Flows(Panel):
    """While nobody plays, it lights each favourite answer in turn."""

    def __init__(self) -> None:
        super().__init__()
        self._tour = 0
        self._table: Table = published.HUMAN_TABLE
        self._lit: Flow | None = None
        self._lines: list[Strip] = []

    def beat(self, number: int) -> None:
        self._tour = number
        self.redraw()

    def redraw(self) -> None:
        if not self.scene.is_read:
            return
        counts = self.scene.tally.counts(HUMAN)
        table: Table = counts if counts.any() else published.HUMAN_TABLE
        lit = self.scene.just_played
        if lit is None or not counts[lit]:
            favourites = np.argwhere(leading_cells(table)).tolist()
            lit = Flow(*favourites[self._tour % len(favourites)])
        story = Text(self._story(lit, table), f"bold {WHITE}")
        self.caption(TITLE if counts.any() else QUOTED_TITLE, story)
        if lit != self._lit or not np.array_equal(table, self._table):
            self._table, self._lit, self._lines = table, lit, []
            self.refresh()

    def on_resize(self) -> None:
        self._lines = []

    def render(self) -> RenderableType:
        return self.placeholder("")

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        if self._lit is None:
            return super().render_line(y)
        if len(self._lines) != height:
            look = IN_COLOUR if self.app.console.color_system == "truecolor" else IN_GREYS
            self._lines = sankey(self._table, width, height, self._lit, look)
        return self._lines[y]

    def _story(self, lit: Flow, table: Table) -> str:
        share, column = percent(shares(table)[lit]), lit.column + 1
        if lit == self.scene.just_played:
            move = f"{column} after {lit.previous}" if lit.previous else f"{column} to open"
            return f"Just now: {move}. People do that {share} of the time."
        if lit.previous:
            return f"After column {lit.previous}, {share} of answers are in column {column}."
        return f"{share} of openings are in column {column}."
