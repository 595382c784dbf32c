"""What a player waits for, on the positions of real games: column scores, and MiniMax's move.

python -m benchmarks.search GAMES.csv ... [--sample N]

Distinct positions are taken in a seeded random order, one a call. Both solvers use the same book,
and start with an empty table, which they keep. If their scores differ, the run ends.
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from bitbully.bitbully_core import BitBullyCore
from bitbully_databases import BitBullyDatabases

from agents.minimax import MiniMax
from benchmarks.solver import peer_board
from engine.position import Position
from engine.solver import Solver
from storage.exchange.reading import read_games

Item = TypeVar("Item")
Answer = TypeVar("Answer")


def distinct_positions(paths: Sequence[Path]) -> list[Position]:
    """Every board on which someone moved."""
    games = [Position.parse(game.moves) for path in paths for game in read_games(path, "any")]
    seen = (game.after(ply) for game in games for ply in range(game.ply))
    return list({(position.mover, position.occupied): position for position in seen}.values())


def time_row(label: str, work: Callable[[Item], Answer], items: Sequence[Item]) -> list[Answer]:
    answers, times = [], []
    for item in items:
        start = time.perf_counter()
        answers.append(work(item))
        times.append(1000 * (time.perf_counter() - start))
    figures = (np.mean(times), np.percentile(times, 99), max(times))
    print(f"| {label} | {' | '.join(f'{ms:.3g}' for ms in figures)} |", flush=True)
    return answers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="files that `qc import` reads")
    parser.add_argument("--sample", type=int, help="how many positions; default: all")
    arguments = parser.parse_args()
    positions = distinct_positions(arguments.games)
    random.Random(0).shuffle(positions)
    positions = positions[: arguments.sample]

    print(f"| on {len(positions):,} positions | mean, ms | 99%, ms | worst, ms |")
    print("|---|--:|--:|--:|")
    peer = BitBullyCore(BitBullyDatabases.get_database_path("12-ply-dist"))
    theirs = time_row("column scores, BitBully", peer.scoreMoves, list(map(peer_board, positions)))
    expected = [
        [score if column in position.legal_columns else None for column, score in enumerate(scores)]
        for position, scores in zip(positions, theirs, strict=True)
    ]
    for threads, words in (1, "one thread"), (2, "two threads"):
        solver = Solver(threads=threads)
        solver.forget()
        if time_row(f"column scores, {words}", solver.column_scores, positions) != expected:
            raise SystemExit("The solvers disagree.")
    deepest, rng = MiniMax(12), np.random.default_rng(0)
    time_row("a move of `minimax:12`", lambda position: deepest.reply(position, rng), positions)


if __name__ == "__main__":
    main()
