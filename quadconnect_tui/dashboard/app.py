"""The dashboard as a program."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import ClassVar

from textual.binding import Binding, BindingType

from quadconnect_tui.dashboard.screen import DashboardScreen
from quadconnect_tui.kiosk.lock import PinLock
from quadconnect_tui.kiosk.screens.pin import PinScreen
from quadconnect_tui.live.feed import Feed
from quadconnect_tui.play.key_bar import Key
from quadconnect_tui.terminal import QuadApp
from storage.store import Store


class WayOut(StrEnum):
    KEY = auto()
    PIN = auto()
    NONE = auto()
    """For browsers: one viewer must not end it for all."""


KEYS = {
    WayOut.KEY: [Key("Q", "Quit", "app.leave")],
    WayOut.PIN: [Key("^Q", "Staff", "app.leave")],
    WayOut.NONE: [],
}


class DashboardApp(QuadApp):
    CSS_PATH = "screen.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,Q,escape,ctrl+c,ctrl+q", "leave")]

    def __init__(
        self, store: Store, events: Sequence[str], way_out: WayOut = WayOut.KEY, quit_code: int = 0
    ) -> None:
        """`quit_code` tells a supervisor that the screen was quit, and did not just stop."""
        super().__init__()
        self._store = store
        self._events = events
        self._way_out = way_out
        self._quit_code = quit_code

    def get_default_screen(self) -> DashboardScreen:
        return DashboardScreen(Feed(self._store, self._events), KEYS[self._way_out])

    def action_leave(self) -> None:
        if self._way_out is WayOut.PIN and not isinstance(self.screen, PinScreen):
            self.push_screen(PinScreen(PinLock(self._store.home)), self._leave_if)
        self._leave_if(self._way_out is WayOut.KEY)

    def _leave_if(self, allowed: bool | None) -> None:
        if allowed:
            self.exit(return_code=self._quit_code)
