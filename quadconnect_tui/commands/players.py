from typing import Annotated

import typer

from quadconnect_tui.commands.options import Events, Json

command = typer.Typer()

SHOWN = 30
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A name or an id.")]


@command.callback(invoke_without_command=True)
def players(
    context: typer.Context,
    events: Events = None,
    everyone: Annotated[
        bool, typer.Option("--all", help=f"List everyone, not just the first {SHOWN}.")
    ] = False,
    json: Json = False,
) -> None:
    """List the players, approve or hide a name, or forget someone for good.

    Example: qc players --event smd2021
    """
    if context.invoked_subcommand:
        return
    from dataclasses import asdict

    from quadconnect_tui.console import err, out, print_json
    from quadconnect_tui.reports.players import players_table
    from storage.overview import player_tallies
    from storage.store import Store

    store = Store.open()
    known = store.players
    rows = player_tallies(store.games(events or ()), known, idle_too=not events)
    if json:
        listed = [asdict(row.player) | {"games": row.games, "moves": row.moves} for row in rows]
        print_json({"players": listed, "forgotten": sorted(known.forgotten)})
    elif not rows:
        err.print("There are no players yet. `qc play --player NAME` adds one.")
    else:
        out.print(players_table(rows if everyone else rows[:SHOWN], known.forgotten))
        if len(rows) > SHOWN and not everyone:
            err.print(f"The first {SHOWN} of {len(rows):,} players. --all lists everyone.")


@command.command()
def approve(who: Who) -> None:
    """Let a player's name be shown in public.

    Example: qc players approve Zoë
    """
    from quadconnect_tui.console import out
    from storage.store import Store

    known = Store.open().players
    player = known.resolve(who)
    known.approve(player)
    out.print(f"Screens now show this player as {known.label(player)}.")


@command.command()
def hide(who: Who) -> None:
    """Keep a player's name off every screen. Their games still count.

    Example: qc players hide 3fa2b7c1
    """
    from quadconnect_tui.console import out
    from storage.store import Store

    known = Store.open().players
    player = known.resolve(who)
    known.hide(player)
    out.print(f"Screens now show this player as {known.label(player)}.")


@command.command()
def forget(
    who: Who, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False
) -> None:
    """Erase a player's name and personal clones, here and wherever a sync reaches.

    Their games stay, without a name. This cannot be undone.

    Example: qc players forget Zoë
    """
    import sys

    from quadconnect_tui.console import out
    from storage.store import Store

    known = Store.open().players
    player = known.resolve(who)
    if not yes and sys.stdin.isatty():
        name = known.get(player).typed or known.label(player)
        typer.confirm(f"Forget {name} for good?", abort=True, err=True)
    known.forget(player)
    out.print(f"Forgot player {player}.\nRun `qc sync` to erase them from other stores too.")
