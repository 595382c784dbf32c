"""Watching a store, reading only what is new."""

from dataclasses import dataclass

from storage import live
from storage.archive import Archive
from storage.corrections import Corrections
from storage.packs import CORRECTIONS, GAMES, GUESSES
from storage.records import Game, Guess
from storage.versions import Latest


@dataclass(frozen=True)
class Update:
    """Games and guesses have their corrections applied. Excluded ones come too, marked so."""

    changed: list[Game]
    """New, moved on, or corrected since the last poll."""
    removed: list[str]
    """Ids of games that a longer import replaced, or whose every move was taken back."""
    live: list[Game]
    """All that are being played now."""
    guesses: list[Guess]
    """New or corrected since the last poll."""


class Follower:
    def __init__(self, archive: Archive) -> None:
        self.games: dict[str, Game] = {}
        """Every game as of the last poll, by id."""
        self.guesses: dict[str, Guess] = {}
        self._archive = archive
        self._seen: set[str] = set()
        self._latest = Latest()
        self._recorded_guesses: dict[str, Guess] = {}
        self._corrections = Corrections(())

    def poll(self) -> Update:
        """The first poll reports the whole store."""
        archive, seen = self._archive, set(self._seen)
        unpacked = live.unpacked_games(archive)
        games = [*unpacked, *archive.read(GAMES, seen)]
        guesses = {guess.id: guess for guess in archive.read(GUESSES, seen)}
        corrections = list(archive.read(CORRECTIONS, seen))
        # Only now, so that a poll that fails half-way loses nothing.
        self._seen = seen

        touched = self._latest.update(games)
        self._recorded_guesses |= guesses
        if corrections:
            self._corrections = Corrections([*self._corrections.history, *corrections])
            touched, guesses = [*touched, *self._latest.games], self._recorded_guesses

        changed, removed = [], []
        for game_id in touched:
            recorded = self._latest.games.get(game_id)
            if recorded is None or not recorded.moves:
                removed += [game_id] if self.games.pop(game_id, None) else []
            elif (game := self._corrections.applied_to(recorded)) != self.games.get(game_id):
                self.games[game_id] = game
                changed.append(game)
        fresh = [
            guess
            for guess in map(self._corrections.applied_to, guesses.values())
            if guess != self.guesses.get(guess.id)
        ]
        self.guesses |= {guess.id: guess for guess in fresh}
        playing = [
            self.games[game.id]
            for game in unpacked
            if game.id in self.games and live.is_being_played(archive, game.id)
        ]
        return Update(changed, removed, playing, fresh)
