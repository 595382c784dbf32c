"""The operator's controls. Every change is saved at once."""

from bisect import bisect_left
from collections.abc import Callable
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal
from textual.widgets import Static

from agents.registry import MAX_DEPTH
from engine.errors import QuadConnectError
from quadconnect_tui.kiosk import syncing
from quadconnect_tui.kiosk.opponents import challengers
from quadconnect_tui.kiosk.screens.page import Page
from quadconnect_tui.kiosk.settings import IDLE_CHOICES
from quadconnect_tui.kiosk.shift import OPERATOR_QUIT
from quadconnect_tui.kiosk.widgets.tile import Tile
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.lettering import Headline
from quadconnect_tui.reports.figures import counted


class PanelScreen(Page):
    DEFAULT_CSS = """
    PanelScreen {
        .heading { height: 1; }
        Horizontal { height: 4; margin: 0 1; }
        .value { width: 2fr; height: 100%; content-align: center middle; text-align: center; }
        .stepper { layout: horizontal; width: 1fr; height: 100%; padding: 0 2; }
        #news { height: 1fr; padding: 0 2; content-align: center middle; color: $accent; }
        &.-medium .heading { margin-bottom: 1; }
        &.-tall .heading { height: 3; }
        &.-towering .heading { height: 5; }
        &.-tall > Horizontal { height: 6; margin: 0 6 1 6; }
        &.-towering > Horizontal { height: 10; margin: 0 6 1 6; }
        &.-huge > Horizontal { margin: 0 50 1 50; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "app.next_player")]

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield Headline("Operator", classes="heading")
        with Horizontal():
            yield Tile("Event", "app.show('event')", id="event")
            yield Tile("Rehearsal", "toggle_rehearsal", id="rehearsal")
            yield Tile("Undo and hints", "toggle_assists", id="assists")
        with Horizontal():
            for each in challengers(self.booth.settings):
                yield Tile(each.title, f"toggle_opponent('{each.key}')", id=each.key)
        with Horizontal():
            for name in ("depth", "idle"):
                with Container(classes="stepper"):
                    yield Tile("−", f"step_{name}(-1)")
                    yield Static(id=name, classes="value")
                    yield Tile("+", f"step_{name}(1)")
        with Horizontal():
            yield Tile("Names", "app.show('names')", id="names")
            yield Tile("Sync now", "sync", "all events")
            yield Tile("Quit", "quit", "stop the kiosk")
            yield Tile("Lock", "app.next_player", "back to play", id="lock", classes="-main")
        yield Static(id="news", classes="line")

    def arrive(self) -> None:
        self.set_focus(self.query_one("#lock"))
        self._show(syncing.status(self.booth.store))

    def action_toggle_rehearsal(self) -> None:
        shift = self.booth.shift
        if self.booth.is_rehearsal:
            self._change(shift.end_rehearsal, "Games count again.")
        else:
            news = "Games are stored as excluded for 30 minutes, or until a restart."
            self._change(shift.begin_rehearsal, news)

    def action_toggle_assists(self) -> None:
        self._set(assists=not self.booth.settings.assists)

    def action_toggle_opponent(self, key: str) -> None:
        if [each.key for each in self.booth.on_offer()] == [key]:
            self._show("Visitors need at least one opponent.")
        else:
            self._set(hidden_opponents=self.booth.settings.hidden_opponents ^ {key})

    def action_step_depth(self, step: int) -> None:
        self._set(depth=min(max(self.booth.settings.depth + step, 1), MAX_DEPTH))

    def action_step_idle(self, step: int) -> None:
        index = bisect_left(IDLE_CHOICES, self.booth.settings.idle_seconds) + step
        self._set(idle_seconds=IDLE_CHOICES[min(max(index, 0), len(IDLE_CHOICES) - 1)])

    def action_sync(self) -> None:
        self._show("Syncing. Leave the stick in…")
        self._sync()

    def action_quit(self) -> None:
        self.app.exit(return_code=OPERATOR_QUIT)

    @work(exclusive=True)
    async def _sync(self) -> None:
        self._show(await in_background(lambda: syncing.sync_for_operator(self.booth.store)))

    def _set(self, **changes: object) -> None:
        self._change(lambda: self.booth.settings_file.change(**changes), "Saved.")

    def _change(self, save: Callable[[], None], news: str) -> None:
        try:
            save()
        except QuadConnectError as error:
            news = str(error)
        self.booth.reload()
        self.query_one(TopBar).catch_up()
        self._show(news)

    def _show(self, news: str) -> None:
        booth, settings = self.booth, self.booth.settings
        switches = {"rehearsal": booth.is_rehearsal, "assists": settings.assists} | {
            each.key: each.key not in settings.hidden_opponents for each in challengers(settings)
        }
        for name, on in switches.items():
            switch = self.query_one(f"#{name}", Tile)
            switch.caption = "● on" if on else "○ off"
            switch.set_class(not on, "-off")
        self.query_one("#event", Tile).caption = booth.event
        self.query_one("#names", Tile).caption = f"{len(booth.store.players.pending())} waiting"
        self.say("#depth", f"Thinker looks\n{counted(settings.depth, 'move')} ahead")
        self.say("#idle", f"Idle time\n{settings.idle_seconds} s")
        self.say("#news", news)
