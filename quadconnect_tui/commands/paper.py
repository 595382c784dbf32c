"""`qc paper`"""

from typing import Annotated

import typer

from quadconnect_tui.commands.options import Events, Json, Seed


def command(
    events: Events = None,
    full: Annotated[
        bool,
        typer.Option(
            "--full/--quick", help="The paper's own size takes hours; the quick one, minutes."
        ),
    ] = False,
    seed: Seed = 0,
    json: Json = False,
) -> None:
    """Rerun the paper's experiments, and show its figures beside ours.

    The clones of people learn from the games in your store. No model is kept.

    Example: qc paper --event web
    """
    from agents.paper.rerun import rerun
    from agents.paper.study import FULL, QUICK
    from quadconnect_tui.console import out, print_json, progress_bar
    from quadconnect_tui.reports import paper as report
    from storage.store import Store

    games = Store.open().games(events or ())
    with progress_bar() as progress:
        result = rerun(games, FULL if full else QUICK, seed, progress)
    if json:
        print_json(report.as_json(result))
    else:
        out.print(report.render(result))
