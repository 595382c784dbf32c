"""The dashboard in a real full-HD terminal: how soon it shows a store, and then each new move.

python -m benchmarks.dashboard [GAMES ...]
"""

import argparse
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import pexpect
import psutil

from benchmarks.drawn import seconds_until
from benchmarks.simulated import PAPER_GAMES, simulated_games, simulated_store
from tests.terminal import Terminal

FULL_HD = (240, 67)
TIMED_MOVES = 40
IDLE_SECONDS = 15


def keep_reading(terminal: Terminal, seconds: float) -> None:
    end = time.perf_counter() + seconds
    while (left := end - time.perf_counter()) > 0:
        with suppress(pexpect.TIMEOUT):
            terminal.process.read_nonblocking(1 << 16, timeout=left)


def measure(home: Path, games: int) -> list[str]:
    store = simulated_store(home, games)
    moves = sum(len(game.moves) for game in store.games())
    rng, delays = np.random.default_rng(0), []
    with Terminal.qc("dashboard", size=FULL_HD, QC_HOME=home) as terminal:
        start = seconds_until(terminal, f"{moves:,} moves")
        seconds_until(terminal, "moves guessed")
        process = psutil.Process(terminal.process.pid)
        process.cpu_percent()
        keep_reading(terminal, IDLE_SECONDS)
        idle = process.cpu_percent()
        for game in simulated_games(TIMED_MOVES, seed=1):
            with store.begin(game.event) as live:
                for move, turn in zip(game.moves, game.turns, strict=True):
                    keep_reading(terminal, rng.uniform(0.1, 0.6))
                    live.record(int(move) - 1, game.movers[turn], 1000)
                    moves += 1
                    delays.append(seconds_until(terminal, f"{moves:,} moves"))
            if len(delays) >= TIMED_MOVES:
                break
        memory = process.memory_info().rss / 1e6
    shown = f"{np.median(delays):.2f} s, worst {max(delays):.2f} s"
    return [f"{games:,}", f"{start:.1f} s", shown, f"{idle:.0f}% of a core", f"{memory:.0f} MB"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[PAPER_GAMES, 10 * PAPER_GAMES])
    print("| games | launch to figures | a move shown | nobody playing | memory |")
    print("|---|---|---|---|---|")
    for games in parser.parse_args().games:
        with tempfile.TemporaryDirectory() as home:
            print("|", " | ".join(measure(Path(home), games)), "|")


if __name__ == "__main__":
    main()
