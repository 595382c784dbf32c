"""How near the expert's clones are to minimax:5, on boards from real games and in matches.

    python -m benchmarks.expert web-games.csv club-games.csv [--agents xgb resnet NAME]

A third of the games, chosen by fingerprint, served to choose features and settings. The figures
come from the other two thirds.
"""

import argparse
import csv
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from agents.clones.fingerprints import fingerprint
from agents.clones.teacher.evaluation import agreement, untaught_positions
from agents.clones.teacher.positions import positions_past_the_opening
from agents.match import play_match
from agents.minimax import MiniMax
from agents.registry import load_agent
from agents.uniform import Uniform
from engine.position import Position
from storage.records import Game

TUNING_ONE_IN = 3
TIMED_MOVES = 300


def read_games(paths):
    moves = defaultdict(str)
    for path in paths:
        with path.open(newline="") as file:
            for row in csv.DictReader(file):
                moves[path, row["game_id"]] += row["column"]
    return [Game(id="", event="", moves=each, movers=(), turns=()) for each in moves.values()]


def move_time_ms(agent, boards, rng):
    times = []
    for text in boards[rng.permutation(len(boards))[:TIMED_MOVES]].texts():
        position, start = Position.parse(text), time.perf_counter()
        agent.reply(position, rng)
        times.append(1000 * (time.perf_counter() - start))
    return f"{np.median(times):.1f} / {np.percentile(times, 99):.1f}"


def with_interval(share, interval):
    return f"{share:.1%} ({100 * interval[0]:.1f}–{100 * interval[1]:.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="CSV files with a row for each move")
    parser.add_argument("--agents", nargs="+", default=["xgb", "resnet", "minimax:3"])
    arguments = parser.parse_args()
    games = read_games(arguments.files)
    tuning = [game for game in games if int(fingerprint(game.moves), 16) % TUNING_ONE_IN == 0]
    tuned_on = positions_past_the_opening(tuning).keys
    teacher = MiniMax(5)

    print(
        "| agent | boards | same move as minimax:5 | wins in 8,000 against random "
        "| score in 2,000 against minimax:5 | a move, median / 99th percentile (ms) |"
    )
    print("|---|---|---|---|---|---|")
    for name in arguments.agents:
        agent, rng = load_agent(name), np.random.default_rng(0)
        boards = untaught_positions(agent, games)
        boards = boards[~np.isin(boards.keys, tuned_on)]
        agreed = agreement(agent.probabilities(boards), teacher.probabilities(boards))
        easy = play_match(agent, Uniform(), 8_000, rng)
        hard = play_match(agent, teacher, 2_000, rng)
        print(
            f"| `{name}` | {agreed.chances:,} | {with_interval(agreed.share, agreed.interval)} "
            f"| {easy.wins / easy.games:.2%} | {with_interval(hard.score, hard.score_interval)} "
            f"| {move_time_ms(agent, boards, rng)} |"
        )


if __name__ == "__main__":
    main()
