"""`qc stats`."""

from pathlib import Path
from typing import Annotated

import typer

from quadconnect_tui.commands.options import (
    Events,
    Json,
    Names,
    Player,
    complete_agent,
    complete_event,
)


def complete_comparison(typed: str) -> list[str]:
    paper = ["paper"] if "paper".startswith(typed) else []
    return [*paper, *complete_event(typed), *complete_agent(typed)]


def command(
    events: Events = None,
    player: Player = None,
    compare: Annotated[
        str | None,
        typer.Option(
            metavar="X",
            help="Set another event, an agent or the word paper beside it, with the distance.",
            autocompletion=complete_comparison,
        ),
    ] = None,
    skill: Annotated[
        bool,
        typer.Option("--skill", help="Ask the solver how many moves keep the result."),
    ] = False,
    assisted: Annotated[
        bool, typer.Option("--assisted", help="Count people's games with undo or hints too.")
    ] = False,
    html: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", dir_okay=False, help="Write the report as one self-contained web page."
        ),
    ] = None,
    names: Names = False,
    json: Json = False,
) -> None:
    """Show how people and agents play: move preferences, results and skill.

    Example: qc stats --event smd2021 --compare paper
    """
    from agents.behaviour import published
    from agents.behaviour.summary import Summary, summarise
    from engine.errors import QuadConnectError
    from quadconnect_tui.console import err, out, print_json, progress_bar
    from quadconnect_tui.reports.stats import data, terminal
    from storage.records import event_name
    from storage.store import HOW_TO_GET_GAMES, Store, UnknownEventError

    store = Store.open()
    papers_event = set(map(event_name, events or ())) == {published.EVENT}
    lack = "There are no games yet."
    try:
        with progress_bar() as progress:
            summary = summarise(
                store,
                events or (),
                player=player,
                assisted=assisted,
                beside=compare,
                solve=skill,
                progress=progress,
            )
    except UnknownEventError as unknown:
        if not papers_event or unknown.event in unknown.known:
            raise
        summary = Summary()
        lack = f"There are no games under {published.EVENT} here."
        lack += f" Known events: {', '.join(unknown.known)}." if unknown.known else ""

    if not summary.tally.games:
        if html is not None:
            raise QuadConnectError(f"{lack} No report was written.\n{HOW_TO_GET_GAMES}")
        err.print(f"{lack}\n{HOW_TO_GET_GAMES}")
    if html is not None:
        from quadconnect_tui.reports.stats.page import as_html

        players = store.players
        page = as_html(summary, lambda player: players.label(player, typed_names=names))
        html.write_text(page, "utf-8")
        err.print(f"Wrote {html}.")
    if json:
        print_json(data.as_json(summary))
    elif summary.tally.games and html is None:
        out.print(terminal.render(summary, player))
    elif not summary.tally.games and papers_event:
        out.print(terminal.published_figure())
