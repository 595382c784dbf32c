"""Erasing what a store holds about the players who asked to be forgotten."""

import shutil
from collections.abc import Set
from contextlib import suppress

import msgspec

from storage import packs
from storage.archive import Archive
from storage.packs import NAMES, DamagedFileError
from storage.shelf import Shelf, aside


class _Card(msgspec.Struct):
    player: str | None = None


def erase_locally(archive: Archive, forgotten: Set[str]) -> None:
    with archive.lock():
        erase_names(archive.shelf, forgotten)
    for card in list(archive.home.glob("models/*/card.json")):
        with suppress(FileNotFoundError, msgspec.DecodeError):
            if msgspec.json.decode(card.read_bytes(), type=_Card).player in forgotten:
                shutil.rmtree(card.parent)


def erase_names(shelf: Shelf, forgotten: Set[str]) -> None:
    """Write again without them each pack that names these players."""
    for name in shelf.files(NAMES.folder) | shelf.files(aside(NAMES.folder)):
        data = shelf.get(name) or b""
        try:
            names = packs.unpack(NAMES, name, data)
        except DamagedFileError:
            # What cannot be read cannot be sifted. An id is written before its name.
            if any(player.encode() in data for player in forgotten):
                shelf.remove(name)
            continue
        kept = [each for each in names if each.player not in forgotten]
        if len(kept) < len(names):
            for pack in packs.packs_of(NAMES, kept):
                shelf.put(pack.name, pack.data)
            shelf.remove(name)
