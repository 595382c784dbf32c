"""Exact scores without a book, beside BitBully, on Pascal Pons' test sets.

python -m benchmarks.solver FOLDER [--sample N] [--hard-sample N]

Both solvers run in this process, with their code warm and the positions already parsed. Each starts
a set with an empty table and keeps it to the end of that set: ours has 40 MB, BitBully's 96 MB. Our
solver takes the set in one call, as `qc solve` gives it a file. BitBully takes one position a call
through its C++ binding, on its one thread. Both of its drivers are timed, and the quicker counts.
Any wrong score ends the run.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from bitbully.bitbully_core import BitBullyCore, BoardCore

from engine.position import Position
from engine.solver import Solver

SETS = ("end-easy", "middle-easy", "begin-easy", "middle-medium", "begin-medium", "begin-hard")
WARM_UP = Position.parse("4444433335555212")


def peer_board(position: Position) -> BoardCore:
    board = BoardCore()
    board.setBoard(list(position.moves))
    return board


def read_sample(path: Path, size: int, seed: int) -> tuple[list[Position], list[int]]:
    lines = [line.split() for line in path.read_text().splitlines()]
    lines = random.Random(seed).sample(lines, min(size, len(lines)))
    return [Position.parse(moves) for moves, _ in lines], [int(score) for _, score in lines]


def mean_ms(
    forget: Callable[[], None], solve: Callable[[], Iterable[int]], expected: list[int]
) -> float:
    forget()
    start = time.perf_counter()
    scores = list(solve())
    seconds = time.perf_counter() - start
    if scores != expected:
        raise SystemExit("A score is wrong.")
    return 1000 * seconds / len(scores)


def our_ms(positions: Sequence[Position], expected: list[int], threads: int) -> float:
    solver = Solver(book=False, threads=threads)
    solver.score(WARM_UP)
    return mean_ms(solver.forget, partial(solver.scores, positions), expected)


def peer_ms(positions: Sequence[Position], expected: list[int]) -> float:
    peer = BitBullyCore()
    peer.nullWindow(peer_board(WARM_UP))
    boards = [peer_board(position) for position in positions]
    drivers = (
        lambda: [peer.nullWindow(board) for board in boards],
        lambda: [peer.mtdf(board, 0) for board in boards],
    )
    return min(mean_ms(peer.resetTranspositionTable, driver, expected) for driver in drivers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds end-easy.txt and the five other sets")
    parser.add_argument("--sample", type=int, default=1000, help="positions from each set")
    parser.add_argument("--hard-sample", type=int, default=1000, help="positions from begin-hard")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    print("| set | positions | BitBully, ms | one thread, ms | two threads, ms |")
    print("|---|--:|--:|--:|--:|")
    for name in SETS:
        size = arguments.hard_sample if name == "begin-hard" else arguments.sample
        positions, expected = read_sample(arguments.folder / f"{name}.txt", size, arguments.seed)
        peer = peer_ms(positions, expected)
        ours = [our_ms(positions, expected, threads) for threads in (1, 2)]
        cells = " | ".join(f"{ms:.3g} ({peer / ms:.1f}×)" for ms in ours)
        print(f"| {name} | {len(positions)} | {peer:.4g} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
