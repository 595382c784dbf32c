"""Which moves a clone of people learns from, and which are kept back to test it on.

Games are split by fingerprint. So duplicates fall on one side, and a test game stays a test game
in every later training, on every machine and under every seed.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from agents.clones.fingerprints import among, fingerprint
from agents.move_log import MoveLog
from engine.errors import QuadConnectError
from storage.records import Game
from storage.store import HOW_TO_GET_GAMES

TEST_ONE_IN = 5
VALIDATE_ONE_IN = 8


class TooLittleDataError(QuadConnectError):
    pass


def human_moves(games: Sequence[Game], player: str = "") -> MoveLog:
    log = MoveLog.of(games)
    unaided = log.by_people_unaided()
    return log[unaided & log.by_player(player) if player else unaided]


def require_human_moves(games: Sequence[Game], player: str = "") -> MoveLog:
    moves = human_moves(games, player)
    if not games:
        raise TooLittleDataError(f"There are no games yet.\n{HOW_TO_GET_GAMES}")
    if not len(moves):
        raise TooLittleDataError(
            f"These games hold no move by {'that player' if player else 'a person'}, "
            "not counting games with undo or hints.\n`qc events` shows what is stored."
        )
    return moves


def games_of(moves: MoveLog) -> list[Game]:
    """Those in which any of these moves was made."""
    return [moves.games[index] for index in np.unique(moves.game).tolist()]


def distinct_games(moves: MoveLog) -> int:
    return len(np.unique(_lots(moves)))


def in_games(moves: MoveLog, fingerprints: Iterable[str]) -> NDArray[np.bool_]:
    return among(moves.games, fingerprints)[moves.game]


def in_test_games(moves: MoveLog) -> NDArray[np.bool_]:
    return np.equal(fifths(moves), 0)


def fifths(moves: MoveLog) -> NDArray[np.int64]:
    """The fifth of all possible games that each move's game belongs to."""
    return _lots(moves) % TEST_ONE_IN


def folds_of(moves: MoveLog, folds: int) -> NDArray[np.intp]:
    """A fold for each move. Games are dealt out in turn, so that even two fill two folds."""
    return np.unique(_lots(moves), return_inverse=True)[1] % folds


def with_validation(moves: MoveLog) -> tuple[MoveLog, MoveLog]:
    validating = folds_of(moves, VALIDATE_ONE_IN) == 0
    return moves[~validating], moves[validating]


def some_games(moves: MoveLog, most_moves: int, rng: np.random.Generator) -> MoveLog:
    """Whole games, drawn at random."""
    shuffled = rng.permutation(len(moves.games))
    sizes = np.bincount(moves.game, minlength=len(moves.games))[shuffled]
    return moves[np.isin(moves.game, shuffled[sizes.cumsum() <= most_moves])]


def _lots(moves: MoveLog) -> NDArray[np.int64]:
    return np.array([int(fingerprint(game.moves), 16) for game in moves.games], np.int64)[
        moves.game
    ]
