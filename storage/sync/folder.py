"""A shared store in a folder: a stick or a network share. It needs no locks."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from storage.files import WriteError, write_atomically
from storage.records import new_id
from storage.shelf import FolderShelf
from storage.state import State, load_state
from storage.sync.shared import UnreachableError, went_away

STORE_FOLDER = "quadconnect-shared"
_MARKER = re.compile(r"store-([0-9a-f]{32})\.json")


class SharedFolder(FolderShelf):
    def __init__(self, folder: Path) -> None:
        folder = folder.resolve()
        self.folder = folder.parent if folder.name == STORE_FOLDER else folder
        super().__init__(self.folder / STORE_FOLDER, removable=True)
        self.was_seen = False

    @property
    def address(self) -> str:
        return str(self.folder)

    def exists(self) -> bool:
        return os.path.isdir(self.folder)  # noqa: PTH112 (`Path.is_dir` raises on a dead share)

    def ids(self) -> set[str]:
        # The id is the marker's name, so that neither damage nor a second starter can change it.
        try:
            markers = [
                found for path in self.root.iterdir() if (found := _MARKER.fullmatch(path.name))
            ]
        except OSError:
            return set()
        for marker in markers:
            load_state(self.root / marker[0], State)
        self.was_seen |= bool(markers)
        return {marker[1] for marker in markers}

    def start(self) -> None:
        marker = self.root / f"store-{new_id()}.json"
        write_atomically(marker, msgspec.json.encode(State()), within=self.folder)


@contextmanager
def open_folder(path: Path) -> Iterator[SharedFolder]:
    shared = SharedFolder(path)
    if not shared.exists():
        raise UnreachableError(
            f"There is no folder {shared.address}. "
            "Check the path and that the stick is in; a new folder must be made first."
        )
    try:
        yield shared
    except (OSError, WriteError) as error:
        if not shared.ids() and (shared.was_seen or not shared.exists()):
            raise went_away(shared.address) from error
        raise
