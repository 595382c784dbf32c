from typing import Annotated

import typer

from quadconnect_tui.commands.options import Events, Json, Player, Seed, complete_agent


def command(
    name: Annotated[
        str, typer.Argument(metavar="AGENT", help="Any agent.", autocompletion=complete_agent)
    ],
    events: Events = None,
    player: Player = None,
    teacher: Annotated[
        str | None,
        typer.Option(
            metavar="AGENT",
            help="Compare it with this agent, not with people.",
            autocompletion=complete_agent,
        ),
    ] = None,
    seed: Seed = 0,
    json: Json = False,
) -> None:
    """Does it play like them? A clone is compared with what it learned from, unless told otherwise.

    Example: qc eval visitors --event smd2021
    """
    import numpy as np

    from agents.clones.card import Card
    from agents.clones.clone import Clone
    from agents.registry import load_agent
    from engine.errors import QuadConnectError
    from quadconnect_tui.console import out, print_json, progress_bar
    from storage.store import Store

    if teacher is not None and player is not None:
        raise QuadConnectError("Compare it with an agent (--teacher) or a person (--player).")
    rng = np.random.default_rng(seed)
    with progress_bar() as progress:
        agent, store = load_agent(name), Store.open()
        card = agent.card if isinstance(agent, Clone) else Card(description="", kind="")
        stored = store.games()
        games = store.games(events) if events else stored
        if not events and player is None:
            teacher = teacher or card.source.teacher or None
            games = [game for game in stored if game.event in card.source.events] or stored
        if teacher is None:
            from agents.clones.evaluation.likeness import compare_with_people
            from quadconnect_tui.reports import likeness

            person = card.player if player is None else store.players.resolve(player, among=games)
            found = compare_with_people(agent, games, stored, person, rng, progress)
            data, screen = likeness.as_json(found), likeness.render(found)
        else:
            from agents.clones.teacher.evaluation import compare_with_teacher
            from quadconnect_tui.reports import teacher as report

            compared = compare_with_teacher(agent, load_agent(teacher), games, rng, progress)
            data, screen = report.as_json(compared), report.render(compared)
    if json:
        print_json(data)
    else:
        out.print(screen)
