"""`qc play`."""

from typing import Annotated, Literal

import typer

from quadconnect_tui.commands import options


def command(
    opponent: Annotated[
        str | None,
        typer.Option(
            metavar="AGENT",
            help="Go straight to the board. See `qc agents`; human is a two-player game.",
            autocompletion=options.complete_agent,
        ),
    ] = None,
    event: options.NewGamesEvent = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Log your moves under this name, to be cloned later."),
    ] = None,
    first: Annotated[
        Literal["me", "opponent", "alternate"], typer.Option(help="Who starts each game.")
    ] = "me",
) -> None:
    """Play Connect Four with keys 1 to 7, the arrows, the mouse or touch.

    Example: qc play --opponent minimax:4 --event smd2021
    """
    from agents.registry import agent_name
    from quadconnect_tui.play.app import PlayApp
    from quadconnect_tui.terminal import require_terminal
    from storage.records import event_for_new_games

    name = None if opponent is None else agent_name(opponent)
    event = event_for_new_games(event)
    require_terminal()
    PlayApp(None, event, name, "", first).run()
