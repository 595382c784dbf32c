"""A simulated visitor plays `qc kiosk` in a real terminal, with retraining and sync on.

    python -m benchmarks.soak [--games 2000] [--size 120x40]

A key counts as drawn when the terminal has the whole frame that answers it: for a move, the disc
and the new status line; for any other key, the next screen. Discs land at once instead of falling,
and the winning line is not dwelt on, or the run would take hours.
"""

import argparse
import os
import re
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np
import pexpect
import psutil

from quadconnect_tui.kiosk.lock import PinLock
from quadconnect_tui.kiosk.supervision.log import log_path
from storage.store import Store
from storage.sync.transfer import sync
from tests.terminal import ENTER, ESCAPE, RIGHT, Terminal

EVENT = "soak"
ATTRACT_SECONDS = 30
PATIENCE_SECONDS = 120
# Told that its terminal can show frames whole, Textual marks where each one ends.
FRAMES_WANTED, FRAME_END = "\x1b[?2026;2$y", b"\x1b[?2026l"
ATTRACT, OPPONENTS, TURN = "Leaderboard", "Your clone", "Your turn"
ENDED, REVIEWED = "How it ended|The board at", "where it turned|never turned"
FOCUS_MOVED = "▀▀▀▀"
# Cards 1 to 5. The strong ones come oftener, because their games are short.
CARD_SHARES = (0.1, 0.15, 0.35, 0.25, 0.15)
GAMES_A_VISIT = 4
VISITS_BETWEEN_EXTRAS = 10


class Visitor:
    """Reads raw output: emulating the screen would take longer than drawing it."""

    def __init__(self, terminal: Terminal) -> None:
        self.process = terminal.process
        self.rng = np.random.default_rng(0)
        self.games = 0
        self.latencies: dict[str, list[float]] = defaultdict(list)
        self._seen = b""

    def wait_for(self, words: str) -> str:
        """Until a whole frame since the last key has held one of `words`. Gives which."""
        while not (found := re.search(words.encode(), self._seen.rpartition(FRAME_END)[0])):
            self._seen += self.process.read_nonblocking(1 << 16, PATIENCE_SECONDS)
        return found[0].decode()

    def press(self, key: str, answer: str, kind: str = "other keys") -> str:
        with suppress(pexpect.TIMEOUT):
            while True:  # What was drawn before the key is no answer to it.
                self.process.read_nonblocking(1 << 16, 0)
        self._seen, began = b"", time.perf_counter()
        self.process.send(key)
        found = self.wait_for(answer)
        self.latencies[kind].append(time.perf_counter() - began)
        return found

    def play(self, key: str) -> None:
        self.press(key, TURN, "changes of screen")
        state = TURN
        while state in (TURN, "is full"):
            column = str(self.rng.integers(1, 8))
            self.press(column, f"{TURN}|is full|is thinking|getting ready|{ENDED}", "moves")
            state = self.wait_for(f"{TURN}|is full|{ENDED}")
        self.wait_for(REVIEWED)
        self.games += 1

    def visit(self, games: int, *, with_extras: bool) -> None:
        self.play(str(1 + self.rng.choice(len(CARD_SHARES), p=CARD_SHARES)))
        for _ in range(games - 1 - with_extras):
            self.play(ENTER)
        if with_extras:
            self._try_extras()
        self.press("n", ATTRACT, "changes of screen")

    def _try_extras(self) -> None:
        self._choose(4, "Your name")
        for letter in "李Zoë":
            self.press(letter, "Until our staff")
        self.press(ENTER, ENDED, "changes of screen")
        self.wait_for(REVIEWED)
        self._choose(3, "Finding a game|moves first")
        self.wait_for("moves first")
        self.press("h", "You have")
        self.press(ESCAPE, OPPONENTS, "changes of screen")
        self.press("6", "Studying|learn from", "changes of screen")
        self.wait_for("learn from")
        self.play(ENTER)

    def _choose(self, steps: int, answer: str) -> None:
        for _ in range(steps):
            self.press(RIGHT, FOCUS_MOVED)
        self.press(ENTER, answer, "changes of screen")


def open_kiosk(size: tuple[int, int], **environment: str) -> Terminal:
    terminal = Terminal.qc("kiosk", "--event", EVENT, size=size, **environment)
    terminal.wait_for(ATTRACT)
    terminal.send(FRAMES_WANTED)
    return terminal


def memory_mb(supervisor: psutil.Process) -> float:
    """Of the supervisor, the screen and the chores. A retraining comes and goes, and is not in."""
    return sum(each.memory_info().rss for each in (supervisor, *supervisor.children())) / 1e6


def cpu_seconds(supervisor: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in (supervisor, *supervisor.children()))


def soak(games: int, size: tuple[int, int]) -> tuple[Visitor, dict[int, float]]:
    with open_kiosk(size, TEXTUAL_ANIMATIONS="none") as terminal:
        visitor, supervisor = Visitor(terminal), psutil.Process(terminal.process.pid)
        memory = {}
        while visitor.games < games:
            visits = visitor.games // GAMES_A_VISIT
            visitor.visit(GAMES_A_VISIT, with_extras=visits % VISITS_BETWEEN_EXTRAS == 2)
            memory[visitor.games] = memory_mb(supervisor)
    return visitor, memory


def attract_share(size: tuple[int, int]) -> float:
    """Of one core, once the start-up work is done."""
    with open_kiosk(size) as terminal:
        supervisor = psutil.Process(terminal.process.pid)
        terminal.settle(quiet=ATTRACT_SECONDS, at_most=20)
        cpu, began = cpu_seconds(supervisor), time.monotonic()
        terminal.settle(quiet=ATTRACT_SECONDS, at_most=ATTRACT_SECONDS)
        return (cpu_seconds(supervisor) - cpu) / (time.monotonic() - began)


def report(games: int, size: tuple[int, int], folder: Path) -> dict[str, str]:
    home, stick = folder / "home", folder / "stick"
    os.environ["QC_HOME"] = str(home)
    stick.mkdir()
    sync(Store.open(), str(stick), may_start=True)
    PinLock(home).choose("2468")

    began = time.monotonic()
    visitor, memory = soak(games, size)
    minutes, log = (time.monotonic() - began) / 60, log_path(home).read_text()
    synced = sync(Store.open(folder / "other"), str(stick)).received.games
    early = min(count for count in memory if count >= games / 10)
    growth = memory[visitor.games] / memory[early] - 1
    rows = {
        "games played, stored": f"{visitor.games}, {len(Store.open().games())} ({minutes:.0f} min)",
        "on the stick by then; retrainings": f"{synced}; {log.count('Retrained')}",
        "errors in the log": str(log.count("Traceback") + log.count("stopped with status")),
        f"memory after {early} games, after all": (
            f"{memory[early]:.0f} MB, {memory[visitor.games]:.0f} MB ({growth:+.1%})"
        ),
    }
    everything = np.concatenate(list(visitor.latencies.values()))
    for kind, seconds in {"all keys": everything, **visitor.latencies}.items():
        median, high = 1000 * np.percentile(seconds, [50, 99])
        rows[f"{kind} ({len(seconds)}): median, 99%, share within 50 ms"] = (
            f"{median:.0f} ms, {high:.0f} ms, {np.mean(np.less_equal(seconds, 0.05)):.1%}"
        )
    return rows | {"attract loop, share of a core": f"{attract_share(size):.1%}"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--size", default="120x40", help="of the terminal; full HD is 240x67")
    arguments = parser.parse_args()
    columns, lines = map(int, arguments.size.split("x"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        rows = report(arguments.games, (columns, lines), Path(folder))
    print(f"| kiosk soak at {arguments.size} | |\n|---|---|")
    print("\n".join(f"| {measure} | {value} |" for measure, value in rows.items()))


if __name__ == "__main__":
    main()
