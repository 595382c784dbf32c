"""How a card remembers its training games, whatever event or id they are stored under."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from storage.records import Game

MIRRORED = str.maketrans("1234567", "7654321")


def fingerprint(moves: str) -> str:
    """The same for a game and its mirror image, which training treats as one."""
    return _digest(min(moves, moves.translate(MIRRORED)))


def fingerprints(games: Sequence[Game]) -> tuple[str, ...]:
    """An unfinished game may yet grow, so it is remembered by its id as well."""
    over = Batch.from_text([game.moves for game in games]).is_over
    growing = {_digest(game.id) for game, ended in zip(games, over, strict=True) if not ended}
    return tuple(sorted({fingerprint(game.moves) for game in games} | growing))


def among(games: Sequence[Game], known: Iterable[str]) -> NDArray[np.bool_]:
    """Which of `games` have one of the `known` fingerprints."""
    seen = set(known)
    return np.array(
        [fingerprint(game.moves) in seen or _digest(game.id) in seen for game in games], np.bool_
    )


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()
