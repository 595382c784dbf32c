"""The panels of the move-preference tables."""

from rich.console import RenderableType

from agents.behaviour.preferences import SHAPE
from quadconnect_tui.dashboard.panel import MARGIN, Panel
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.reports.figures import counted
from quadconnect_tui.reports.preferences import LABEL_WIDTH, heat_of, heat_table
from quadconnect_tui.titles import title_of
from storage.records import HUMAN

BEATS_AN_OPPONENT = 2
TALL_TABLE_LINES = 16


class Preferences(Panel):
    """The heat table of the people, or of each opponent in turn."""

    def __init__(self, *, of_people: bool) -> None:
        super().__init__()
        self._of_people = of_people
        self._turn = 0

    @property
    def _agent(self) -> str | None:
        agents = [each for each in self.scene.tally.agents if (each == HUMAN) == self._of_people]
        return agents[self._turn % len(agents)] if agents else None

    def subject(self, scene: Scene) -> object:
        return scene.tally.agents, self._agent and scene.tally.counts(self._agent).tolist()

    def beat(self, number: int) -> None:
        shown, self._turn = self._agent, number // BEATS_AN_OPPONENT
        if self._agent != shown:
            self.redraw()

    def redraw(self) -> None:
        title, agent = "People" if self._of_people else "Opponents", self._agent
        if agent is None:
            self.caption(title)
        else:
            moves = counted(int(self.scene.tally.counts(agent).sum()), "move")
            title = title if self._of_people else title_of(agent)
            self.caption(f"{title} · {moves}", "previous across, next down, %")
        self.refresh()

    def render(self) -> RenderableType:
        if (agent := self._agent) is None:
            return self.placeholder("No moves yet.")
        width, height = self.size
        table = heat_table(
            self.scene.tally.counts(agent),
            "",
            heat_of(agent),
            cell_width=max(4, (width - 2 * MARGIN - LABEL_WIDTH) // SHAPE[0]),
            tall=height >= TALL_TABLE_LINES,
        )
        return self.centred(table)
