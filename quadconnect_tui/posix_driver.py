"""Textual's driver for Linux and macOS, made to outlast bad bytes and to notice a hang-up."""

import asyncio
import codecs
import math
import os
import select
import signal
import time
from contextlib import suppress
from typing import IO

from textual._xterm_parser import BRACKETED_PASTE_END, XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

ESCAPE_WAIT_SECONDS = 0.05
PASTE_PAUSE_SECONDS = 0.5
"""A pause this long ends a paste. One that never ended would swallow every later key and tap."""


class _Output:
    """Swallows writes to a closed terminal: they would kill Textual's writer and hang the exit."""

    def __init__(self, terminal: IO[str]) -> None:
        self._terminal = terminal

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._terminal.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._terminal.flush()


class PosixDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = _Output(self._file)  # type: ignore[assignment, arg-type]
        for ending in (signal.SIGHUP, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(ending, self._app.exit)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        parser = XTermParser()
        decode = codecs.getincrementaldecoder("utf-8")(errors="replace").decode
        paste_ends_at = math.inf
        while not self.exit_event.is_set():
            typed = self._read()
            if typed is None:
                self._loop.call_soon_threadsafe(self._app.exit)
                return
            if typed:
                paste_ends_at = time.monotonic() + PASTE_PAUSE_SECONDS
            elif time.monotonic() > paste_ends_at:
                typed, paste_ends_at = BRACKETED_PASTE_END.encode(), math.inf
            events: list[Message] = []
            for character in decode(typed):
                try:
                    events += parser.feed(character)
                except (ValueError, ArithmeticError):  # It trusts the numbers in escape sequences.
                    parser = XTermParser()
            for event in (*events, *parser.tick()):
                self.process_message(event)

    def _read(self) -> bytes | None:
        """What has been typed, which may be nothing yet; None once input has ended."""
        try:
            ready, _, _ = select.select([self.fileno], [], [], ESCAPE_WAIT_SECONDS)
            return (os.read(self.fileno, 4096) or None) if ready else b""
        except OSError:
            return None
