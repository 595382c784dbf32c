"""Which held-out moves are new to a clone in more than their game: by board, and by player."""

import numpy as np
from numpy.typing import NDArray

from agents.clones.fingerprints import among, fingerprints
from agents.move_log import MoveLog
from engine.bitboard import board_key, mirrored
from storage.records import Game

DISCS_OF_A_RARE_BOARD = 12


def novelties(
    moves: MoveLog, stored: list[Game], learned_from: tuple[str, ...]
) -> dict[str, NDArray[np.bool_]]:
    """A card does not hold boards or players, so they are looked up in the `stored` games."""
    seen = [game for game, known in zip(stored, among(stored, learned_from), strict=True) if known]
    boards = MoveLog.of(seen).positions().keys
    positions = moves.positions()
    mirror_keys = board_key(mirrored(positions.mover), mirrored(positions.occupied))
    unseen = ~np.isin(positions.keys, boards) & ~np.isin(mirror_keys, boards)
    if set(learned_from) - set(fingerprints(seen)):
        # Some of its games are not here, and any opening is likely to be among them.
        unseen &= moves.ply >= DISCS_OF_A_RARE_BOARD
    return {"unseen boards": unseen, "unseen players": newcomers(moves, seen)}


def newcomers(moves: MoveLog, seen: list[Game]) -> NDArray[np.bool_]:
    """The moves of players absent from the games `seen`. Someone anonymous may be anyone."""
    known = {mover.player for game in seen for mover in game.movers} | {""}
    return np.array([mover.player not in known for mover in moves.movers], np.bool_)[moves.who]
