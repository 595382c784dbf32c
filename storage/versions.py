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


class Latest:
    """The record that counts for each game, whatever the order in which records come."""

    def __init__(self, games: Iterable[Game] = ()) -> None:
        self.games: dict[str, Game] = {}
        self.replaced: set[str] = set()
        self.update(games)

    def update(self, games: Iterable[Game]) -> list[str]:
        """Returns the ids whose record changed or went."""
        changed = []
        for game in games:
            for earlier in game.replaces:
                self.replaced.add(earlier)
                if self.games.pop(earlier, None):
                    changed.append(earlier)
            held = self.games.get(game.id)
            if held is None:
                wins = game.id not in self.replaced
            else:
                wins = held != game and rank(game) > rank(held)
            if wins:
                self.games[game.id] = game
                changed.append(game.id)
        return changed
