"""One side of a sync: which records it holds, remembered so that no pack is read twice."""

from collections.abc import Iterable, Iterator, Sequence, Set
from pathlib import Path
from typing import Any

import msgspec

from engine.errors import QuadConnectError
from engine.progress import Progress, unwatched
from storage import packs
from storage.packs import MAX_PACK_BYTES, DamagedFileError, Kind, Record
from storage.shelf import DAMAGED, Shelf, Stamp, aside, packs_on
from storage.state import State, load_state, save_state

MAX_ARRIVING_BYTES = 500_000_000
"""About 750,000 games."""
_SCOPES_KEPT = 3


class _Entry(msgspec.Struct, array_like=True, gc=False):
    stamp: Stamp
    digests: list[int]


class Inventory(State):
    packs: dict[str, _Entry] = msgspec.field(default_factory=dict)
    passed_over: dict[str, set[int]] = msgspec.field(default_factory=dict)
    """For each of the last few scopes, the games that lie outside it."""
    forgotten: set[str] = msgspec.field(default_factory=set)
    clean: set[str] = msgspec.field(default_factory=set)
    """The packs that name none of `forgotten`."""

    def outside(self, scope: str) -> set[int]:
        # Several, because a kiosk and a dashboard may take turns, each with its own event.
        if scope not in self.passed_over:
            self.passed_over = dict([*self.passed_over.items()][-_SCOPES_KEPT:]) | {scope: set()}
        return self.passed_over[scope]


class Side:
    def __init__(
        self, shelf: Shelf, path: Path, *, trusted: bool, progress: Progress = unwatched
    ) -> None:
        self.shelf = shelf
        self.inventory = load_state(path, Inventory)
        self.damaged: dict[str, str] = {}
        """What is wrong with each damaged file that was met."""
        self._path = path
        self._saved = self._snapshot()
        self._trusted = trusted
        self._progress = progress
        self._present: dict[Kind[Any], set[str]] = {}
        self._loaded: dict[str, Sequence[Any]] = {}

    def take_stock(self, kind: Kind[Any]) -> None:
        """Read the packs that are new or were written again."""
        known = self.inventory.packs
        listing = packs_on(self.shelf, kind.folder)
        unread = {
            name: stamp
            for name, stamp in listing.items()
            if name not in known or known[name].stamp != stamp
        }
        if not self._trusted:
            _refuse_too_much(unread.values())
        present = set(listing)
        for done, name in enumerate(sorted(unread)):
            self._progress(f"Comparing {kind.folder}", done, len(unread))
            if (records := self._load(kind, name)) is None:
                present.remove(name)
            else:
                known[name] = _Entry(unread[name], list(map(packs.digest, records)))
        self._present[kind] = present

    def digests(self, kind: Kind[Any]) -> set[int]:
        return set().union(*(self.inventory.packs[name].digests for name in self._present[kind]))

    def records(self, kind: Kind[Record], wanted: Set[int]) -> dict[int, Record]:
        """The records with these digests, even if their packs are being merged meanwhile."""
        found: dict[int, Record] = {}
        tried: set[str] = set()
        while len(found) < len(wanted) and (names := sorted(self._present[kind] - tried)):
            tried.update(names)
            found.update(self._picked(kind, names, wanted))
            if len(found) < len(wanted):
                self.take_stock(kind)
        return found

    def put(self, kind: Kind[Record], records: Sequence[Record], task: str) -> None:
        written = {}
        done = 0
        for pack in packs.packs_of(kind, records):
            self._progress(task, done, len(records))
            self.shelf.put(pack.name, pack.data)
            written[pack.name] = list(map(packs.digest, pack.records))
            done += len(pack.records)
        for name, stamp in packs_on(self.shelf, kind.folder).items() if written else ():
            if name in written:
                self.inventory.packs[name] = _Entry(stamp, written[name])
                self._present[kind].add(name)

    def save(self) -> None:
        """Entries of damaged packs are kept: they tell when all that one held is back."""
        present, set_aside = set().union(*self._present.values()), self.shelf.files(DAMAGED)
        self.inventory.packs = {
            name: entry
            for name, entry in self.inventory.packs.items()
            if name in present or (self._trusted and aside(name) in set_aside)
        }
        if self._snapshot() != self._saved:
            save_state(self._path, self.inventory)

    def _snapshot(self) -> bytes:
        return msgspec.json.encode(self.inventory, order="deterministic")

    def _picked(
        self, kind: Kind[Record], names: Iterable[str], wanted: Set[int]
    ) -> Iterator[tuple[int, Record]]:
        for name in names:
            digests = self.inventory.packs[name].digests
            if not wanted.isdisjoint(digests):
                for digest, record in zip(digests, self._load(kind, name) or (), strict=False):
                    if digest in wanted:
                        yield digest, record

    def _load(self, kind: Kind[Record], name: str) -> Sequence[Record] | None:
        if name not in self._loaded:
            if name in self.damaged or (data := self.shelf.get(name)) is None:
                return None
            try:
                self._loaded[name] = packs.unpack(kind, name, data, trusted=self._trusted)
            except DamagedFileError as fault:
                self.damaged[name] = str(fault)
                self._present.get(kind, set()).discard(name)
                self.shelf.set_aside(name)
                return None
        return self._loaded[name]


def _refuse_too_much(stamps: Iterable[Stamp]) -> None:
    arriving = sum(min(stamp.size, MAX_PACK_BYTES) for stamp in stamps)
    if arriving > MAX_ARRIVING_BYTES:
        raise QuadConnectError(
            f"The target holds {arriving // 10**6:,} MB that is new here, and one sync takes at "
            f"most {MAX_ARRIVING_BYTES // 10**6} MB. Check that it is the right one."
        )
