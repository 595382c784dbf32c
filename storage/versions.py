"""Which of two records of one game counts: the same one in every store.

One id has several records when an imported game has grown since, or when a store was copied in
the middle of a game.
"""

from collections.abc import Iterable

from storage.packs import digest
from storage.records import Game


def advance(game: Game) -> tuple[int, int, bool]:
    """Rises with every move, undo and hint."""
    return len(game.undone), len(game.moves), game.assisted


def rank(game: Game) -> tuple[int, ...]:
    """The highest counts. Between records that are equally far on, their content decides."""
    return *advance(game), digest(game)


def replaced(games: Iterable[Game]) -> set[str]:
    return {earlier for game in games for earlier in game.replaces}


def keep_latest(latest: dict[str, Game], games: Iterable[Game]) -> list[str]:
    """Fold `games` into `latest`, and return the ids whose record changed."""
    changed = []
    for game in games:
        held = latest.get(game.id)
        if held is None or (held != game and rank(game) > rank(held)):
            latest[game.id] = game
            changed.append(game.id)
    return changed
