"""One run of `qc kiosk`: what its supervisor and its screens need to tell each other.

A shift is a small file, beside a lock that its supervisor holds for as long as it lives.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from quadconnect_tui.kiosk.folder import kiosk_folder
from storage.records import new_id
from storage.state import State, load_state, save_state

REHEARSAL_SECONDS = 30 * 60
OPERATOR_QUIT = 10
"""The exit status of a screen after which the supervisor starts no other."""


class ShiftState(State):
    started_as: str = ""
    rehearsal_began: float | None = None


class Shift:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.started_as = load_state(path, ShiftState).started_as

    @property
    def home(self) -> Path:
        return self.path.parents[2]

    @property
    def rehearsal_seconds_left(self) -> float:
        state = load_state(self.path, ShiftState)
        if state.rehearsal_began is None:
            return 0
        # Real games must not be excluded for hours because someone set the clock back.
        return max(0, REHEARSAL_SECONDS - abs(time.time() - state.rehearsal_began))

    def begin_rehearsal(self) -> None:
        state = ShiftState(started_as=self.started_as, rehearsal_began=time.time())
        save_state(self.path, state)

    def end_rehearsal(self) -> None:
        if self.rehearsal_seconds_left:
            save_state(self.path, ShiftState(started_as=self.started_as))


@contextmanager
def begin_shift(home: Path, started_as: str) -> Iterator[Shift]:
    path = _shifts_folder(home) / f"{new_id()}.json"
    try:
        with _lock_of(path):
            save_state(path, ShiftState(started_as=started_as))
            yield Shift(path)
    finally:
        _remove(path)


def running_shifts(home: Path) -> list[Shift]:
    """Every kiosk that runs on this store. What a power cut left behind is cleared away."""
    running = []
    for path in _shifts_folder(home).glob("*.json"):
        try:
            _lock_of(path).acquire(blocking=False).lock.release()
        except Timeout:
            running.append(Shift(path))
        else:
            _remove(path)
    return [shift for shift in running if shift.started_as]


def _shifts_folder(home: Path) -> Path:
    folder = kiosk_folder(home) / "shifts"
    folder.mkdir(exist_ok=True)
    return folder


def _lock_of(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"))


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        path.with_suffix(".lock").unlink(missing_ok=True)
