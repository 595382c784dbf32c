"""Options that several commands share, with their shell completion."""

from typing import Annotated

import typer


def complete_event(typed: str) -> list[str]:
    from storage.store import Store

    events = {game.event for game in Store.open().games()}
    return sorted(event for event in events if event.startswith(typed.casefold()))


def complete_agent(typed: str) -> list[str]:
    from agents.registry import agent_names

    return [name for name in agent_names() if name.startswith(typed)]


Json = Annotated[bool, typer.Option("--json", help="Print the report as JSON.")]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
Events = Annotated[
    list[str] | None,
    typer.Option(
        "--event",
        metavar="EVENT",
        help="Only this event's games. Repeat it for several.",
        autocompletion=complete_event,
    ),
]
NewGamesEvent = Annotated[
    str | None,
    typer.Option(
        "--event",
        metavar="EVENT",
        help="The event to store games under. Default: QC_EVENT, or else casual.",
        autocompletion=complete_event,
    ),
]
Player = Annotated[
    str | None, typer.Option("--player", metavar="PLAYER", help="A person's name or id.")
]
Names = Annotated[
    bool, typer.Option("--names", help="Let the names that people typed leave this machine.")
]
