"""The process that retrains and syncs. One has the job for each store; any others wait for it."""

import logging
import os
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from quadconnect_tui.kiosk.folder import kiosk_folder
from quadconnect_tui.kiosk.settings import SettingsFile
from quadconnect_tui.kiosk.shift import running_shifts
from quadconnect_tui.kiosk.supervision.children import python_argv, stop_with_supervisor
from quadconnect_tui.kiosk.supervision.log import log_all_errors
from quadconnect_tui.kiosk.syncing import sync_in_background
from storage.store import Store

log = logging.getLogger("quadconnect_tui.kiosk.chores")

SYNC_SECONDS = 30
RETRAIN_SECONDS = 60
GAMES_BETWEEN_TRAININGS = 10


class Retrainer:
    def __init__(self, store: Store) -> None:
        self._home = store.home
        self._follower = store.follow()
        self._trained_on: Counter[str] = Counter()

    def retrain_what_is_due(self) -> None:
        self._follower.poll()
        games = Counter(game.event for game in self._follower.games.values() if not game.excluded)
        for event in events_on_screen(self._home):
            if abs(games[event] - self._trained_on[event]) >= GAMES_BETWEEN_TRAININGS:
                self._trained_on[event] = games[event]
                # A process of its own gives all its memory back, and cannot take the sync down.
                subprocess.run(python_argv("supervision.retraining", self._home, event), check=True)


def events_on_screen(home: Path) -> set[str]:
    settings = SettingsFile(home).read()
    return {settings.event_for(shift.started_as) for shift in running_shifts(home)}


def repeat(chore: Callable[[], None], seconds: float) -> None:
    while True:
        try:
            chore()
        except Exception:
            log.exception("A chore failed, and will be tried again.")
        time.sleep(seconds)


def main(home: Path) -> None:
    log_all_errors(home)
    stop_with_supervisor()
    if sys.platform != "win32":
        os.nice(19)
    with FileLock(kiosk_folder(home) / "chores.lock").acquire(poll_interval=1):
        log.info("This process now retrains and syncs for the store.")

        def sync() -> None:
            sync_in_background(Store.open(home), events_on_screen(home))

        threading.Thread(target=repeat, args=(sync, SYNC_SECONDS), daemon=True).start()
        repeat(Retrainer(Store.open(home)).retrain_what_is_due, RETRAIN_SECONDS)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
