"""Syncing from the booth: in the background, and when the operator asks."""

import logging
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from engine.errors import QuadConnectError
from quadconnect_tui.kiosk.folder import kiosk_folder
from quadconnect_tui.reports.sync import sync_lines
from storage.state import State, load_state, save_state
from storage.store import Store
from storage.sync.scope import Scope
from storage.sync.targets import find_known_stick, remembered_target
from storage.sync.transfer import sync

log = logging.getLogger(__name__)

PULL_MINUTES = 5
"""For this long after "you can pull the stick", nothing is written to it."""
NO_TARGET = "No sync target yet. Run `qc sync TARGET` once, and the kiosk will keep it up."


class LastSync(State):
    succeeded_at: float = 0.0
    trouble: str = ""
    stick_released_at: float = 0.0


def sync_in_background(store: Store, events: set[str]) -> None:
    """Does nothing without a target. Trouble is logged once, and shown in the panel."""
    if not events or remembered_target(store) is None:
        return
    with _turn(store):
        last = load_state(_path(store), LastSync)
        if abs(time.time() - last.stick_released_at) < 60 * PULL_MINUTES:
            return
        try:
            sync(store, None, Scope(events=sorted(events)))
        except (QuadConnectError, OSError) as error:
            if str(error) != last.trouble:
                log.warning("Sync: %s", error)
                _note(store, LastSync(succeeded_at=last.succeeded_at, trouble=str(error)))
        else:
            _note(store, LastSync(succeeded_at=time.time()))


def sync_for_operator(store: Store) -> str:
    """Sync every event, with a known stick if one is in. Gives the words to show."""
    if remembered_target(store) is None:
        return NO_TARGET
    with _turn(store):
        try:
            stick = find_known_stick(store)
            report = sync(store, stick, becomes_target=False)
        except (QuadConnectError, OSError) as error:
            return f"Not synced. {error}"
        now = time.time()
        _note(store, LastSync(succeeded_at=now, stick_released_at=now if stick else 0))
    where, sent, received, *_ = sync_lines(report)
    return f"{'You can pull the stick now. ' if stick else ''}{sent} {received}\n{where}"


def status(store: Store) -> str:
    target, last = remembered_target(store), load_state(_path(store), LastSync)
    if target is None:
        return NO_TARGET
    when = time.strftime("%a %H:%M", time.localtime(last.succeeded_at))
    since = f"Last sync from the kiosk: {when}." if last.succeeded_at else "Not synced yet."
    return f"{since}\n{last.trouble or target}"


def _note(store: Store, last: LastSync) -> None:
    with suppress(QuadConnectError):
        save_state(_path(store), last)


def _turn(store: Store) -> FileLock:
    return FileLock(_path(store).with_suffix(".lock"))


def _path(store: Store) -> Path:
    return kiosk_folder(store.home) / "sync.json"
