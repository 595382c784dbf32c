"""Whole matches: `random` against itself beside OpenSpiel, and the paper's 30,000 games.

python -m benchmarks.matches

Everything runs on one thread, with its code warm. Each time is the best of three runs.
"""

import random
import timeit
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel

from agents.match import play_match
from agents.registry import load_agent

RUNS = 3


def open_spiel_games(games: int) -> None:
    connect_four, choose = pyspiel.load_game("connect_four"), random.Random(0).choice
    for _ in range(games):
        state = connect_four.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))


def match(a: str, b: str) -> Callable[[int], object]:
    return partial(play_match, load_agent(a), load_agent(b), rng=np.random.default_rng(0))


def main() -> None:
    print("| match | games | seconds | games a second |")
    print("|---|--:|--:|--:|")
    for label, play, games in [
        ("`random` against `random`, OpenSpiel from Python", open_spiel_games, 30_000),
        ("`random` against `random`", match("random", "random"), 30_000),
        ("`random` against `random`", match("random", "random"), 1_000_000),
        ("`minimax:5` against `random`", match("minimax:5", "random"), 30_000),
    ]:
        seconds = min(timeit.repeat(partial(play, games), number=1, repeat=RUNS))
        print(f"| {label} | {games:,} | {seconds:.3g} | {games / seconds:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
