"""One dashboard screen, as the process that is started for a browser or a locked terminal."""

import sys

from quadconnect_tui.dashboard.app import DashboardApp, WayOut
from quadconnect_tui.kiosk.screen_process import run_screen
from quadconnect_tui.kiosk.shift import OPERATOR_QUIT
from storage.store import Store

if __name__ == "__main__":
    store, (_, way_out, *events) = Store.open(), sys.argv
    run_screen(store.home, lambda: DashboardApp(store, events, WayOut(way_out), OPERATOR_QUIT))
