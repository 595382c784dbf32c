"""Giving each side the records that only the other has."""

from collections.abc import Set
from operator import attrgetter
from typing import Any

from storage import forgetting
from storage.corrections import Corrections
from storage.exchange.growth import growths
from storage.exchange.identity import is_imported
from storage.packs import CORRECTIONS, FORGOTTEN, GAMES, GUESSES, KINDS, NAMES, Kind, Record
from storage.records import Game
from storage.shelf import aside
from storage.store import Store
from storage.sync.report import Counts, SyncReport
from storage.sync.scope import Scope, Sieve
from storage.sync.side import Side
from storage.versions import Latest


class Union:
    def __init__(self, store: Store, ours: Side, theirs: Side) -> None:
        self.forgotten: Set[str] = frozenset()
        """By either side."""
        self._store = store
        self._ours = ours
        self._theirs = theirs

    def run(self, target: str, scope: Scope) -> SyncReport:
        # All is read first, so that a newer format is refused before anything is written.
        for kind in KINDS:
            self._ours.take_stock(kind)
            self._theirs.take_stock(kind)

        # Forgetting reaches both sides, whichever way the rest goes.
        tallies = {FORGOTTEN.folder: self._trade(FORGOTTEN, Scope())}
        self.forgotten = {marker.player for marker in self._held(FORGOTTEN)}
        if self.forgotten:
            self._erase_names(self._ours)
            self._erase_names(self._theirs)

        # Corrections come before games, as they decide which event a game is in.
        tallies[CORRECTIONS.folder] = self._trade(CORRECTIONS, scope)
        sieve = Sieve(self._store, scope, Corrections(self._held(CORRECTIONS)), self.forgotten)
        for kind in (GAMES, GUESSES, NAMES):
            tallies[kind.folder] = self._trade(kind, scope, sieve)

        sent, received, waiting, not_received = (
            Counts(**dict(zip(tallies, numbers, strict=True)))
            for numbers in zip(*tallies.values(), strict=True)
        )
        damaged = self._theirs.damaged
        return SyncReport(target, sent, received, waiting, not_received, damaged=damaged)

    def repair(self) -> list[str]:
        """Remove each damaged local file whose every record is here again, and name those."""
        entries = self._theirs.inventory.packs | self._ours.inventory.packs
        known = [name for name in self._store.archive.damaged() if name in entries]
        held = set().union(*map(self._ours.digests, KINDS)) if known else set()
        repaired = [name for name in known if held.issuperset(entries[name].digests)]
        for name in repaired:
            self._ours.shelf.remove(aside(name))
        return repaired

    def _trade(
        self, kind: Kind[Any], scope: Scope, sieve: Sieve | None = None
    ) -> tuple[int, int, int, int]:
        """How many records were sent, received, kept here, and left there."""
        here, there = self._ours.digests(kind), self._theirs.digests(kind)
        outgoing, incoming = here - there, there - here
        received = self._carry(kind, incoming, sieve, leaving=False) if scope.receive else []
        if kind is GAMES and here and any(map(is_imported, received)):
            self._join_grown(here, there, received)
            outgoing = self._ours.digests(kind) - there
        sent = self._carry(kind, outgoing, sieve, leaving=True) if scope.send else []
        waiting, left_there = len(outgoing) - len(sent), len(incoming) - len(received)
        return _count(sent), _count(received), waiting, left_there

    def _join_grown(self, here: Set[int], there: Set[int], received: list[Game]) -> None:
        """Two machines may each have imported a file at a different length."""
        held = self._ours.records(GAMES, here)
        offered = [*received, *(game for digest, game in held.items() if digest in there)]
        current = Latest([*held.values(), *received]).games
        ours, theirs = (
            [current[game.id] for game in side if game.id in current]
            for side in (held.values(), offered)
        )
        joined = [growth.joined() for growth in growths(ours, theirs)]
        self._ours.put(GAMES, joined, "Joining games that have grown")

    def _carry(
        self, kind: Kind[Record], digests: Set[int], sieve: Sieve | None, *, leaving: bool
    ) -> list[Record]:
        source, sink = (self._ours, self._theirs) if leaving else (self._theirs, self._ours)
        inventory = self._theirs.inventory
        outside = inventory.outside(sieve.fingerprint) if sieve and kind is GAMES else set()
        chosen = []
        for digest, record in source.records(kind, digests - outside).items():
            if sieve is None or sieve.passes(record, leaving=leaving):
                chosen.append(record)
            else:
                outside.add(digest)
        if kind is GAMES:
            # A database then appends to its indexes, rather than writing all over them.
            chosen.sort(key=attrgetter("id"))
        sink.put(kind, chosen, f"{'Sending' if leaving else 'Receiving'} {kind.folder}")
        return chosen

    def _held(self, kind: Kind[Record]) -> list[Record]:
        return list(self._ours.records(kind, self._ours.digests(kind)).values())

    def _erase_names(self, side: Side) -> None:
        inventory = side.inventory
        clean = inventory.clean if inventory.forgotten == self.forgotten else set()
        inventory.clean = forgetting.erase_names(side.shelf, self.forgotten, clean)
        inventory.forgotten = set(self.forgotten)
        side.take_stock(NAMES)


def _count(records: list[object]) -> int:
    """A game and its shorter selves are one game."""
    games = [each for each in records if isinstance(each, Game)]
    return len(Latest(games).games if games else records)
