from typing import Annotated, Literal

import typer

from quadconnect_tui.commands.options import Events, Json, complete_event

command = typer.Typer()

Event = Annotated[str, typer.Argument(autocompletion=complete_event)]
OfEvent = Annotated[
    str | None,
    typer.Option(metavar="EVENT", help="Games of this event.", autocompletion=complete_event),
]
Device = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Games from this device; see `qc events devices`."),
]
Since = Annotated[
    str | None,
    typer.Option(metavar="TIME", help="Games begun from then on: 09:30 or '2021-10-18 09:30'."),
]
Until = Annotated[
    str | None,
    typer.Option(metavar="TIME", help="Games begun before then. A bare date includes that day."),
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Count the games, and change nothing.")]


@command.callback(invoke_without_command=True)
def events(context: typer.Context, json: Json = False) -> None:
    """List the events, or mend them. Corrections travel by sync, and can be undone.

    Example: qc events rename smd2012 smd2021
    """
    if context.invoked_subcommand:
        return
    from dataclasses import asdict

    from quadconnect_tui.console import err, out, print_json
    from quadconnect_tui.reports.events import events_table
    from storage.overview import tallies
    from storage.store import HOW_TO_GET_GAMES, Store

    rows = tallies(Store.open().games(include_excluded=True), lambda game: game.event)
    if json:
        print_json({"events": [asdict(row) for row in rows]})
    elif rows:
        out.print(events_table(rows))
    else:
        err.print(f"There are no games yet. {HOW_TO_GET_GAMES}")


@command.command()
def devices(events: Events = None, json: Json = False) -> None:
    """List the devices that recorded games, and when.

    Example: qc events devices --event smd2021
    """
    from dataclasses import asdict

    from quadconnect_tui.console import out, print_json
    from quadconnect_tui.reports.events import devices_table
    from storage.overview import tallies
    from storage.store import Store
    from storage.sync.targets import last_syncs

    store = Store.open()
    rows = tallies(store.games(events or (), include_excluded=True), lambda game: game.device)
    syncs = last_syncs(store)
    if json:
        listed = [asdict(row) | {"last_sync": syncs.get(row.name)} for row in rows]
        print_json({"this_device": store.device, "devices": listed})
    else:
        out.print(devices_table(rows, syncs), f"This device is {store.device}.")


@command.command()
def rename(old: Event, new: str) -> None:
    """Give an event a new name.

    Example: qc events rename smd2012 smd2021
    """
    from quadconnect_tui.console import out
    from quadconnect_tui.reports.events import amended
    from storage import amending
    from storage.store import Store

    out.print(amended(amending.rename(Store.open(), old, new)))


@command.command()
def merge(source: Event, into: Event) -> None:
    """Move all the games of one event into another.

    Example: qc events merge smd-day2 smd2021
    """
    from quadconnect_tui.console import out
    from quadconnect_tui.reports.events import amended
    from storage import amending
    from storage.store import Store

    out.print(amended(amending.merge(Store.open(), source, into)))


@command.command()
def move(
    to: Annotated[
        str, typer.Option(metavar="EVENT", help="Where they go.", autocompletion=complete_event)
    ],
    event: OfEvent = None,
    device: Device = None,
    since: Since = None,
    until: Until = None,
    dry_run: DryRun = False,
) -> None:
    """Move some games to another event.

    Example: qc events move --event casual --since 09:00 --to smd2021
    """
    _amend("move", event, device, since, until, dry_run, to)


@command.command()
def exclude(
    event: OfEvent = None,
    device: Device = None,
    since: Since = None,
    until: Until = None,
    dry_run: DryRun = False,
) -> None:
    """Keep some games out of every report and of training.

    Example: qc events exclude --event smd2021 --until '2021-10-18 09:00'
    """
    _amend("exclude", event, device, since, until, dry_run)


@command.command()
def restore(
    event: OfEvent = None,
    device: Device = None,
    since: Since = None,
    until: Until = None,
    dry_run: DryRun = False,
) -> None:
    """Count excluded games again, such as those of a rehearsal.

    Example: qc events restore --event smd2021 --since 10:00
    """
    _amend("restore", event, device, since, until, dry_run)


@command.command()
def history(json: Json = False) -> None:
    """List the corrections, in the order in which they apply.

    Example: qc events history
    """
    import msgspec

    from quadconnect_tui.console import err, out, print_json
    from quadconnect_tui.reports.events import history_table
    from storage.store import Store

    corrections = Store.open().corrections()
    if json:
        print_json({"corrections": msgspec.to_builtins(corrections.history)})
    elif corrections.history:
        out.print(history_table(corrections))
    else:
        err.print("No corrections have been made.")


@command.command()
def undo(
    correction: Annotated[
        str, typer.Argument(metavar="ID", help="From `qc events history`. Default: the last.")
    ] = "",
) -> None:
    """Take back a correction.

    Example: qc events undo
    """
    from quadconnect_tui.console import out
    from quadconnect_tui.reports.events import undone
    from storage import amending
    from storage.store import Store

    out.print(undone(amending.undo(Store.open(), correction)))


def _amend(
    action: Literal["move", "exclude", "restore"],
    event: str | None,
    device: str | None,
    since: str | None,
    until: str | None,
    dry_run: bool,
    to: str = "",
) -> None:
    from quadconnect_tui.console import out
    from quadconnect_tui.reports.events import amended
    from storage import amending
    from storage.store import Store

    games = amending.selection(event, device, since, until)
    amendment = amending.amend(Store.open(), action, games, to, dry_run=dry_run)
    out.print(amended(amendment, dry_run=dry_run))
