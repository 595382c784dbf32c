"""A sync from start to end. Cut off at any point, it has lost nothing and can be run again."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from engine.progress import Progress, unwatched
from storage import forgetting, live
from storage.files import WriteError
from storage.packs import GAMES, KINDS
from storage.shelf import Shelf
from storage.state import State, load_state
from storage.store import Store
from storage.sync import targets
from storage.sync.overlay import Overlay
from storage.sync.report import SyncReport
from storage.sync.scope import Scope
from storage.sync.shared import SharedStore, went_away
from storage.sync.side import Inventory, Side
from storage.sync.union import Union

EVERYTHING = Scope()
_DEVICES = "devices"
_DEVICE_FILE = re.compile(rf"{_DEVICES}/([a-z0-9-]{{1,40}})\.json")
_LOCAL = "local"


def sync(
    store: Store,
    target: str | None = None,
    scope: Scope = EVERYTHING,
    *,
    may_start: bool = False,
    becomes_target: bool = True,
    dry_run: bool = False,
    progress: Progress = unwatched,
) -> SyncReport:
    """Sync with a folder or a database; with the last one if `target` is None.

    Pass `may_start` only when a person has just named the target. Without it, an empty target or
    one that has become another store raises `UnreachableError`, as does one that is offline.
    Without `becomes_target`, the last target stays what it was, if there is one.
    """
    expected = None
    if target is None:
        (target, expected), may_start = targets.last_target(store), False
    with targets.open_target(target) as shared:
        targets.check_identity(store, shared, expected, may_start)
        if dry_run:
            return _dry_run(store, shared, scope, progress)
        if started := not shared.ids():
            shared.start()
        if (store_id := min(shared.ids(), default=None)) is None:
            raise went_away(shared.address)
        targets.remember(store, shared, store_id, as_last=becomes_target)
        return replace(_sync(store, shared, store_id, scope, progress), started=started)


def unsynced(store: Store) -> int:
    """How many games no shared store is known to hold, those in progress included."""
    ours = _local_overlay(store, unwatched)
    ours.put(GAMES, live.unpacked_games(store.archive), "")
    games = ours.digests(GAMES)
    for store_id in targets.known_ids(store):
        for entry in load_state(_inventory(store, store_id), Inventory).packs.values():
            games.difference_update(entry.digests)
    return len(games)


def _sync(
    store: Store, shared: SharedStore, store_id: str, scope: Scope, progress: Progress
) -> SyncReport:
    archive = store.archive
    in_progress = live.pack_abandoned(archive)
    for kind in KINDS:
        archive.merge(kind)

    ours = Side(archive.shelf, _inventory(store, _LOCAL), trusted=True, progress=progress)
    theirs = Side(shared, _inventory(store, store_id), trusted=False, progress=progress)
    union = Union(store, ours, theirs)
    report = union.run(shared.address, scope)
    forgetting.erase_clones(store.home, union.forgotten)
    if scope.send:
        # The file never differs: the time of the sync is the time at which it was written.
        # A full or write-protected stick that needed nothing from us is still a good sync.
        with suppress(WriteError):
            shared.put(f"{_DEVICES}/{store.device}.json", msgspec.json.encode(State()))
    devices = _devices(shared)
    # A stick that has been pulled reads as empty, and would pass for one with nothing new.
    if store_id not in shared.ids():
        raise went_away(shared.address)

    repaired = union.repair()
    ours.save()
    theirs.save()
    targets.remember_syncs(store, devices)
    for folder in (live.LIVE, *(kind.folder for kind in KINDS)):
        archive.sweep(folder)
    archive.recall_damage()
    return replace(report, in_progress=in_progress, repaired=repaired, devices=devices)


def _dry_run(store: Store, shared: SharedStore, scope: Scope, progress: Progress) -> SyncReport:
    ids = shared.ids()
    unpacked = live.unpacked_games(store.archive)
    abandoned = [game for game in unpacked if not live.is_being_played(store.archive, game.id)]
    ours = _local_overlay(store, progress)
    ours.put(GAMES, abandoned, "Looking for games that were cut off")
    inventory = _inventory(store, min(ids, default="new"))
    theirs = Side(Overlay(shared if ids else None), inventory, trusted=False, progress=progress)
    return replace(
        Union(store, ours, theirs).run(shared.address, scope),
        in_progress=len(unpacked) - len(abandoned),
        started=not ids,
        dry_run=True,
        devices=_devices(theirs.shelf),
    )


def _local_overlay(store: Store, progress: Progress) -> Side:
    shelf = Overlay(store.archive.shelf)
    side = Side(shelf, _inventory(store, _LOCAL), trusted=True, progress=progress)
    side.take_stock(GAMES)
    return side


def _devices(shelf: Shelf) -> dict[str, int]:
    return {
        found[1]: stamp.written_at
        for name, stamp in sorted(shelf.files(_DEVICES).items())
        if (found := _DEVICE_FILE.fullmatch(name))
    }


def _inventory(store: Store, store_id: str) -> Path:
    return store.home / targets.SYNC_FOLDER / f"{store_id}.json"
