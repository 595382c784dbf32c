"""Erasing what a store holds about the players who asked to be forgotten."""

import shutil
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

import msgspec

from storage import packs
from storage.packs import NAMES, DamagedFileError
from storage.shelf import Shelf, aside


class _Card(msgspec.Struct):
    player: str | None = None


def erase_clones(home: Path, forgotten: Set[str]) -> None:
    for card in list(home.glob("models/*/card.json")):
        with suppress(FileNotFoundError, msgspec.DecodeError):
            if msgspec.json.decode(card.read_bytes(), type=_Card).player in forgotten:
                shutil.rmtree(card.parent)


def erase_names(shelf: Shelf, forgotten: Set[str], clean: Set[str] = frozenset()) -> set[str]:
    """Write again, without them, each pack that names these players.

    Returns the packs now known to be clean, which a later call may skip.
    """
    files = (shelf.files(NAMES.folder) | shelf.files(aside(NAMES.folder))).keys()
    sifted = files & clean
    for name in files - clean:
        data = shelf.get(name) or b""
        try:
            names = packs.unpack(NAMES, name, data)
        except DamagedFileError:
            # What cannot be read cannot be sifted. An id is written before its name.
            if any(player.encode() in data for player in forgotten):
                shelf.remove(name)
            continue
        kept = [each for each in names if each.player not in forgotten]
        if len(kept) == len(names):
            sifted.add(name)
            continue
        for pack in packs.packs_of(NAMES, kept):
            shelf.put(pack.name, pack.data)
        shelf.remove(name)
    return sifted
