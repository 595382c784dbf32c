"""The name that tells one kiosk's games from another's."""

import platform
import re
from contextlib import suppress

from storage.archive import Archive
from storage.files import WriteError
from storage.records import new_id
from storage.state import State, load_state, save_state

_FILE = "device.json"


class _Device(State):
    name: str = ""
    place: str = ""


def device_name(archive: Archive) -> str:
    """Such as `booth-3fa2`. A store that is copied elsewhere takes a new name there."""
    host = re.sub("[^a-z0-9]+", "-", platform.node().lower().split(".")[0]).strip("-")
    name = f"{host[:16] or 'device'}-{new_id()[:4]}"
    with suppress(FileNotFoundError):
        if saved := _saved_name(archive):
            return saved
    # A store that cannot be written records nothing, so any name will do there.
    with suppress(OSError, WriteError), archive.lock():
        if saved := _saved_name(archive):
            return saved
        save_state(archive.home / _FILE, _Device(name=name, place=_place(archive)))
    return name


def _saved_name(archive: Archive) -> str | None:
    saved = load_state(archive.home / _FILE, _Device)
    return saved.name if saved.place == _place(archive) else None


def _place(archive: Archive) -> str:
    # Two laptops may share a host name and a path, but a copied folder gets a new inode.
    return f"{archive.home.stat().st_ino}:{archive.home.resolve().as_uri()}"
