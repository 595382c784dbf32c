"""The terminal between one screen and the next, when a key could otherwise reach the shell."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

# Leaves the modes that a screen sets (its own page, mouse reports, keys, pastes, focus reports,
# resize reports, no wrapping), which one that was killed had no time to do.
PLAIN_MODES = "\x1b[<u\x1b[?1049l\x1b[?1000;1003;1004;1006;1015;1016;2004;2048l\x1b[?7h\x1b[0m"
BLANK_PAGE = "\x1b[2J\x1b[H"
HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
KEYBOARD_SIGNALS = ("SIGINT", "SIGQUIT", "SIGTSTP", "SIGBREAK")


@contextmanager
def hold_terminal() -> Iterator[None]:
    """No key echoes, stops the output or sends a signal until this ends."""
    with ExitStack() as undo:
        for name in KEYBOARD_SIGNALS:
            if number := getattr(signal, name, None):
                undo.callback(signal.signal, number, signal.signal(number, signal.SIG_IGN))
        undo.enter_context(_raw_keyboard())
        undo.callback(_write, PLAIN_MODES + BLANK_PAGE + SHOW_CURSOR)
        yield


def show_notice(text: str) -> None:
    _write(f"{PLAIN_MODES}{BLANK_PAGE}{HIDE_CURSOR}\r\n  {text}")


def terminal_is_there() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _write(text: str) -> None:
    with suppress(OSError):
        sys.stdout.write(text)
        sys.stdout.flush()


@contextmanager
def _raw_keyboard() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    import termios
    import tty

    before = termios.tcgetattr(sys.stdin)
    raw = list(before)
    raw[tty.IFLAG] &= ~(termios.IXON | termios.BRKINT)
    raw[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
    termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, raw)
    try:
        yield
    finally:
        # Flushing drops what was typed and not read, so that the shell never runs it.
        with suppress(termios.error):
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)
