"""Giving each side the records that only the other has."""

from collections import Counter
from collections.abc import Set
from typing import Any

from storage import forgetting
from storage.corrections import Corrections
from storage.packs import CORRECTIONS, FORGOTTEN, GAMES, GUESSES, KINDS, NAMES, Kind, Record
from storage.shelf import aside
from storage.store import Store
from storage.sync.report import Counts
from storage.sync.scope import Scope, Sieve
from storage.sync.side import Side


class Union:
    def __init__(self, store: Store, ours: Side, theirs: Side, scope: Scope) -> None:
        self._sent, self._received = Counter[str](), Counter[str]()
        self._waiting, self._not_received = Counter[str](), Counter[str]()
        self._store = store
        self._ours = ours
        self._theirs = theirs
        self._scope = scope
        self._sieve = Sieve(store, Scope(), Corrections(()), frozenset())

    def run(self) -> frozenset[str]:
        """Returns the players that either side has forgotten."""
        ours, theirs, scope = self._ours, self._theirs, self._scope
        # All is read first, so that a newer format is refused before anything is written.
        for kind in KINDS:
            ours.take_stock(kind)
            theirs.take_stock(kind)

        # Forgetting reaches both sides, whichever way the rest goes.
        self._trade(FORGOTTEN, send=True, receive=True)
        forgotten = frozenset(marker.player for marker in self._held(FORGOTTEN))
        if forgotten:
            _erase(ours, forgotten)
            _erase(theirs, forgotten)

        self._trade(CORRECTIONS, send=scope.send, receive=scope.receive)
        self._sieve = Sieve(self._store, scope, Corrections(self._held(CORRECTIONS)), forgotten)
        if theirs.inventory.scope != self._sieve.fingerprint:
            theirs.inventory.scope, theirs.inventory.passed_over = self._sieve.fingerprint, set()
        for kind in (GAMES, GUESSES, NAMES):
            self._trade(kind, send=scope.send, receive=scope.receive)
        return forgotten

    def counts(self) -> tuple[Counts, Counts, Counts, Counts]:
        """Sent, received, waiting and not received."""
        sent, received = Counts(**self._sent), Counts(**self._received)
        return sent, received, Counts(**self._waiting), Counts(**self._not_received)

    def repair(self) -> list[str]:
        """Remove each damaged local file whose every record is here again, and name those."""
        entries = self._theirs.inventory.packs | self._ours.inventory.packs
        known = [name for name in self._store.archive.damaged() if name in entries]
        held = set().union(*map(self._ours.digests, KINDS)) if known else set()
        repaired = [name for name in known if held.issuperset(entries[name].digests)]
        for name in repaired:
            self._ours.shelf.remove(aside(name))
        return repaired

    def _trade(self, kind: Kind[Any], *, send: bool, receive: bool) -> None:
        here, there = self._ours.digests(kind), self._theirs.digests(kind)
        outgoing, incoming = here - there, there - here
        sent = self._carry(kind, outgoing, leaving=True) if send else 0
        received = self._carry(kind, incoming, leaving=False) if receive else 0
        self._sent[kind.folder], self._waiting[kind.folder] = sent, len(outgoing) - sent
        self._received[kind.folder] = received
        self._not_received[kind.folder] = len(incoming) - received

    def _carry(self, kind: Kind[Any], digests: Set[int], *, leaving: bool) -> int:
        source, sink = (self._ours, self._theirs) if leaving else (self._theirs, self._ours)
        passed_over = self._theirs.inventory.passed_over
        chosen = []
        for digest, record in source.records(kind, digests - passed_over).items():
            if self._sieve.passes(record, leaving=leaving):
                chosen.append(record)
            elif kind is GAMES:
                passed_over.add(digest)
        sink.put(kind, chosen, f"{'Sending' if leaving else 'Receiving'} {kind.folder}")
        return len(chosen)

    def _held(self, kind: Kind[Record]) -> list[Record]:
        return list(self._ours.records(kind, self._ours.digests(kind)).values())


def _erase(side: Side, forgotten: Set[str]) -> None:
    inventory = side.inventory
    clean = inventory.clean if inventory.forgotten == forgotten else set()
    inventory.clean = forgetting.erase_names(side.shelf, forgotten, clean)
    inventory.forgotten = set(forgotten)
    side.take_stock(NAMES)
