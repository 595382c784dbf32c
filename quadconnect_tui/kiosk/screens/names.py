"""The operator approves or hides names: those that wait first, then those in public view."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from engine.errors import QuadConnectError
from quadconnect_tui.kiosk.booth import Booth
from quadconnect_tui.kiosk.screens.page import Page
from quadconnect_tui.kiosk.widgets.tile import Tile
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.play.lettering import Headline
from storage.players import Player

ROWS = 5


class NamesScreen(Page):
    DEFAULT_CSS = """
    NamesScreen {
        .heading { height: 1; }
        Horizontal { height: 3; margin: 0 1; }
        .row { visibility: hidden; }
        .player { width: 3fr; height: 100%; padding: 0 2; content-align: left middle; }
        #news { height: 1fr; content-align: center middle; color: $accent; }
        &.-medium .heading { margin-bottom: 1; }
        &.-tall .heading { height: 3; }
        &.-towering .heading { height: 5; }
        &.-tall Horizontal { height: 5; margin: 0 6; }
        &.-towering Horizontal { height: 7; margin: 0 6 1 6; }
        &.-huge Horizontal { margin: 0 60 1 60; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "app.show('panel')")]

    def __init__(self, booth: Booth) -> None:
        super().__init__(booth)
        self._listed: list[str] = []
        """In an order that stays put under the operator's finger."""
        self._first = 0

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield Headline("Names", classes="heading")
        for row in range(ROWS):
            with Horizontal(id=f"row{row}", classes="row"):
                yield Static(classes="player")
                yield Tile("Approve", f"judge({row}, True)")
                yield Tile("Hide", f"judge({row}, False)")
        yield Static(id="news", classes="line")
        with Horizontal():
            yield Tile("Previous", "turn(-1)")
            yield Tile("Next", "turn(1)")
            yield Tile("Done", "app.show('panel')", id="done", classes="-main")

    def arrive(self) -> None:
        self._listed, self._first = [], 0
        self._show()
        self.say("#news", "")
        self.set_focus(self.query_one("#done"))
        self._list()

    def action_turn(self, pages: int) -> None:
        if 0 <= self._first + pages * ROWS < len(self._listed):
            self._first += pages * ROWS
            self._show()

    def action_judge(self, row: int, approved: bool) -> None:
        players = self.booth.store.players
        try:
            for player in self._listed[self._first + row :][:1]:
                (players.approve if approved else players.hide)(player)
        except QuadConnectError as error:
            self.say("#news", str(error))
        else:
            self._show()

    @work
    async def _list(self) -> None:
        leaders = [standing.player for standing in (await self.booth.so_far()).scene.standings]
        named = self.booth.store.players.named()
        waiting = [player.id for player in named if player.status == "pending"]
        judged = [player.id for player in named if player.typed]
        self._listed = list(dict.fromkeys([*waiting, *leaders, *judged]))
        self._show()

    def _show(self) -> None:
        players, shown = self.booth.store.players, self._listed[self._first : self._first + ROWS]
        for row in range(ROWS):
            self.query_one(f"#row{row}").visible = row < len(shown)
        for row, player in enumerate(shown):
            self.query_one(f"#row{row} .player", Static).update(_described(players.get(player)))
        span = f"{self._first + 1} to {self._first + len(shown)} of {len(self._listed)}"
        self.say("#news", span if shown else "No names yet.")


def _described(player: Player) -> Content:
    state = f"{player.status}; shown as {player.label()}" if player.typed else "on the leaderboard"
    return Content.assemble((player.typed or player.label(), "bold"), (f"\n{state}", "$muted"))
