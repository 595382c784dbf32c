"""One durable move beside stock TinyDB, and syncs as whole processes.

python -m benchmarks.store [GAMES ...]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import numpy as np
from tinydb import TinyDB

from benchmarks.simulated import PAPER_GAMES, simulated_games, simulated_store
from storage.records import Game
from storage.store import Store
from tests.postgres import find_binaries, running_server

TIMED_GAMES = 100
STOCK_MOVES = 5
IDLE_SYNCS = 5


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def our_moves(store: Store) -> Iterator[float]:
    for game in simulated_games(TIMED_GAMES, seed=1):
        with store.begin(game.event) as live:
            for move, turn in zip(game.moves, game.turns, strict=True):
                yield seconds(partial(live.record, int(move) - 1, game.movers[turn], 1000))


def stock_moves(path: Path, games: list[Game]) -> Iterator[float]:
    """TinyDB as its manual has it: one file, and one `insert` for each move."""
    with TinyDB(path) as database:
        database.insert_multiple(row for game in games for row in _move_rows(game))
        for row in list(_move_rows(max(games, key=lambda game: len(game.moves))))[:STOCK_MOVES]:
            yield seconds(partial(database.insert, row))


def sync_seconds(home: Path, target: str) -> float:
    command = [sys.executable, "-m", "quadconnect_tui", "sync", target]
    environment = os.environ | {"QC_HOME": str(home)}
    return seconds(
        partial(subprocess.run, command, env=environment, check=True, capture_output=True)
    )


def sync_rows(kind: str, original: Path, target: str) -> Iterator[tuple[str, str]]:
    sender = shutil.copytree(original, original.with_name(f"{kind} sender"))
    yield f"first sync, to a {kind}", f"{sync_seconds(sender, target):.2f} s"
    receiver = original.with_name(f"{kind} receiver")
    yield f"first sync, from a {kind}", f"{sync_seconds(receiver, target):.2f} s"
    idle = np.median([sync_seconds(sender, target) for _ in range(IDLE_SYNCS)])
    yield f"nothing new, with a {kind}", f"{idle:.2f} s"
    Store.open(sender).add(simulated_games(1, seed=2))
    yield f"one new game, to a {kind}", f"{sync_seconds(sender, target):.2f} s"


def measure(count: int, folder: Path, database: str | None) -> Iterator[tuple[str, str]]:
    store = simulated_store(folder / "home", count)
    games = store.games()
    yield "moves already stored", f"{sum(len(game.moves) for game in games):,}"
    (folder / "stick").mkdir()
    yield from sync_rows("folder", store.home, str(folder / "stick"))
    if database:
        yield from sync_rows("database", store.home, database)

    median, slow = np.percentile(list(our_moves(store)), [50, 99])
    stock = np.median(list(stock_moves(folder / "stock.json", games)))
    yield "one durable move, median", f"{median * 1000:.2f} ms"
    yield "one durable move, 99th percentile", f"{slow * 1000:.2f} ms"
    yield "stock TinyDB, median", f"{stock * 1000:,.0f} ms"
    yield "its median over our 99th percentile", f"{stock / slow:,.0f}×"


def _move_rows(game: Game) -> Iterator[dict[str, object]]:
    for ply, turn in enumerate(game.turns):
        yield {
            "event": game.event,
            "game": game.id,
            "ply": ply + 1,
            "column": int(game.moves[ply]),
            "agent": game.movers[turn].agent,
            "player": game.movers[turn].player,
            "think_ms": game.think_ms[ply],
            "played_at": game.played_at[ply],
            "device": game.device,
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[PAPER_GAMES, 10 * PAPER_GAMES])
    sizes = parser.parse_args().games
    columns = []
    with running_server(durable=True) if find_binaries() else nullcontext() as server:
        for count in sizes:
            with tempfile.TemporaryDirectory() as folder:
                database = server.new_database() if server else None
                columns.append(dict(measure(count, Path(folder), database)))
    print("| work |", " | ".join(f"{count:,} games" for count in sizes), "|")
    print("|---|" + "---|" * len(sizes))
    for work in columns[0]:
        print(f"| {work} |", " | ".join(column[work] for column in columns), "|")


if __name__ == "__main__":
    main()
