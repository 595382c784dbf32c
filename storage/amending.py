"""Making and undoing corrections."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from engine.errors import QuadConnectError
from storage.corrections import Corrections, selects
from storage.moments import parse_moment
from storage.packs import CORRECTIONS
from storage.records import Action, Correction, Selection, event_name, new_id, now_ms
from storage.store import Store, UnknownEventError


@dataclass(frozen=True)
class Amendment:
    correction: Correction
    games: int
    """How many games of this store it changed."""


def selection(
    event: str | None, device: str | None, since: str | None, until: str | None
) -> Selection:
    """From what an operator typed."""
    if device == "":
        raise QuadConnectError("The device's name is empty. `qc events devices` lists them.")
    return Selection(
        event="" if event is None else event_name(event),
        device=device or "",
        since=None if since is None else parse_moment(since),
        until=None if until is None else parse_moment(until, end_of_day=True),
    )


def rename(store: Store, old: str, new: str) -> Amendment:
    if event_name(new) in _events(store) - {event_name(old)}:
        raise QuadConnectError(
            f"There is an event {event_name(new)!r} already. `qc events merge` joins two events."
        )
    return amend(store, "move", Selection(event=event_name(old)), new)


def merge(store: Store, source: str, into: str) -> Amendment:
    store.games([into], include_excluded=True)
    return amend(store, "move", Selection(event=event_name(source)), into)


def amend(
    store: Store,
    action: Literal["move", "exclude", "restore"],
    games: Selection,
    event: str = "",
    *,
    dry_run: bool = False,
) -> Amendment:
    """`event` is where a move takes the games. What would change nothing is refused."""
    if games == Selection():
        raise QuadConnectError("Say which games, with --event, --device, --since or --until.")
    mends_an_event = action == "move" and games.event
    if games.since is not None and games.until is None and not mends_an_event:
        games = replace(games, until=_present(store, games))
    known = store.corrections()
    correction = _new(store, known, action, games, event_name(event) if action == "move" else "")
    changed = _changed(store, known, correction)
    if not changed:
        if games.event and games.event not in (events := _events(store)):
            raise UnknownEventError(games.event, events)
        raise QuadConnectError(
            "That would change no game, so nothing was done. "
            "`qc events` and `qc events devices` show what there is, and when."
        )
    if not dry_run:
        store.archive.add(CORRECTIONS, [correction])
    return Amendment(correction, changed)


def undo(store: Store, id_start: str = "") -> Amendment:
    """Take back one correction, by default the last. The result holds the one taken back."""
    known = store.corrections()
    found = [each for each in known.in_force if each.id.startswith(id_start.lower())]
    if not found or (id_start and len(found) > 1):
        raise QuadConnectError(
            f"No one correction in force has the id {id_start!r}. `qc events history` lists them."
            if id_start
            else "There is no correction to undo."
        )
    undoing = _new(store, known, "undo", Selection(), found[-1].id)
    changed = _changed(store, known, undoing)
    store.archive.add(CORRECTIONS, [undoing])
    return Amendment(found[-1], changed)


def _present(store: Store, games: Selection) -> int:
    """An open end would also take all that an offline kiosk records until it next syncs."""
    matching = (g for g in store.games(include_excluded=True) if selects(games, g, g.event))
    return 1 + max([now_ms(), *(game.started_at or 0 for game in matching)])


def _new(
    store: Store, known: Corrections, action: Action, games: Selection, target: str
) -> Correction:
    return Correction(
        id=new_id(),
        counter=known.next_counter,
        action=action,
        games=games,
        target=target,
        device=store.device,
        made_at=now_ms(),
    )


def _changed(store: Store, known: Corrections, correction: Correction) -> int:
    after = Corrections([*known.history, correction])
    games = store.recorded().games.values()
    return sum(known.standing(game) != after.standing(game) for game in games if game.moves)


def _events(store: Store) -> set[str]:
    return {game.event for game in store.games(include_excluded=True)}
