"""The bases of every full-screen program and its screens."""

import gc
import os
import sys
from contextlib import suppress
from typing import NoReturn

from textual import constants, events
from textual.app import App
from textual.driver import Driver
from textual.messages import Prune
from textual.screen import Screen
from textual.theme import Theme

from engine.errors import QuadConnectError
from quadconnect_tui.theme import BLUE, GREEN, MUTED, NIGHT, PANEL, RED, SURFACE, WHITE, YELLOW

THEME = Theme(
    name="quadconnect",
    primary=BLUE,
    secondary=RED,
    accent=YELLOW,
    foreground=WHITE,
    background=NIGHT,
    surface=SURFACE,
    panel=PANEL,
    success=GREEN,
    warning=YELLOW,
    error=RED,
    variables={"red": RED, "yellow": YELLOW, "board": BLUE, "muted": MUTED},
)
# A screen has the CSS class of the largest width, and of the largest height, that it reaches.
WIDTHS = [(0, "-narrow"), (78, "-regular"), (110, "-wide"), (180, "-huge")]
HEIGHTS = [(0, "-short"), (24, "-medium"), (34, "-tall"), (56, "-towering")]
DOUBLE_TAP_SECONDS = 0.35
THREAD_SWITCH_SECONDS = 0.0005
"""While a thread imports or compiles, the screen waits this long after each system call."""


class QuadScreen(Screen[None], inherit_bindings=False):
    async def on_prune(self, event: Prune) -> None:
        """Textual removes a closing screen's widgets while its workers may still look for them."""
        for node in self.walk_children(with_self=True):
            self.workers.cancel_node(node)


class QuadApp(App[None], inherit_bindings=False):
    """Has no keys of its own. When its terminal closes it exits in order, with return code 0."""

    TITLE = "QuadConnect"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS

    def __init__(self) -> None:
        super().__init__()
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        self.register_theme(THEME)
        self.theme = THEME.name
        self._last_tap: tuple[events.MouseDown, object] | None = None

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.MouseDown) and not event.is_forwarded:
            if self._falls_through(event):
                return
            self._last_tap = event, self.screen
        await super().on_event(event)

    def _falls_through(self, tap: events.MouseDown) -> bool:
        """The second half of a double tap must not act on a screen that the first half opened."""
        if self._last_tap is None:
            return False
        last, screen = self._last_tap
        double = tap.offset == last.offset and tap.time - last.time < DOUBLE_TAP_SECONDS
        return double and screen is not self.screen

    def run_to_exit(self) -> NoReturn:
        """Run, then end the process at once, whatever a thread is still compiling or solving."""
        gc.freeze()  # Or a full collection holds up key presses while it goes through the imports.
        self.run()
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(self.return_code or 0)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32" or constants.DRIVER:
            return super().get_driver_class()
        from quadconnect_tui.posix_driver import PosixDriver

        return PosixDriver


def require_terminal() -> None:
    """Textual reads standard input and draws on standard error, unless a browser is its screen."""
    if not constants.DRIVER and not (os.isatty(0) and os.isatty(2)):
        raise QuadConnectError(
            "This needs a terminal to draw in. Run it in one, without pipes or redirection."
        )
