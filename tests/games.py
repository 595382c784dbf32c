"""Made-up games for tests."""

from engine.position import Position
from storage.records import Game, Mover, new_id

PERSON = Mover("human", "p1")
MINIMAX = Mover("minimax:4")


def make_game(moves, first=PERSON, second=MINIMAX, **fields):
    seats = [(first, second)[ply % 2] for ply in range(len(moves))]
    movers = tuple(dict.fromkeys(seats))
    turns = tuple(movers.index(seat) for seat in seats)
    fields = {"id": new_id(), "event": "expo"} | fields
    return Game(moves=moves, movers=movers, turns=turns, **fields)


def random_position(rng, plies=42):
    """A random game, stopped after `plies` moves or at its end."""
    position = Position()
    while position.ply < plies and not position.is_over:
        legal = position.legal_columns
        position = position.play(legal[rng.integers(len(legal))])
    return position
