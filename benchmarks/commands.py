"""Every `qc` command and screen as a whole process, on stores of simulated games.

python -m benchmarks.commands [GAMES ...] [--qc PATH]
"""

import argparse
import os
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.drawn import seconds_until
from benchmarks.simulated import PAPER_GAMES, simulated_games, simulated_store
from quadconnect_tui.kiosk.lock import PinLock
from storage.store import Store
from tests.terminal import Terminal

REPEATS = 3
WORTH_REPEATING_SECONDS = 2
POSITIONS = 1_000
SIZE = (120, 40)
# GNU time reports the child's own peak; a child of this process would inherit ours.
PEAK_MEMORY = ("/usr/bin/time", "--format=%M", "--output=peak")

REPEATABLE = (
    "--help",
    "agents",
    "events",
    "players",
    "stats",
    "stats --event smd2021 --compare paper",
    "stats --html report.html",
    "export --output games.csv",
    "doctor",
    "review last",
    "predict crowd",
    "predict xgb",
    "predict resnet",
    "solve",
    "match xgb minimax:3 --games 200 --seed 1",
)
ONCE = ("train visitors", "eval crowd")
SCREENS = {
    "`qc play`: the picker": ("play", "MiniMax"),
    "`qc play --opponent minimax:5`: the board": ("play --opponent minimax:5", "Your turn"),
    **{
        f"`qc play --opponent {agent} --first opponent`: its move": (
            f"play --opponent {agent} --first opponent",
            "Your turn",
        )
        for agent in ("minimax:5", "xgb", "resnet", "crowd", "perfect")
    },
    "`qc kiosk`: the attract loop": ("kiosk --event smd2021", "recorded"),
    "`qc dashboard`: its first frame": ("dashboard", r"\d moves"),
}


class Stopwatch:
    """Runs one installed `qc` in a scratch folder."""

    def __init__(self, qc: str, folder: Path) -> None:
        self.qc, self.folder = qc, folder
        rng = np.random.default_rng()
        games = [game.moves for game in simulated_games(2 * POSITIONS, int(rng.integers(2**32)))]
        begun = [moves[: rng.integers(12, len(moves))] for moves in games if len(moves) > 12]
        self.positions = "\n".join(begun[:POSITIONS])

    def command(self, line: str, home: Path, repeats: int = REPEATS) -> str:
        times = []
        while len(times) < repeats and sum(times[-1:]) < WORTH_REPEATING_SECONDS:
            start = time.perf_counter()
            done = subprocess.run(
                [*PEAK_MEMORY, self.qc, *shlex.split(line)],
                cwd=self.folder,
                env=os.environ | {"QC_HOME": str(home)},
                input=self.positions,
                capture_output=True,
                text=True,
            )
            times.append(time.perf_counter() - start)
            if "Traceback" in done.stderr:
                raise RuntimeError(done.stderr)
        megabytes = int((self.folder / "peak").read_text().split()[-1]) / 1000
        ending = f", exit {done.returncode}" if done.returncode else ""
        return f"{statistics.median(times):.2f} s, {megabytes:.0f} MB{ending}"

    def screen(self, line: str, awaited: str, repeats: int = REPEATS, **environment: Path) -> str:
        times = []
        for _ in range(repeats):
            start = time.perf_counter()
            with Terminal(self.qc, *shlex.split(line), size=SIZE, **environment) as terminal:
                seconds_until(terminal, awaited)
                times.append(time.perf_counter() - start)
        return f"{statistics.median(times):.2f} s"


def measure(watch: Stopwatch, games: int) -> Iterator[tuple[str, str]]:
    home = watch.folder / "home"
    simulated_store(home, games) if games else Store.open(home)
    PinLock(home).choose("4711")
    for line in REPEATABLE:
        yield f"`qc {line}`", watch.command(line, home)
    yield "`qc import games.csv`", watch.command("import games.csv", watch.folder / "new", 1)
    (watch.folder / "stick").mkdir()
    yield "`qc sync stick`, the first", watch.command("sync stick", home, 1)
    yield "`qc sync`, nothing new", watch.command("sync", home)
    for line in ONCE:
        yield f"`qc {line}`", watch.command(line, home, 1)
    for label, (line, awaited) in SCREENS.items():
        yield label, watch.screen(line, awaited, QC_HOME=home)
    for label in list(SCREENS)[1:3]:
        with tempfile.TemporaryDirectory() as cache:
            cold = watch.screen(*SCREENS[label], 1, QC_HOME=home, XDG_CACHE_HOME=Path(cache))
        yield f"{label}, nothing compiled yet", cold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[0, PAPER_GAMES, 10 * PAPER_GAMES])
    parser.add_argument("--qc", default=shutil.which("qc"), help="the installed command to time")
    given = parser.parse_args()
    columns = []
    for games in given.games:
        with tempfile.TemporaryDirectory() as folder:
            watch = Stopwatch(given.qc, Path(folder))
            # The first use of the solver compiles it.
            watch.command("solve", Path(folder) / "warm-up", 1)
            columns.append(dict(measure(watch, games)))
    print("| work |", " | ".join(f"{games:,} games" for games in given.games), "|")
    print("|---|" + "---|" * len(columns))
    for work in columns[0]:
        print(f"| {work} |", " | ".join(column[work] for column in columns), "|")


if __name__ == "__main__":
    main()
