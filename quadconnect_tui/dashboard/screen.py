"""The panels in their grid. A screen too small for all of them turns pages by itself."""

import asyncio
from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal
from textual.geometry import Size

from engine.errors import QuadConnectError
from quadconnect_tui.dashboard.banner import Banner
from quadconnect_tui.dashboard.boards import Boards
from quadconnect_tui.dashboard.flows import Flows
from quadconnect_tui.dashboard.leaders import Leaders
from quadconnect_tui.dashboard.likeness import Likeness
from quadconnect_tui.dashboard.outcomes import Outcomes
from quadconnect_tui.dashboard.over_time import GamesOverTime
from quadconnect_tui.dashboard.panel import Panel
from quadconnect_tui.dashboard.preferences import Preferences
from quadconnect_tui.dashboard.status import Status
from quadconnect_tui.live.feed import Feed
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.key_bar import Key, KeyBar
from quadconnect_tui.terminal import QuadScreen

POLL_SECONDS = 0.2
BEAT_SECONDS = 3
BEATS_A_PAGE = 4
BEATS_AFTER_A_KEY = 20
LAYOUTS = {"-spacious": Size(170, 50), "-upright": Size(76, 60), "-compact": Size(110, 34)}
"""The least room that each needs; the first that fits is taken."""
ROOM_FOR_A_LARGE_BANNER = Size(170, 60)
PAGES = ((Flows,), (Boards, Leaders, Likeness), (Preferences, Outcomes, GamesOverTime))


class DashboardScreen(QuadScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space,tab,enter", "turn(1)"),
        Binding("left", "turn(-1)"),
    ]

    def __init__(self, feed: Feed, keys: Sequence[Key]) -> None:
        super().__init__()
        self._feed = feed
        self._keys = keys
        self._beats = 0
        self._page = 0
        self._turn_at = BEATS_A_PAGE

    def compose(self) -> ComposeResult:
        yield Banner()
        with Grid():
            yield Flows()
            yield Boards()
            yield Leaders()
            yield Preferences(of_people=True)
            yield Preferences(of_people=False)
            yield Outcomes()
            yield GamesOverTime()
            yield Likeness(self._feed)
        with Horizontal(id="foot"):
            yield Status()
            yield KeyBar()

    def on_mount(self) -> None:
        self.run_worker(self._follow())
        self.set_interval(BEAT_SECONDS, self.beat)

    def on_resize(self, event: events.Resize) -> None:
        has = event.size.region.contains_region
        layout = next((name for name, room in LAYOUTS.items() if has(room.region)), "-paged")
        for name in (*LAYOUTS, "-paged"):
            self.set_class(name == layout, name)
        self.set_class(has(ROOM_FOR_A_LARGE_BANNER.region), "-large-banner")
        self._show_page(self._page)

    def on_click(self) -> None:
        self.action_turn(1)

    def action_turn(self, pages: int) -> None:
        self._turn_at = self._beats + BEATS_AFTER_A_KEY
        self._show_page(self._page + pages)

    def beat(self) -> None:
        self._beats += 1
        for part in (*self.query(Panel), self.query_one(Status)):
            part.beat(self._beats)
        if self._beats >= self._turn_at:
            self._turn_at = self._beats + BEATS_A_PAGE
            self._show_page(self._page + 1)

    def _show_page(self, page: int) -> None:
        paged = self.has_class("-paged")
        self._page = page % len(PAGES) if paged else 0
        for panel in self.query(Panel):
            panel.display = not paged or isinstance(panel, PAGES[self._page])
        turn = Key("→", f"Page {self._page + 1}/{len(PAGES)}", "turn(1)")
        self.query_one(KeyBar).keys = [turn, *self._keys] if paged else self._keys

    async def _follow(self) -> None:
        status = self.query_one(Status)
        while True:
            try:
                scene = await in_background(self._feed.poll)
            except (QuadConnectError, OSError) as error:
                status.trouble = str(error).splitlines()[0]
            else:
                status.trouble = ""
                self._show(scene)
            await asyncio.sleep(POLL_SECONDS)

    def _show(self, scene: Scene) -> None:
        banner = self.query_one(Banner)
        if scene != banner.scene:
            banner.scene = self.query_one(Status).scene = scene
            for panel in self.query(Panel):
                panel.show(scene)
