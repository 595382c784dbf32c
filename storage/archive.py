"""The packs of the local store: read without a lock, and merged while they are small."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from engine.errors import QuadConnectError
from storage import packs
from storage.files import SCRAP_SUFFIX, make_folder
from storage.packs import DamagedFileError, Kind, Record
from storage.records import now_ms
from storage.shelf import DAMAGED, FolderShelf, aside, packs_on

SMALL_PACK_BYTES = 250_000
MAX_SMALL_PACKS = 32
_SCRAP_AGE_MS = 3_600_000

log = logging.getLogger(__name__)


class InvalidRecordError(QuadConnectError):
    pass


class Archive:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.shelf = FolderShelf(home)
        self._named: set[str] = set()

    def read(self, kind: Kind[Record], seen: set[str] | None = None) -> Iterator[Record]:
        """Every record, some perhaps twice. Packs in `seen` are skipped, and the rest added."""
        seen = set() if seen is None else seen
        listed = None
        # A merge writes the new pack before it removes the old, so looking again finds it.
        while listed != (listed := packs_on(self.shelf, kind.folder).keys()):
            for name in sorted(listed - seen):
                if (records := self.load(kind, name)) is not None:
                    seen.add(name)
                    yield from records

    def load(self, kind: Kind[Record], name: str) -> list[Record] | None:
        """One pack's records; None if it has gone or is damaged."""
        data = self.shelf.get(name)
        try:
            return None if data is None else packs.unpack(kind, name, data, trusted=True)
        except DamagedFileError:
            self.set_aside(name)
            return None

    def add(self, kind: Kind[Record], records: Sequence[Record]) -> None:
        check(kind, records)
        self._write(kind, records)
        self.merge(kind)

    def merge(self, kind: Kind[Record]) -> None:
        """Keep the number of files low. It can wait if the store is busy or the disk is full."""
        listing = packs_on(self.shelf, kind.folder)
        small = [name for name, stamp in listing.items() if stamp.size < SMALL_PACK_BYTES]
        if len(small) < MAX_SMALL_PACKS:
            return
        with suppress(OSError, QuadConnectError), self.lock(wait=False):
            loaded = {name: held for name in small if (held := self.load(kind, name)) is not None}
            written = self._write(kind, (record for held in loaded.values() for record in held))
            for name in loaded.keys() - written:
                (self.home / name).unlink(missing_ok=True)

    def sweep(self, folder: str) -> None:
        """Remove the half-written files that crashes left."""
        for name, stamp in self.shelf.files(folder).items():
            if name.endswith(SCRAP_SUFFIX) and now_ms() - stamp.written_at > _SCRAP_AGE_MS:
                self.shelf.remove(name)

    def lock(self, *, wait: bool = True) -> AbstractContextManager[object]:
        """Held by whoever removes packs. Raises `TimeoutError` rather than wait, if told to."""
        from filelock import FileLock

        make_folder(self.home)
        return FileLock(self.home / "store.lock", blocking=wait)

    def set_aside(self, name: str) -> None:
        self.shelf.set_aside(name)
        self._name_damaged(name)

    def damaged(self) -> list[str]:
        """The files that were set aside and still wait for repair."""
        return sorted(name.removeprefix(f"{DAMAGED}/") for name in self.shelf.files(DAMAGED))

    def recall_damage(self) -> None:
        for name in self.damaged():
            self._name_damaged(name)

    def _name_damaged(self, name: str) -> None:
        if name not in self._named:
            self._named.add(name)
            log.warning(
                "%s is damaged and was set aside, so what it held may be missing. Run `qc doctor`.",
                self.home / name,
            )

    def _write(self, kind: Kind[Record], records: Iterable[Record]) -> set[str]:
        written = set()
        for pack in packs.packs_of(kind, records):
            self.shelf.put(pack.name, pack.data)
            written.add(pack.name)
            # Importing a file again can make anew the very pack that was damaged.
            (self.home / aside(pack.name)).unlink(missing_ok=True)
        return written


def check(kind: Kind[Record], records: Sequence[Record]) -> None:
    if fault := kind.fault_in(records):
        raise InvalidRecordError(f"Nothing was stored, because {fault}.")
