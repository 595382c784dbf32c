"""An event for the pictures, at which `crowd` stands in for the visitors against real opponents."""

import numpy as np
from msgspec.structs import replace

from agents.match import as_games, play_match
from agents.registry import load_agent
from benchmarks.simulated import OPENING_TIME_MS
from quadconnect_tui.kiosk.nicknames import nickname
from storage.records import HUMAN, Mover, new_id
from storage.store import Store

EVENT = "simulated"
VISITORS = 200
GAMES = {
    "random": 150,
    "minimax:1": 130,
    "minimax:2": 110,
    "minimax:4": 90,
    "xgb": 70,
    "perfect": 50,
}
HOUR_MS = 3_600_000
OPEN_HOURS = 9


def stage_event(home):
    rng, store = np.random.default_rng(0), Store.open(home)
    visitors = {new_id(): nickname(rng) for _ in range(VISITORS)}
    crowd = load_agent("crowd")
    games = [
        _as_a_visitors(game, str(rng.choice(list(visitors))), rng)
        for opponent, count in GAMES.items()
        for game in as_games(play_match(crowd, load_agent(opponent), count, rng), EVENT, "booth")
    ]
    store.add(games)
    store.players.set_names(visitors, "generated")


def _as_a_visitors(game, visitor, rng):
    movers = tuple(Mover(HUMAN, visitor) if by.agent == "crowd" else by for by in game.movers)
    started = OPENING_TIME_MS + int(rng.beta(2, 2) * OPEN_HOURS * HOUR_MS)
    return replace(game, movers=movers, played_at=(started,) * len(game.moves))
