"""Choosing the PIN, which happens in the terminal and never on a screen that visitors touch."""

import sys
from getpass import getpass

from engine.errors import QuadConnectError
from quadconnect_tui.console import err
from quadconnect_tui.kiosk.lock import MAX_DIGITS, MIN_DIGITS, PinLock


def ensure_pin(lock: PinLock) -> None:
    if not lock.is_set:
        ask_for_pin(lock)


def ask_for_pin(lock: PinLock) -> None:
    if not sys.stdin.isatty():
        raise QuadConnectError(
            "The operator's PIN is chosen in a terminal. Run `qc kiosk --new-pin` in one first."
        )
    err.print("The operator's PIN opens the settings, and is the only way to quit.")
    while True:
        pin = getpass(f"Choose a PIN of {MIN_DIGITS} to {MAX_DIGITS} digits: ").strip()
        if getpass("Type the PIN again: ").strip() != pin:
            err.print("Those two differ.")
            continue
        try:
            return lock.choose(pin)
        except QuadConnectError as refusal:
            err.print(str(refusal))
