"""Where packs lie: the one interface to the local store, a shared folder and a database."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from storage.files import make_folder, sync_folder, write_atomically
from storage.packs import MAX_PACK_BYTES, PACK_NAME

DAMAGED = "damaged"


class Stamp(NamedTuple):
    """Differs once a file has been written again."""

    size: int
    written_at: int
    """Milliseconds since 1970."""


class Shelf(Protocol):
    """Files under names such as `games/a/a1b2.json`."""

    def files(self, folder: str) -> dict[str, Stamp]:
        """Every file in a folder, at any depth."""

    def get(self, name: str) -> bytes | None:
        """A file's first `MAX_PACK_BYTES`, or None if it has gone."""

    def put(self, name: str, data: bytes) -> None:
        """Store a file durably, whole or not at all."""

    def remove(self, name: str) -> None: ...

    def set_aside(self, name: str) -> None:
        """Move a file to `aside(name)`."""


def aside(name: str) -> str:
    return f"{DAMAGED}/{name}"


def packs_on(shelf: Shelf, folder: str) -> dict[str, Stamp]:
    """Leaves out half-written files and what file managers scatter."""
    return {name: stamp for name, stamp in shelf.files(folder).items() if PACK_NAME.fullmatch(name)}


class FolderShelf:
    def __init__(self, root: Path, *, removable: bool = False) -> None:
        """A `removable` root is never made again, for that would be on the wrong disk."""
        self.root = root
        self._within = root if removable else None

    def files(self, folder: str) -> dict[str, Stamp]:
        return dict(self._walk(folder))

    def get(self, name: str) -> bytes | None:
        try:
            with (self.root / name).open("rb") as file:
                return file.read(min(os.fstat(file.fileno()).st_size, MAX_PACK_BYTES))
        except FileNotFoundError:
            return None

    def put(self, name: str, data: bytes) -> None:
        write_atomically(self.root / name, data, within=self._within)

    def remove(self, name: str) -> None:
        path = self.root / name
        path.unlink(missing_ok=True)
        sync_folder(path.parent)

    def set_aside(self, name: str) -> None:
        # Where nothing can be written, the file stays and is found damaged again next time.
        with suppress(OSError):
            place = self.root / aside(name)
            make_folder(place.parent, within=self.root)
            (self.root / name).replace(place)

    def _walk(self, folder: str) -> Iterator[tuple[str, Stamp]]:
        with suppress(FileNotFoundError), os.scandir(self.root / folder) as entries:
            for entry in entries:
                name = f"{folder}/{entry.name}"
                if entry.is_dir(follow_symlinks=False):
                    yield from self._walk(name)
                elif entry.is_file():
                    # A file may be merged away between being listed and being measured.
                    with suppress(FileNotFoundError):
                        status = entry.stat()
                        yield name, Stamp(status.st_size, status.st_mtime_ns // 1_000_000)
