"""Which records a sync lets through."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from storage.corrections import Corrections
from storage.records import Game, Guess, Name, event_name, players_of
from storage.store import Store


@dataclass(frozen=True)
class Scope:
    events: Sequence[str] = ()
    """All, if none is named. Corrections travel whatever their event."""
    names: bool = False
    """Whether typed names may leave this machine."""
    send: bool = True
    receive: bool = True


class Sieve:
    def __init__(
        self, store: Store, scope: Scope, corrections: Corrections, forgotten: Set[str]
    ) -> None:
        self._store = store
        self._scope = scope
        self._corrections = corrections
        self._forgotten = forgotten
        self._events = {
            event: corrections.renamed(event) for event in map(event_name, scope.events)
        }

    @property
    def fingerprint(self) -> str:
        """While this stays the same, so does the fate of every game."""
        in_force = [each.id for each in self._corrections.in_force] if self._events else []
        return repr([sorted(self._events), in_force])

    def passes(self, record: object, *, leaving: bool) -> bool:
        match record:
            case Game() | Guess():
                return self._is_of_events(record)
            case Name(player=player) if player in self._forgotten:
                return False
            case Name(player=player, is_private=True):
                allowed = self._scope.names or not leaving
                return allowed and (not self._events or player in self._players)
        return True

    def _is_of_events(self, record: Game | Guess) -> bool:
        if not self._events:
            return True
        event = self._corrections.standing(record).event
        # A kiosk goes on sending its games after someone elsewhere has renamed its event.
        return event in self._events or event == self._events.get(record.event)

    @cached_property
    def _players(self) -> set[str]:
        return players_of(filter(self._is_of_events, self._store.recorded().games.values()))
