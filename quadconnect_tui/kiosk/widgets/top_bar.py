"""The line over every screen: the event, the rehearsal banner and the way to the panel."""

import math

from textual import events
from textual.content import Content
from textual.widget import Widget

from quadconnect_tui.kiosk.booth import Booth

STAFF = "  Staff ^Q "


class TopBar(Widget):
    DEFAULT_CSS = """
    TopBar {
        dock: top; height: 1; color: $muted; text-wrap: nowrap;
        &.-rehearsal { background: $warning; color: $background; text-style: bold; }
    }
    """

    def __init__(self, booth: Booth) -> None:
        super().__init__()
        self._booth = booth
        self._words = ("", "")

    def on_mount(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        minutes = math.ceil(self._booth.rehearsal_seconds_left / 60)
        banner = f"  REHEARSAL: games do not count ({minutes} min)" if minutes else ""
        if self._words != (words := (f" {self._booth.event}", banner)):
            self._words = words
            self.set_class(bool(minutes), "-rehearsal")
            self.refresh()

    def render(self) -> Content:
        event, banner = self._words
        room = max(1, self.size.width - len(banner) - len(STAFF))
        return Content(event).truncate(room, ellipsis=True, pad=True) + banner + STAFF

    async def on_click(self, event: events.Click) -> None:
        event.stop()
        if event.x >= self.size.width - len(STAFF):
            self.app.call_next(self.app.run_action, "ask_pin")
