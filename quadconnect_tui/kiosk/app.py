"""The kiosk as one program: which screen is up, and when a visit ends."""

import logging
import math
from time import monotonic
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen, Screen

from quadconnect_tui.kiosk.booth import Booth
from quadconnect_tui.kiosk.lock import PinLock
from quadconnect_tui.kiosk.screens.attract import AttractScreen
from quadconnect_tui.kiosk.screens.event import EventScreen
from quadconnect_tui.kiosk.screens.game import KioskGameScreen
from quadconnect_tui.kiosk.screens.guess import GuessScreen
from quadconnect_tui.kiosk.screens.idle import IdleScreen
from quadconnect_tui.kiosk.screens.name import NameScreen
from quadconnect_tui.kiosk.screens.names import NamesScreen
from quadconnect_tui.kiosk.screens.opponents import OpponentsScreen
from quadconnect_tui.kiosk.screens.page import Page
from quadconnect_tui.kiosk.screens.panel import PanelScreen
from quadconnect_tui.kiosk.screens.pin import PinScreen
from quadconnect_tui.kiosk.screens.result import ResultScreen
from quadconnect_tui.kiosk.screens.yourself import YourselfScreen
from quadconnect_tui.kiosk.visit import Visit
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.terminal import HEIGHTS, WIDTHS, QuadApp

log = logging.getLogger(__name__)

NewScreen = TypeVar("NewScreen", bound=Screen[Any])
Place = Page | KioskGameScreen
PLACES: dict[str, type[Place]] = {
    "attract": AttractScreen,
    "opponents": OpponentsScreen,
    "game": KioskGameScreen,
    "result": ResultScreen,
    "name": NameScreen,
    "yourself": YourselfScreen,
    "guess": GuessScreen,
    "panel": PanelScreen,
    "event": EventScreen,
    "names": NamesScreen,
}
WARNING_SECONDS = 10
HELD_KEY_SECONDS = 0.7
"""A keyboard repeats a held key sooner than this."""


class KioskApp(QuadApp):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "ask_pin", priority=True)]

    def __init__(self, booth: Booth) -> None:
        super().__init__()
        self.booth = booth
        self.place: Place | None = None
        self.touched = monotonic()
        self._places: dict[str, Place] = {}
        self._pin_lock = PinLock(booth.shift.home)
        self._last_key = ("", 0.0)

    async def on_mount(self) -> None:
        await self.action_show("attract")
        # On the app's own queue, so that it never falls in the middle of a change of screen.
        self.set_interval(1, lambda: self.call_next(self.tick))

    async def action_show(self, name: str) -> None:
        while isinstance(self.screen, ModalScreen):
            self.pop_screen()
        if self.place is not None:
            self.place.leave()
        if name == "attract":
            self.booth.visit, self.touched = Visit(), monotonic()
        if name not in self._places:
            self._places[name] = self._sized(PLACES[name](self.booth))
            self.install_screen(self._places[name], name)
        before, place = self.place, self._places[name]
        self.place = place
        if place.is_mounted:
            # Before it is drawn, so that nothing of an earlier visit is.
            place.query_one(TopBar).catch_up()
            place.arrive()
        if place is not before:
            await (self.push_screen(place) if before is None else self.switch_screen(place))

    async def action_next_player(self) -> None:
        await self.action_show("attract")

    def action_ask_pin(self) -> None:
        if not isinstance(self.screen, ModalScreen | PanelScreen | EventScreen | NamesScreen):
            self.push_screen(self._sized(PinScreen(self._pin_lock)), self._unlock)

    async def on_event(self, event: events.Event) -> None:
        is_touch = isinstance(event, events.Key | events.MouseDown | events.Paste)
        if is_touch and not event.is_forwarded:
            self.touched = monotonic()
            if isinstance(event, events.Key) and self._is_held_over_result(event):
                return
        await super().on_event(event)

    def _sized(self, screen: NewScreen) -> NewScreen:
        """Textual sets these classes only after the first frame, so buttons would jump."""
        return screen.add_class(
            *(name for _, name in WIDTHS + HEIGHTS if self.screen.has_class(name))
        )

    def _is_held_over_result(self, event: events.Key) -> bool:
        (last_key, last_time), self._last_key = self._last_key, (event.key, event.time)
        is_held = event.key == last_key and event.time - last_time < HELD_KEY_SECONDS
        return is_held and event.key in ("enter", "space") and isinstance(self.screen, ResultScreen)

    async def _unlock(self, opened: bool | None) -> None:
        if opened:
            await self.action_show("panel")

    async def tick(self) -> None:
        if self.place is None or self.place not in self.screen_stack:
            return  # The app is closing.
        self.booth.reload()
        for bar in self.place.query_children(TopBar):
            bar.catch_up()
        left = math.ceil(self.touched + self.booth.settings.idle_seconds - monotonic())
        if isinstance(self.screen, AttractScreen):
            if left <= 0 and not self.booth.visit.recorded:
                await self.action_next_player()
        elif left <= 0:
            await self.action_next_player()
        elif isinstance(self.screen, IdleScreen):
            self.screen.countdown.text = str(left)
        elif left <= WARNING_SECONDS and not isinstance(self.screen, PinScreen):
            await self.push_screen(self._sized(IdleScreen(left)))

    def _fatal_error(self) -> None:
        """Textual's own report lists local variables, among them PINs and typed names."""
        error = self._exception
        log.error("The screen crashed.", exc_info=getattr(error, "error", error))
        self._close_messages_no_wait()
