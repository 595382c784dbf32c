"""The operator's PIN: stored hashed, with no default, and slow to guess."""

import hashlib
import hmac
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from msgspec.structs import replace

from engine.errors import QuadConnectError
from quadconnect_tui.kiosk.folder import kiosk_folder
from storage.state import State, load_state, save_state

MIN_DIGITS, MAX_DIGITS = 4, 12
FREE_TRIES = 2
FIRST_WAIT = 5
# Visitors will mash the keypad, so the operator must never be shut out for long. At one try a
# minute, four digits still take a week.
LONGEST_WAIT = 60


class StoredPin(State):
    salt: bytes = b""
    digest: bytes = b""
    failures: int = 0
    failed_at: float = 0.0


class PinLock:
    """One lock for each store. Wrong tries count across screens and restarts."""

    def __init__(self, home: Path, clock: Callable[[], float] = time.time) -> None:
        self._path = kiosk_folder(home) / "pin.json"
        self._turn = FileLock(self._path.with_suffix(".lock"))
        self._clock = clock
        self._unsaved: StoredPin | None = None

    @property
    def is_set(self) -> bool:
        return bool(self._read().digest)

    @property
    def seconds_to_wait(self) -> float:
        """How long until the next try is looked at."""
        stored = self._read()
        if stored.failures <= FREE_TRIES:
            return 0
        doublings = min(stored.failures - FREE_TRIES - 1, LONGEST_WAIT.bit_length())
        wait: int = min(FIRST_WAIT << doublings, LONGEST_WAIT)
        # A clock that was set back must not hold the lock shut until it catches up.
        return max(0, wait - abs(self._clock() - stored.failed_at))

    def choose(self, pin: str) -> None:
        if not re.fullmatch(f"[0-9]{{{MIN_DIGITS},{MAX_DIGITS}}}", pin):
            raise QuadConnectError(f"A PIN is {MIN_DIGITS} to {MAX_DIGITS} digits.")
        salt = secrets.token_bytes(16)
        save_state(self._path, StoredPin(salt=salt, digest=_digest(pin, salt)))

    def try_pin(self, pin: str) -> bool:
        """Whether it opens the lock. During a wait nothing does."""
        with self._turn:
            stored = self._read()
            if self.seconds_to_wait:
                return False
            opens = hmac.compare_digest(_digest(pin, stored.salt), stored.digest)
            failures = 0 if opens else stored.failures + 1
            # On a full disk the count is kept in memory: the operator still has to get in.
            self._unsaved = replace(stored, failures=failures, failed_at=self._clock())
            with suppress(QuadConnectError):
                save_state(self._path, self._unsaved)
                self._unsaved = None
            return opens

    def _read(self) -> StoredPin:
        return self._unsaved or load_state(self._path, StoredPin)


def _digest(pin: str, salt: bytes) -> bytes:
    return hashlib.scrypt(pin.encode(), salt=salt, n=2**14, r=8, p=1)
