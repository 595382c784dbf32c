"""`qc export`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from quadconnect_tui.commands.options import Events, Names


class Format(StrEnum):
    CSV = "csv"
    JSONL = "jsonl"


def command(
    events: Events = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: standard output."),
    ] = None,
    form: Annotated[
        Format | None,
        typer.Option("--format", help="Default: jsonl for a FILE named so, or else csv."),
    ] = None,
    names: Names = False,
) -> None:
    """Write games out as CSV or JSON Lines, one move a row.

    Excluded games come too, marked as such, so that importing the file loses nothing.

    Example: qc export --event expo --output expo.csv
    """
    import codecs
    import sys

    from quadconnect_tui.console import err, progress_bar
    from quadconnect_tui.reports.figures import counted
    from storage.exchange.exporting import as_csv, as_json_lines
    from storage.files import write_atomically
    from storage.store import HOW_TO_GET_GAMES, Store

    if output and not output.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {output.parent}", param_hint="--output")
    if form is None:
        named_jsonl = output and output.suffix.lower() in (".jsonl", ".ndjson", ".json")
        form = Format.JSONL if named_jsonl else Format.CSV
    store = Store.open()
    games = store.games(events or (), include_excluded=True)
    with progress_bar() as progress:
        encode = as_csv if form is Format.CSV else as_json_lines
        data = encode(games, store.players if names else None, progress)
    if output is None or output == Path("-"):
        sys.stdout.buffer.write(data)
    else:
        # Excel reads UTF-8 as such only after a byte-order mark, which some scripts trip over.
        marked = form is Format.CSV and not data.isascii()
        data = codecs.BOM_UTF8 + data if marked else data
        if output.exists() and not output.is_file():
            output.write_bytes(data)
        else:
            write_atomically(output.resolve(), data)
        err.print(f"Wrote {counted(len(games), 'game')} to {output}.")
    if not games:
        err.print(f"The store has no games. {HOW_TO_GET_GAMES}")
