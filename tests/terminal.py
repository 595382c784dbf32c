"""A program in a real pseudo-terminal, and the screen that it draws there."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import pyte

ENTER, ESCAPE, TAB = "\r", "\x1b", "\t"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
PATIENCE_SECONDS = 120
"""Long, since a first run compiles. Only a failing test waits it out."""


class Terminal:
    """`with Terminal.qc("play") as terminal:`. An environment value of None unsets it."""

    QC = (sys.executable, "-m", "quadconnect_tui")

    def __init__(self, *argv, size=(80, 24), **environment):
        columns, lines = size
        defaults = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        inherited = dict.fromkeys(("COLUMNS", "LINES", "NO_COLOR"))
        settings = os.environ | defaults | inherited | environment
        self.screen = pyte.Screen(columns, lines)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self.process = pexpect.spawn(
            str(argv[0]),
            [str(argument) for argument in argv[1:]],
            env={name: str(value) for name, value in settings.items() if value is not None},
            dimensions=(lines, columns),
        )
        self.process.delaybeforesend = self.process.delayafterread = None
        self.process.ptyproc.delayafterclose = 0

    @classmethod
    def qc(cls, *arguments, **options):
        return cls(*cls.QC, *arguments, **options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.close()

    @property
    def lines(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)) for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def send(self, keys):
        """Text as typed, or raw bytes."""
        self.process.send(keys)

    def click(self, x, y):
        """A press and a release with no movement before them, as from a touch screen."""
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def click_on(self, words):
        self.wait_for(words)
        self.click(*self.find(words))

    def find(self, words):
        """The column and line at which `words` first appear."""
        return next((line.index(words), y) for y, line in enumerate(self.lines) if words in line)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.process.setwinsize(lines, columns)

    def read(self, timeout=0.0):
        """Take in some output; False if there was none in time, or there will be no more."""
        try:
            data = self.process.read_nonblocking(1 << 16, timeout)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.output += data
        # pyte does not know the codes of the Kitty keyboard protocol, and would print their tail.
        self._stream.feed(data.replace(b"\x1b[<u", b""))
        return True

    def wait_for(self, wanted, timeout=PATIENCE_SECONDS):
        """Until these words are on the screen, or this function returns something true."""
        is_there = wanted if callable(wanted) else lambda: wanted in self.text
        deadline = time.monotonic() + timeout
        while not is_there():
            over = not self.read(0.05) and self.process.flag_eof
            if (over or time.monotonic() > deadline) and not is_there():
                raise AssertionError(f"Waited in vain for {wanted!r}. The screen:\n{self.text}")

    def settle(self, quiet=0.3, at_most=3):
        """Until nothing has been drawn for a while. For pictures; tests should `wait_for`."""
        deadline = time.monotonic() + at_most
        while self.read(quiet) and time.monotonic() < deadline:
            pass

    def hang_up(self):
        """Close the terminal under the program, as closing its window does."""
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), self.process.child_fd)

    def wait_for_exit(self, timeout=PATIENCE_SECONDS):
        """The exit status, or minus the signal that ended it."""
        deadline = time.monotonic() + timeout
        while self.read(0.05) or self.process.ptyproc.isalive():
            assert time.monotonic() < deadline, f"Still running. The screen:\n{self.text}"
            # At the end of its output, `isalive` would wait for the program without a limit.
            self.process.flag_eof = False
        ended = self.process.ptyproc
        return -ended.signalstatus if ended.signalstatus else ended.exitstatus

    def kill(self):
        """`kill -9`, for the program and for all that it started."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
