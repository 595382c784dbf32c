"""The base of every full-screen program."""

import os
import sys
from contextlib import suppress
from typing import NoReturn

from textual import constants
from textual.app import App
from textual.driver import Driver

from engine.errors import QuadConnectError
from quadconnect_tui.theme import THEME

# A screen has the CSS class of the largest width, and of the largest height, that it reaches.
WIDTHS = [(0, "-narrow"), (78, "-regular"), (110, "-wide"), (180, "-huge")]
HEIGHTS = [(0, "-short"), (24, "-medium"), (34, "-tall"), (56, "-towering")]


class QuadApp(App[None], inherit_bindings=False):
    """Has no keys of its own. When its terminal closes it exits in order, with return code 0."""

    TITLE = "QuadConnect"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name

    def run_to_exit(self) -> NoReturn:
        """Run, then end the process at once, whatever a thread is still compiling or solving."""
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
