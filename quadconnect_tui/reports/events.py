"""Events, devices and corrections."""

from collections.abc import Mapping, Sequence

from rich.table import Table

from quadconnect_tui.reports.figures import counted
from storage.amending import Amendment
from storage.corrections import Corrections
from storage.moments import local_time
from storage.overview import Tally
from storage.records import Correction

SHORT_ID_LENGTH = 6


def events_table(events: Sequence[Tally]) -> Table:
    table = listing("event", ["games", "moves", "players", "excluded"], ["first game", "last game"])
    for event in events:
        counts = (event.games, event.moves, event.players, event.excluded)
        days = (local_time(moment)[:10] for moment in (event.first_game, event.last_game))
        table.add_row(event.name, *(f"{count:,}" for count in counts), *days)
    return table


def devices_table(devices: Sequence[Tally], last_syncs: Mapping[str, int]) -> Table:
    table = listing("device", ["games"], ["first game", "last game", "last sync"])
    for device in devices:
        times = (device.first_game, device.last_game, last_syncs.get(device.name))
        games = device.games + device.excluded
        table.add_row(device.name or "(unknown)", f"{games:,}", *map(local_time, times))
    return table


def history_table(corrections: Corrections) -> Table:
    table = listing("id", [], ["made"])
    table.add_column("correction", overflow="fold")
    for each in corrections.history:
        if each.action != "undo":
            undone = each.id in corrections.undone
            words = _described(each) + (" (undone)" if undone else "")
            table.add_row(
                each.id[:SHORT_ID_LENGTH], local_time(each.made_at), words, style="dim" * undone
            )
    return table


def amended(amendment: Amendment, *, dry_run: bool = False) -> str:
    action = amendment.correction.action
    what = counted(amendment.games, "game") + _which(amendment.correction)
    if dry_run:
        return f"Would {action} {what}."
    return f"{action.capitalize()}d {what}.\n`qc events undo` takes this back."


def undone(amendment: Amendment) -> str:
    changed = counted(amendment.games, "game")
    return f"Undone: {_described(amendment.correction)}. That changed {changed}."


def _described(correction: Correction) -> str:
    return f"{correction.action} games{_which(correction)}"


def _which(correction: Correction) -> str:
    games = correction.games
    worded = {
        "of": games.event,
        "on": games.device,
        "from": local_time(games.since),
        "until": local_time(games.until),
        "to": correction.target,
    }
    return "".join(f" {word} {value}" for word, value in worded.items() if value)


def listing(name: str, numbers: Sequence[str], others: Sequence[str]) -> Table:
    """A plain table in which only the first column gives way on a narrow screen."""
    table = Table(box=None, pad_edge=False)
    table.add_column(name, style="bold cyan", overflow="fold")
    for heading in numbers:
        table.add_column(heading, justify="right", no_wrap=True)
    for heading in others:
        table.add_column(heading, no_wrap=True)
    return table
