"""The process that `qc kiosk` stays as: it draws nothing, and restarts whatever stops."""

import logging
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from engine.errors import QuadConnectError
from quadconnect_tui.kiosk.settings import SettingsFile
from quadconnect_tui.kiosk.shift import OPERATOR_QUIT, Shift, begin_shift
from quadconnect_tui.kiosk.supervision.children import keep_children_frugal, python_argv
from quadconnect_tui.kiosk.supervision.held_terminal import (
    hold_terminal,
    show_notice,
    terminal_is_there,
)
from quadconnect_tui.kiosk.supervision.log import start_logging
from quadconnect_tui.serving.access import Access

log = logging.getLogger(__name__)

# A process that cannot start at all is tried no more often than this, so that no core spins.
SCREEN_RESTART_SECONDS = 2
CHORES_RESTART_SECONDS = 5
EXIT_SECONDS = 5


def supervise(home: Path, started_as: str, access: Access | None) -> None:
    """Run the kiosk in this terminal or, given an `access`, in a window or for browsers."""
    if access is None and not terminal_is_there():
        raise QuadConnectError("The kiosk needs a terminal to draw in, or --window or --serve.")
    start_logging(home)
    keep_children_frugal()
    SettingsFile(home).change(started_as=started_as)
    with begin_shift(home, started_as) as shift:
        argv, after_crash = python_argv("screen_process", shift.path), partial(_after_crash, shift)
        if access is None:
            # The terminal is let go last, so that no key reaches the shell before the end.
            with hold_terminal(), _chores_in_background(shift):
                keep_screen_open(argv, after_crash)
            return
        from quadconnect_tui.serving.server import serve

        with _chores_in_background(shift):
            serve(argv, access, "kiosk", quit_code=OPERATOR_QUIT, on_crash=after_crash)


def keep_screen_open(argv: Sequence[str], after_crash: Callable[[str], None]) -> None:
    """Run a screen in this terminal until the operator quits or the terminal is gone."""
    for name in ("SIGHUP", "SIGTERM"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: sys.exit())
    show_notice("Getting ready…")
    while True:
        began = time.monotonic()
        with _running(subprocess.Popen(argv)) as screen:
            status = screen.wait()
        if status == OPERATOR_QUIT or not terminal_is_there():
            return
        show_notice("Back in a moment…")
        after_crash(f"The screen stopped with status {status} and is being restarted.")
        time.sleep(max(0, began + SCREEN_RESTART_SECONDS - time.monotonic()))


@contextmanager
def _chores_in_background(shift: Shift) -> Iterator[None]:
    """Keep a process alive that retrains and syncs, or waits its turn to."""
    argv = python_argv("supervision.chores", shift.home)
    over = threading.Event()

    def keep_alive() -> None:
        while not over.is_set():
            with subprocess.Popen(
                argv,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                # Out of Ctrl+C's reach. In a new session, Linux would ignore its low priority.
                process_group=0,
            ) as chores:
                while chores.poll() is None and not over.wait(1):
                    pass
            if not over.is_set():
                log.error("Retraining and sync stopped with status %d.", chores.returncode)
                over.wait(CHORES_RESTART_SECONDS)

    keeper = threading.Thread(target=keep_alive, daemon=True)
    keeper.start()
    try:
        yield
    finally:
        over.set()
        keeper.join(EXIT_SECONDS)


def _after_crash(shift: Shift, words: str) -> None:
    log.error("%s", words)
    with suppress(QuadConnectError):
        shift.end_rehearsal()


@contextmanager
def _running(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(EXIT_SECONDS)
        process.kill()
