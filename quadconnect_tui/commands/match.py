from typing import Annotated

import typer

from quadconnect_tui.commands.options import Json, complete_agent, complete_event

MAX_GAMES = 1_000_000


def command(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="AGENT",
            help="Two agents, or more for a round robin.",
            autocompletion=complete_agent,
        ),
    ],
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="Games for each pair.")] = 100,
    seed: Annotated[
        int | None, typer.Option(min=0, help="Play the same games again. Default: a new seed.")
    ] = None,
    record: Annotated[
        str | None,
        typer.Option(
            metavar="EVENT", help="Store the games under this event.", autocompletion=complete_event
        ),
    ] = None,
    json: Json = False,
) -> None:
    """Let agents play each other, seats alternating.

    Example: qc match xgb minimax:3 --games 200 --seed 1
    """
    import secrets

    import numpy as np

    from agents.match import as_games, round_robin
    from agents.registry import load_agent
    from engine.errors import QuadConnectError
    from quadconnect_tui.console import err, out, print_json, progress_bar
    from quadconnect_tui.reports import match as report
    from storage.records import event_name

    if len(names) < 2:
        raise QuadConnectError("A match takes two agents or more, as in: qc match xgb random")
    event = None if record is None else event_name(record)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    with progress_bar() as progress:
        agents = [load_agent(name) for name in names]
        results = round_robin(agents, games, np.random.default_rng(seed), progress)
        if event is not None:
            from storage.store import Store

            progress("Storing the games", 0, 1)
            store = Store.open()
            played = [game for result in results for game in as_games(result, event, store.device)]
            stored = store.add(played)
    if json:
        print_json(report.as_json(results, seed))
    else:
        out.print(report.render(agents, results, seed))
    if event is not None:
        err.print(f"Stored {stored:,} games under the event {event}.")
