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
    from agents.clones import library
    from agents.registry import agent_name
    from quadconnect_tui.play.app import PlayApp
    from quadconnect_tui.play.picker import Pick
    from quadconnect_tui.play.sitting import Sitting
    from quadconnect_tui.terminal import require_terminal
    from storage.players import player_name
    from storage.records import event_for_new_games
    from storage.store import Store

    opponent = None if opponent is None else agent_name(opponent)
    if opponent in library.names():
        library.card(opponent)  # A damaged model is refused before the screen opens.
    event = event_for_new_games(event)
    require_terminal()
    store = Store.open()
    name = "" if player is None else player_name(player)
    player_id = store.players.id_for(name) if name else ""

    def seat(pick: Pick) -> Sitting:
        return Sitting(
            store, event, pick.opponent, player=player_id, name=name, first=pick.first, aids=True
        )

    PlayApp(seat, opponent, first).run_to_exit()
