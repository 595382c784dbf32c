"""Checks of a store and of the machine under it, for before a booth opens."""

import shutil
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from engine.errors import QuadConnectError
from engine.progress import Progress, unwatched
from storage.files import SCRAP_SUFFIX, write_atomically
from storage.moments import local_time
from storage.packs import KINDS
from storage.records import now_ms
from storage.shelf import DAMAGED
from storage.store import Store
from storage.sync.scope import Scope
from storage.sync.targets import find_known_stick, remembered_target
from storage.sync.transfer import sync, unsynced

TOO_LITTLE_BYTES = 20_000_000
LITTLE_BYTES = 500_000_000
CLOCK_SLACK_MS = 5 * 60_000
EARLIEST_YEAR = 2026
"""No QuadConnect is older, so a clock that says so has lost its battery."""

Verdict = Literal["ok", "warn", "fail"]


class Finding(NamedTuple):
    verdict: Verdict
    detail: str
    remedy: str = ""


def check_store(store: Store, progress: Progress = unwatched) -> Finding:
    """Read every file against its hash, and fetch what a damaged one held from a shared store."""
    for kind in KINDS:
        for _ in store.archive.read(kind):
            pass
    games = store.games(include_excluded=True)
    if not (damaged := store.archive.damaged()):
        return Finding("ok", f"Every file is intact. Games: {len(games):,}.")
    obstacle = _fetch_again(store, progress)
    if left := store.archive.damaged():
        return Finding(
            "fail",
            f"Damaged and set aside: {', '.join(left)}. {obstacle}",
            "Sync with a store that holds what is missing. If none does, give it up by moving "
            f"the folder {store.home / DAMAGED} away.",
        )
    return Finding("ok", f"Repaired from the shared store: {', '.join(damaged)}.")


def check_space(store: Store) -> Finding:
    probe = store.home / f".doctor{SCRAP_SUFFIX}"
    write_atomically(probe, bytes(4096))
    probe.unlink(missing_ok=True)
    free = shutil.disk_usage(store.home).free
    amount = f"{free / 1e9:,.1f} GB" if free >= 1e9 else f"{free // 1_000_000} MB"
    detail = f"{amount} free in {store.home}."
    if free >= LITTLE_BYTES:
        return Finding("ok", detail)
    return Finding("fail" if free < TOO_LITTLE_BYTES else "warn", detail, "Free some space.")


def check_clock(store: Store) -> Finding:
    """A booth is offline, so the only other clocks to hand are those in its games."""
    now = now_ms()
    detail = f"It is {local_time(now)}."
    if datetime.fromtimestamp(now / 1000, UTC).year < EARLIEST_YEAR:
        return Finding("fail", detail, "Set the date and time.")
    games = store.games(include_excluded=True)
    latest, device = max(((game.started_at or 0, game.device) for game in games), default=(0, ""))
    if latest > now + CLOCK_SLACK_MS:
        return Finding(
            "warn",
            f"{detail} Yet a game on {device or 'another machine'} began at {local_time(latest)}.",
            "One of the two clocks is or was wrong. Check the date and time here.",
        )
    return Finding("ok", detail)


def check_sync(store: Store) -> Finding:
    waiting, target = unsynced(store), remembered_target(store)
    if not waiting:
        return Finding("ok", f"No game is waiting for {target or 'a shared store'}.")
    return Finding(
        "warn",
        f"Games that are on this machine only: {waiting:,}.",
        f"Run `qc sync` to send them to {target}." if target else "Run `qc sync FOLDER`.",
    )


def _fetch_again(store: Store, progress: Progress) -> str:
    """Try a known stick, then the last target. Gives what stood in the way."""
    obstacle = "This store has never synced."
    for target in dict.fromkeys(filter(None, [find_known_stick(store), remembered_target(store)])):
        try:
            sync(store, target, Scope(send=False), becomes_target=False, progress=progress)
            obstacle = f"{target} does not have all that is missing."
        except QuadConnectError as error:
            obstacle = str(error)
        if not store.archive.damaged():
            break
    return obstacle
