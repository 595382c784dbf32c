"""The panel of games over time."""

from rich.console import RenderableType

from agents.behaviour.timeline import Timeline
from quadconnect_tui.dashboard.panel import MARGIN, Panel
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.reports.bars import lengths_chart, timeline_chart


class GamesOverTime(Panel):
    """Imported games often have no times; their lengths are then shown instead."""

    @property
    def _width(self) -> int:
        return max(1, self.size.width - 2 * MARGIN)

    def subject(self, scene: Scene) -> object:
        return scene.tally.starts or scene.tally.lengths

    def _timeline(self) -> Timeline:
        return Timeline.of(self.scene.tally.starts, max(1, self._width // 2))

    def redraw(self) -> None:
        tally = self.scene.tally
        if tally.starts:
            timeline = self._timeline()
            self.caption(
                "Games over time", f"up to {max(timeline.games):,} in {timeline.step_name}"
            )
        elif tally.lengths:
            self.caption("Length of games", "these games have no times")
        else:
            self.caption("Games over time")
        self.refresh()

    def render(self) -> RenderableType:
        tally, width, height = self.scene.tally, self._width, self.size.height
        if tally.starts:
            return self.centred(timeline_chart(self._timeline(), width, height))
        if tally.lengths:
            return self.centred(lengths_chart(tally.lengths, width, height))
        return self.placeholder("No games yet.")
