"""One kiosk screen, as the process that the supervisor starts for a terminal or a browser."""

import asyncio
import faulthandler
import gc
import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from quadconnect_tui.kiosk.shift import Shift
from quadconnect_tui.kiosk.supervision.log import log_all_errors

if TYPE_CHECKING:
    from quadconnect_tui.terminal import QuadApp

FROZEN_SECONDS = 60
YOUNG_OBJECTS = 20_000
"""A frame makes and frees thousands, so Python's 700 would start collections in every one."""


async def die_if_frozen() -> None:
    """A screen that hangs is as lost as one that crashes, so it is made to crash."""
    while True:
        faulthandler.dump_traceback_later(FROZEN_SECONDS, exit=True, file=2)
        await asyncio.sleep(FROZEN_SECONDS / 10)


def run_screen(home: Path, make_app: Callable[[], "QuadApp"]) -> NoReturn:
    """Whatever goes wrong from here on, imports in `make_app` included, is seen only in the log."""
    log_all_errors(home)
    # Textual draws on stderr, which now leads to the log.
    sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
    os.environ.setdefault("TEXTUAL_FPS", "240")  # A change waits for the next frame to be drawn.
    gc.set_threshold(YOUNG_OBJECTS)
    app = make_app()
    app.call_later(lambda: app.run_worker(die_if_frozen()))
    app.run_to_exit()


def warm_up() -> None:
    """Load and compile now what the first visitor would otherwise wait for."""
    for module in ("agents.clones.people.booth", "agents.minimax", "engine.solver"):
        import_module(module)
    gc.freeze()  # Collecting garbage among all that they loaded would drop frames.


def kiosk_app(shift: Shift) -> "QuadApp":
    from quadconnect_tui.kiosk.app import KioskApp
    from quadconnect_tui.kiosk.booth import Booth
    from quadconnect_tui.play.background import in_background

    app = KioskApp(Booth(shift))
    app.call_after_refresh(lambda: app.run_worker(in_background(warm_up)))
    return app


if __name__ == "__main__":
    this_shift = Shift(Path(sys.argv[1]))
    run_screen(this_shift.home, partial(kiosk_app, this_shift))
