"""Starting the dashboard: in this terminal, locked in it, in a window, or for browsers."""

import logging
import sys
import time
from collections.abc import Sequence

from engine.errors import QuadConnectError
from engine.progress import Progress, unwatched
from quadconnect_tui.dashboard.app import DashboardApp, WayOut
from quadconnect_tui.kiosk.shift import OPERATOR_QUIT
from quadconnect_tui.kiosk.supervision.held_terminal import hold_terminal
from quadconnect_tui.serving.access import Access
from storage.store import Store
from storage.sync.scope import Scope
from storage.sync.targets import remembered_target
from storage.sync.transfer import sync

log = logging.getLogger(__name__)

FETCH_SECONDS = 5


def fetch(
    store: Store,
    target: str | None,
    events: Sequence[str],
    *,
    remember: bool = False,
    progress: Progress = unwatched,
) -> None:
    """Bring in what is new. Nothing is sent, and a kiosk on this store keeps its own target."""
    sync(store, target, Scope(events, send=False), becomes_target=remember, progress=progress)


def keep_fetching(store: Store, target: str | None, events: Sequence[str]) -> None:
    """From the remembered target if none is named, even one that is first set later on."""
    trouble = ""
    while True:
        try:
            if target is not None or remembered_target(store):
                fetch(store, target, events)
            trouble = ""
        except (QuadConnectError, OSError) as error:
            # The screen goes on, and shows each device's last sync growing older.
            if trouble != (trouble := str(error)):
                log.warning("The dashboard cannot fetch games: %s", trouble)
        time.sleep(FETCH_SECONDS)


def show(store: Store, events: Sequence[str], access: Access | None, *, locked: bool) -> None:
    if access is None and not locked:
        DashboardApp(store, events).run_to_exit()
    unlocked = WayOut.KEY if access and access.window else WayOut.NONE
    module = "quadconnect_tui.dashboard.screen_process"
    argv = [sys.executable, "-P", "-m", module, WayOut.PIN if locked else unlocked, *events]
    if access is None:
        from quadconnect_tui.kiosk.supervision.supervisor import keep_screen_open

        with hold_terminal():
            keep_screen_open(argv, log.error)
    else:
        from quadconnect_tui.serving.server import serve

        serve(argv, access, "dashboard", quit_code=OPERATOR_QUIT)
