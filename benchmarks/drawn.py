"""Waiting for a screen by its raw output: emulating a terminal takes longer than drawing in it."""

import re
import time

from tests.terminal import PATIENCE_SECONDS, Terminal

_COLOUR_CODES = re.compile(rb"\x1b\[[0-9;]*m")


def seconds_until(terminal: Terminal, pattern: str) -> float:
    start, output = time.perf_counter(), b""
    while not re.search(pattern.encode(), _COLOUR_CODES.sub(b"", output)):
        output = output[-200:] + terminal.process.read_nonblocking(1 << 16, PATIENCE_SECONDS)
    return time.perf_counter() - start
