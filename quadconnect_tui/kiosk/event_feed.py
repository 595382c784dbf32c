"""The event so far, kept up to date by reading only what is new in the store."""

import threading
from dataclasses import dataclass, field, replace
from typing import Self

from agents.behaviour.leaderboard import Standing, leaderboard
from agents.behaviour.rate import Rate
from agents.behaviour.tally import Tally
from storage.records import Game
from storage.store import Store


@dataclass(frozen=True, slots=True)
class EventSoFar:
    event: str = ""
    games: dict[str, Game] = field(default_factory=dict)
    """By id; none that is excluded or still being played."""
    tally: Tally = field(default_factory=Tally)
    standings: list[Standing] = field(default_factory=list)
    right_guesses: Rate = field(default_factory=Rate)

    def plus(self, games: list[Game]) -> Self:
        tally = self.tally + Tally.of(games)
        standings = self.standings if tally.wins == self.tally.wins else leaderboard(tally.wins)
        by_id = self.games | {game.id: game for game in games}
        return replace(self, games=by_id, tally=tally, standings=standings)


class EventFeed:
    def __init__(self, store: Store) -> None:
        self._follower = store.follow()
        self._turn = threading.Lock()
        self._so_far = EventSoFar()

    def latest(self, event: str) -> EventSoFar:
        """Reads the disk, so call it in the background."""
        with self._turn:
            update, so_far = self._follower.poll(), self._so_far
            touched = [*update.removed, *(game.id for game in update.changed)]
            if so_far.event != event or not so_far.games.keys().isdisjoint(touched):
                so_far = EventSoFar(event)
            live = {game.id for game in update.live}
            fresh = [
                game
                for key, game in self._follower.games.items()
                if key not in so_far.games and key not in live
                if game.event == event and not game.excluded
            ]
            verdicts = [
                guess.is_right
                for guess in self._follower.guesses.values()
                if guess.event == event and not guess.excluded
            ]
            so_far = so_far.plus(fresh) if fresh else so_far
            self._so_far = replace(so_far, right_guesses=Rate(sum(verdicts), len(verdicts)))
            return self._so_far
