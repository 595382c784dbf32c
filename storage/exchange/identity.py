"""Ids for games and players that come from outside.

The same file gives the same ids on every machine. A game's id has two halves:

    lineage   from its event and what the file calls it, which stay the same as the game grows
    content   from its moves, its movers, its device and when it began
"""

import re
from collections import Counter
from hashlib import blake2b

import msgspec

from storage.records import Game

LINEAGE_LENGTH = 16


def is_own_id(label: str) -> bool:
    """Whether the label has the form of the ids that QuadConnect gives out."""
    return re.fullmatch(r"[0-9a-fA-F]{32}", label) is not None


def player_id(event: str, label: str) -> str:
    return _digest(16, "player", event, _spelling(label))


def lineage(event: str, label: str) -> str:
    return _digest(LINEAGE_LENGTH // 2, "game", event, _spelling(label))


class GameIds:
    """Ids for the games of one file, in which equal games are still separate games."""

    def __init__(self) -> None:
        self._seen: Counter[tuple[str, str]] = Counter()

    def of(self, game: Game, label: str, event: str) -> str:
        line, content = lineage(event, label), fingerprint(game, len(game.moves))
        self._seen[line, content] += 1
        return line + _digest(8, content, self._seen[line, content])


def is_imported(game: Game) -> bool:
    """Whether its id was derived from its content, as the first of a file's equal games."""
    return game.id[LINEAGE_LENGTH:] == _digest(8, fingerprint(game, len(game.moves)), 1)


def fingerprint(game: Game, plies: int) -> str:
    """Equal for games that are the same up to `plies`."""
    turns = game.turns[:plies]
    movers = game.movers[: max(turns, default=-1) + 1]
    start = game.played_at[0] if game.played_at else None
    # Whole minutes, because a spreadsheet may drop the seconds.
    minute = None if start is None else start // 60_000
    return _digest(16, game.moves[:plies], movers, turns, game.device, minute)


def _spelling(label: str) -> str:
    """One form for all that a spreadsheet may make of a label: `007`, `7` and `7.0` are alike."""
    number = re.fullmatch(r"0*([0-9]+)(\.0+)?", label)
    return number[1] if number else label.casefold()


def _digest(size: int, *parts: object) -> str:
    return blake2b(msgspec.json.encode(parts), digest_size=size).hexdigest()
