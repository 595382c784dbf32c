"""Corrections as rules, applied in one order everywhere.

A correction covers the games that match it, even those that arrive later from a kiosk that had
not heard of it. It spares games begun where it was already known: renaming `casual` today does
not take tomorrow's casual games.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from storage.records import Correction, Game, Guess, Selection

Correctable = TypeVar("Correctable", Game, Guess)


class Recorded(Protocol):
    """What corrections look at."""

    @property
    def event(self) -> str: ...
    @property
    def excluded(self) -> bool: ...
    @property
    def device(self) -> str: ...
    @property
    def started_at(self) -> int | None: ...
    @property
    def spared(self) -> Iterable[str]: ...


class Standing(NamedTuple):
    event: str
    excluded: bool


class Corrections:
    def __init__(self, records: Iterable[Correction]) -> None:
        self.history = sorted(set(records), key=lambda each: (each.counter, each.id))
        self.undone = {each.target for each in self.history if each.action == "undo"}
        self.in_force = [
            each for each in self.history if each.action != "undo" and each.id not in self.undone
        ]

    @property
    def next_counter(self) -> int:
        return self.history[-1].counter + 1 if self.history else 1

    def standing(self, record: Recorded) -> Standing:
        event, excluded = record.event, record.excluded
        for each in self.in_force:
            if selects(each.games, record, event) and each.id not in record.spared:
                if each.action == "move":
                    event = each.target
                else:
                    excluded = each.action == "exclude"
        return Standing(event, excluded)

    def applied_to(self, record: Correctable) -> Correctable:
        if not self.in_force and not record.spared:
            return record
        event, excluded = self.standing(record)
        return replace(record, event=event, excluded=excluded, spared=())

    def sparing(self, record: Correctable) -> Correctable:
        """A new record, marked so that the corrections known so far leave it alone."""
        spared = tuple(
            each.id for each in self.in_force if selects(each.games, record, record.event)
        )
        return record if spared == record.spared else replace(record, spared=spared)

    def renamed(self, event: str) -> str:
        """What an event is called now, after each rename or merge of the whole of it."""
        for each in self.in_force:
            if each.action == "move" and each.games == Selection(event=event):
                event = each.target
        return event


def selects(games: Selection, record: Recorded, event: str) -> bool:
    """Whether a record that now lies under `event` is among `games`."""
    if (games.event and games.event != event) or (games.device and games.device != record.device):
        return False
    if games.since is None and games.until is None:
        return True
    started_at = record.started_at
    return (
        started_at is not None
        and (games.since is None or started_at >= games.since)
        and (games.until is None or started_at < games.until)
    )
