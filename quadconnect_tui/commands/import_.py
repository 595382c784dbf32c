from pathlib import Path
from typing import Annotated

import typer

from quadconnect_tui.commands.options import Json, complete_agent, complete_event


def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The file of games, or - for standard input.")
    ],
    event: Annotated[
        str | None,
        typer.Option(
            "--event",
            metavar="EVENT",
            help="The games' event. Default: the file's own, or else QC_EVENT, or else casual.",
            autocompletion=complete_event,
        ),
    ] = None,
    agents: Annotated[
        list[str] | None,
        typer.Option(
            "--agent",
            metavar="AGENT",
            help="Who moved, where the file does not say. Give it twice for first and second seat.",
            autocompletion=complete_agent,
        ),
    ] = None,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Import the good games and list the bad ones.")
    ] = False,
    zero_based: Annotated[
        bool, typer.Option("--zero-based", help="The file numbers its columns 0 to 6.")
    ] = False,
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help="The file's encoding, such as cp1252 or utf-16.")
    ] = "utf-8",
    as_json: Json = False,
) -> None:
    """Add the games of a CSV, TSV, JSON Lines or plain text file.

    Games that the store already holds are not added again.

    Example: qc import games.csv --event expo
    """
    import gc

    from quadconnect_tui.console import err, out, print_json, progress_bar
    from quadconnect_tui.reports.imported import import_json, import_notes, import_summary
    from storage.exchange.importing import import_contents
    from storage.exchange.reading import Hints, read_file
    from storage.store import Store

    # Millions of rows hold no cycles, and the collector would search them again and again.
    gc.disable()
    hints = Hints(event, tuple(agents or ()), zero_based, encoding)
    with progress_bar() as progress:
        contents = read_file(file, hints, progress)
        progress("Storing", 0, 1)
        imported = import_contents(Store.open(), contents, skip_bad=skip_bad)
    err.file.writelines(f"{note}\n" for note in import_notes(imported))
    if as_json:
        print_json(import_json(imported))
    else:
        out.print(import_summary(imported))
