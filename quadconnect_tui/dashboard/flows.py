"""The panel of the Sankey diagram, which lights each move as a person makes it."""

import numpy as np
from rich.console import RenderableType
from rich.text import Text
from textual.strip import Strip

from agents.behaviour.preferences import Counts, leading_cells
from agents.behaviour.rate import Rate
from quadconnect_tui.dashboard.panel import Panel
from quadconnect_tui.dashboard.sankey import sankey
from quadconnect_tui.dashboard.scene import Flow
from quadconnect_tui.reports.figures import percent
from quadconnect_tui.theme import WHITE
from storage.records import HUMAN

INVITATION = "Play a game, and your moves flow here."


class Flows(Panel):
    """While nobody plays, it lights each favourite answer in turn."""

    def __init__(self) -> None:
        super().__init__()
        self._tour = 0
        self._counts = self.scene.tally.counts(HUMAN)
        self._lit: Flow | None = None
        self._lines: list[Strip] | None = None

    def beat(self, number: int) -> None:
        self._tour = number
        self.redraw()

    def redraw(self) -> None:
        counts = self.scene.tally.counts(HUMAN)
        favourites = [Flow(*cell) for cell in np.argwhere(leading_cells(counts)).tolist()]
        lit = self.scene.just_played
        if not (lit and counts[lit]):
            lit = favourites[self._tour % len(favourites)] if favourites else None
        self.caption("People: previous move → next move", self._story(lit, counts) if lit else "")
        if lit != self._lit or not np.array_equal(counts, self._counts) or lit is None:
            self._counts, self._lit, self._lines = counts, lit, None
            self.refresh()

    def on_resize(self) -> None:
        self._lines = None

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        if self._lit is None:
            return super().render_line(y)
        if self._lines is None or len(self._lines) != height:
            self._lines = sankey(
                self._counts, width, height, self._lit, colour=not self.app.no_color
            )
        return (
            self._lines[y].apply_style(self.rich_style).adjust_cell_length(width, self.rich_style)
        )

    def render(self) -> RenderableType:
        return self.placeholder(INVITATION)

    def _story(self, lit: Flow, counts: Counts) -> Text:
        share = percent(Rate(int(counts[lit]), int(counts[lit.previous].sum())).share)
        column = lit.column + 1
        if lit == self.scene.just_played:
            move = f"{column} after {lit.previous}" if lit.previous else f"{column} to open"
            story = f"Just now: {move}, like {share}"
        elif lit.previous:
            story = f"After {lit.previous}, people play {column}: {share}"
        else:
            story = f"People open with {column}: {share}"
        return Text(story, f"bold {WHITE}")
