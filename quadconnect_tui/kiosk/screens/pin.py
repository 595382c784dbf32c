"""The keypad that stands between a visitor and the operator's controls."""

import math
from time import monotonic
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Static

from quadconnect_tui.kiosk.lock import MAX_DIGITS, MIN_DIGITS, PinLock
from quadconnect_tui.kiosk.widgets.keyboard import DIGITS, Keyboard

IDLE_SECONDS = 20


class PinScreen(ModalScreen[bool], inherit_bindings=False):
    """Is dismissed with whether the right PIN was given. Left alone, it closes."""

    DEFAULT_CSS = """
    PinScreen {
        align: center middle; background: $background 70%;
        #pad { width: 44; height: auto; padding: 1 2; background: $surface; }
        Static { height: 1; text-align: center; }
        #heading { text-style: bold; }
        #dots { color: $accent; margin-top: 1; }
        Keyboard { height: auto; }
        &.-tall #pad { width: 58; }
        &.-towering #pad { width: 82; padding: 2 5; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(digit, f"type('{digit}')") for digit in "0123456789"),
        Binding("backspace", "erase"),
        Binding("enter", "submit"),
        Binding("escape", "cancel"),
    ]

    def __init__(self, lock: PinLock) -> None:
        super().__init__()
        self._lock_to_open = lock
        self._digits = ""
        self._was_wrong = False
        self._touched = monotonic()

    def compose(self) -> ComposeResult:
        with Vertical(id="pad"):
            yield Static("Operator’s PIN", id="heading")
            yield Static(id="dots")
            yield Static(id="verdict")
            yield Keyboard(DIGITS)

    def on_mount(self) -> None:
        self._tick()
        self.set_interval(1, self._tick)

    def action_type(self, digit: str) -> None:
        self._enter((self._digits + digit)[:MAX_DIGITS])

    def action_erase(self) -> None:
        self._enter(self._digits[:-1])

    def action_submit(self) -> None:
        if len(self._digits) < MIN_DIGITS:
            return
        if self._lock_to_open.try_pin(self._digits):
            self._close(opened=True)
        else:
            self._enter("", was_wrong=True)

    def action_cancel(self) -> None:
        self._close(opened=False)

    def _close(self, *, opened: bool) -> None:
        if self is self.app.screen:
            self.dismiss(opened)

    def _enter(self, digits: str, *, was_wrong: bool = False) -> None:
        self._digits, self._was_wrong, self._touched = digits, was_wrong, monotonic()
        self._tick()

    def _tick(self) -> None:
        if wait := math.ceil(self._lock_to_open.seconds_to_wait):
            verdict, self._digits = f"Too many tries. Wait {wait} s.", ""
            self._touched = monotonic()
        else:
            verdict = "That is not the PIN." * self._was_wrong
        dots = " ".join(("●" * len(self._digits)).ljust(MIN_DIGITS, "○"))
        for name, words in (("#dots", dots), ("#verdict", verdict)):
            for line in self.query(name).results(Static):
                line.update(words, layout=False)
        if monotonic() - self._touched > IDLE_SECONDS:
            self.action_cancel()
