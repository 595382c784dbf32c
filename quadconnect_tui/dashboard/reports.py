"""The panels that show a report of `qc stats`, sized to their box."""

from rich.align import Align
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from agents.behaviour.preferences import SHAPE
from agents.behaviour.timeline import Timeline
from quadconnect_tui.dashboard.panel import MARGIN, Panel
from quadconnect_tui.dashboard.scene import Scene
from quadconnect_tui.play.lettering import block_letters
from quadconnect_tui.reports.bars import lengths_chart, timeline_chart
from quadconnect_tui.reports.figures import counted
from quadconnect_tui.reports.leaderboard import leaderboard_table
from quadconnect_tui.reports.preferences import LABEL_WIDTH, heat_of, heat_table
from quadconnect_tui.theme import YELLOW
from quadconnect_tui.titles import title_of
from storage.records import HUMAN

BEATS_AN_OPPONENT = 2
LETTER_LINES = 3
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


class Leaders(Panel):
    def on_mount(self) -> None:
        self.caption("Leaderboard", "strongest opponent beaten")

    def subject(self, scene: Scene) -> object:
        return scene.standings, scene.names

    def render(self) -> RenderableType:
        scene = self.scene
        if not scene.standings:
            return self.placeholder("Beat any opponent to be first here.")
        champion = self._in_large_letters(scene.names[scene.standings[0].player])
        places = scene.standings[: max(1, self.size.height - len(champion) - 1)]
        table = leaderboard_table(places, scene.names.__getitem__, title_of)
        return Padding(Group(*champion, table), (0, MARGIN))

    def _in_large_letters(self, name: str) -> list[Align]:
        """A word to a row, where that takes under half of the panel."""
        width, height = self.size
        words = [block_letters(word, width - 2 * MARGIN, LETTER_LINES) for word in name.split()]
        lines = [" ", *(line for word in words for line in word), " "]
        if not all(words) or len(lines) > height * 0.4:
            return []
        return [Align.center(Text(line, YELLOW)) for line in lines]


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
