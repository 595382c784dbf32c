"""Fill a store with simulated games, shaped like a booth's, to time things on.

python -m benchmarks.simulated HOME GAMES
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from engine import bitboard
from engine.batch import Batch, columns_of
from storage.records import HUMAN, Game, Mover
from storage.store import Store

PAPER_GAMES = 6_000
EVENTS = ("smd2021", "web")
OPPONENTS = ("random", "minimax:1", "minimax:2", "minimax:4", "minimax:5")
DEVICES = ("booth-a", "booth-b", "booth-c")
OPENING_TIME_MS = 1_634_547_600_000
THREE_DAYS_MS = 3 * 24 * 3_600_000
GAMES_A_PLAYER = 3
COLUMN_TASTE = np.log([2, 3, 4, 6, 4, 3, 2])
ALERTNESS = 0.998
"""How often a win or a block is seen; set for the paper's 28 moves a game."""
WALK_AWAY_RATE = 0.001


def simulated_moves(count: int, rng: np.random.Generator) -> list[str]:
    """Both sides like the centre, and mostly take wins, block, and give no win away."""
    finished: list[str] = []
    batch = Batch.empty_boards(count)
    while len(batch):
        playable = bitboard.playable_cells(batch.occupied)
        threats = bitboard.winning_cells(batch.waiter, batch.occupied)
        wins = bitboard.winning_cells(batch.mover, batch.occupied)
        tactics = (
            40 * columns_of(wins & playable)
            + 20 * columns_of(threats & playable)
            - 10 * columns_of(threats >> bitboard.UP & playable)
        )
        alert = rng.random((len(batch), 1)) < ALERTNESS
        appeal = COLUMN_TASTE + alert * tactics + rng.gumbel(size=tactics.shape)
        batch = batch.play(np.where(batch.legal, appeal, -np.inf).argmax(axis=1))
        ended = batch.is_over | (rng.random(len(batch)) < WALK_AWAY_RATE)
        finished += batch[ended].texts()
        batch = batch[~ended]
    return [finished[index] for index in rng.permutation(count)]


def simulated_games(count: int, seed: int = 0, events: Sequence[str] = EVENTS) -> list[Game]:
    rng = np.random.default_rng(seed)
    people = [Mover(HUMAN, rng.bytes(16).hex()) for _ in range(count // GAMES_A_PLAYER + 1)]
    starts = OPENING_TIME_MS + np.sort(rng.integers(THREE_DAYS_MS, size=count))
    games = []
    for moves, start in zip(simulated_moves(count, rng), starts, strict=True):
        visitor = int(len(people) * rng.random() ** 2)
        opponent = OPPONENTS[rng.integers(len(OPPONENTS))]
        seats = (people[visitor], Mover(opponent))[:: 1 if rng.random() < 0.7 else -1]
        turns = ((0, 1) * 21)[: len(moves)]
        slowness = np.array([2500 if seat.agent == HUMAN else 20 for seat in seats])
        think_ms = (slowness[list(turns)] * rng.lognormal(0, 0.7, len(moves))).astype(int)
        games.append(
            Game(
                id=rng.bytes(16).hex(),
                event=events[visitor % len(events)],
                moves=moves,
                movers=seats[: len(moves)],
                turns=turns,
                think_ms=tuple(think_ms.tolist()),
                played_at=tuple((start + think_ms.cumsum()).tolist()),
                device=DEVICES[visitor % len(DEVICES)],
                opponent=opponent,
            )
        )
    return games


def simulated_store(home: Path, count: int, seed: int = 0, events: Sequence[str] = EVENTS) -> Store:
    store = Store.open(home)
    games = simulated_games(count, seed, events)
    store.add(games)
    people = sorted({by.player for game in games for by in game.movers if by.player})
    store.players.set_names(
        {player: f"Simulated {number}" for number, player in enumerate(people, 1)}, "generated"
    )
    return store


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("games", type=int, nargs="?", default=PAPER_GAMES)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    games = simulated_store(arguments.home, arguments.games, arguments.seed).games()
    print(f"{len(games):,} simulated games, {sum(len(game.moves) for game in games):,} moves")


if __name__ == "__main__":
    main()
