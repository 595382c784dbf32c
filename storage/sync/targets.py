"""Opening a target, remembering it, and knowing it again wherever it is mounted."""

import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager
from importlib.util import find_spec
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine.errors import QuadConnectError
from storage.state import State, load_state, save_state
from storage.store import Store
from storage.sync.folder import SharedFolder, open_folder
from storage.sync.shared import SharedStore, UnreachableError

SYNC_FOLDER = "sync"
_DATABASE_SCHEMES = ("postgresql://", "postgres://")
_LOOKS_REMOTE = re.compile(r"^[\w+]{2,}:/|:[^/\\]*@|password=", re.IGNORECASE)


class Known(msgspec.Struct, frozen=True):
    address: str
    id: str
    mount: str = ""
    """Where the disk that holds a folder was mounted."""


class _Memory(State):
    known: list[Known] = msgspec.field(default_factory=list)
    """The latest first."""
    last_syncs: dict[str, int] = msgspec.field(default_factory=dict)


def open_target(target: str) -> AbstractContextManager[SharedStore]:
    if target.startswith(_DATABASE_SCHEMES):
        if find_spec("psycopg") is None:
            raise QuadConnectError(
                "Syncing with PostgreSQL needs the extra `postgres`: pip install 'psycopg[binary]'"
            )
        from storage.sync.postgres import open_database

        return open_database(target)
    if not target or (_LOOKS_REMOTE.search(target) and not Path(target).is_dir()):
        # It is not repeated, as it may hold a password.
        raise QuadConnectError(
            "A target is a folder, or a URL like postgresql://user@host/database."
        )
    return open_folder(Path(target).expanduser())


def remembered_target(store: Store) -> str | None:
    known = _recall(store).known
    return known[0].address if known else None


def known_ids(store: Store) -> set[str]:
    return {each.id for each in _recall(store).known}


def last_syncs(store: Store) -> dict[str, int]:
    """When each device last synced, as far as this one has heard; milliseconds since 1970."""
    return _recall(store).last_syncs


def find_known_stick(store: Store) -> str | None:
    """A shared folder that this store has synced with and that is there now, on a stick if any."""
    return next(_whereabouts(_recall(store).known), None)


def last_target(store: Store) -> tuple[str, str]:
    """The address at which to look for the remembered target, and the id that it must have."""
    known = _recall(store).known
    if not known:
        raise QuadConnectError(
            "There is no target yet. Name a folder or a database: qc sync /media/stick"
        )
    last = known[0]
    if last.mount and last.id not in SharedFolder(Path(last.address)).ids():
        return next(_whereabouts([last]), last.address), last.id
    return last.address, last.id


def check_identity(
    store: Store, shared: SharedStore, expected: str | None, may_start: bool
) -> None:
    """Refuse a target that only looks right, such as the bare mount point of a stick."""
    ids, known = shared.ids(), _recall(store).known
    here_before = [each for each in known if each.address == shared.address]
    if isinstance(shared, SharedFolder) and shared.folder.is_relative_to(store.home.resolve()):
        raise QuadConnectError(
            f"{shared.address} is inside this machine's own store. Name another."
        )
    if not ids:
        if here_before and (mount := here_before[0].mount) and not os.path.ismount(mount):
            raise UnreachableError(
                f"Nothing is mounted at {mount}, where the shared store was. "
                "Put the stick in, or name another folder."
            )
        if not may_start:
            raise UnreachableError(
                f"There is no shared store at {shared.address}. If it is a stick, is it in? "
                f"To start a new one there: qc sync {shared.address}"
            )
    elif here_before and not may_start and not ids & ({expected} if expected else known_ids(store)):
        raise UnreachableError(
            f"{shared.address} is not the store that it was. "
            f"To sync with it all the same: qc sync {shared.address}"
        )


def remember(store: Store, shared: SharedStore, store_id: str, *, as_last: bool) -> None:
    memory = _recall(store)
    met = Known(shared.address, store_id, _mount_of(shared))
    known = [met, *memory.known] if as_last else [*memory.known[:1], met, *memory.known]
    if (known := list(dict.fromkeys(known))) != memory.known:
        save_state(_path(store), replace(memory, known=known))


def remember_syncs(store: Store, syncs: dict[str, int]) -> None:
    memory = _recall(store)
    latest = dict(sorted([*memory.last_syncs.items(), *syncs.items()]))
    if latest != memory.last_syncs:
        save_state(_path(store), replace(memory, last_syncs=latest))


def _whereabouts(known: list[Known]) -> Iterator[str]:
    folders = [each for each in known if each.mount]
    moved = [
        (mount / Path(each.address).relative_to(each.mount), each.id)
        for mount in _plugged_in()
        for each in folders
    ]
    for folder, store_id in moved + [(Path(each.address), each.id) for each in folders]:
        if store_id in SharedFolder(folder).ids():
            yield str(folder)


def _plugged_in() -> list[Path]:
    import psutil

    return [Path(disk.mountpoint) for disk in psutil.disk_partitions() if disk.mountpoint != "/"]


def _mount_of(shared: SharedStore) -> str:
    if not isinstance(shared, SharedFolder):
        return ""
    outwards = [shared.folder, *shared.folder.parents]
    return str(next(filter(os.path.ismount, outwards), outwards[-1]))


def _recall(store: Store) -> _Memory:
    return load_state(_path(store), _Memory)


def _path(store: Store) -> Path:
    return store.home / SYNC_FOLDER / "targets.json"
