from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from quadconnect_tui.commands.options import Events, Names


class Format(StrEnum):
    CSV = "csv"
    TSV = "tsv"
    JSONL = "jsonl"


_FORMAT_OF = {".tsv": Format.TSV} | dict.fromkeys([".jsonl", ".ndjson", ".json"], Format.JSONL)
_WORKBOOKS = (".xlsx", ".xls", ".ods")


def command(
    events: Events = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: standard output."),
    ] = None,
    form: Annotated[
        Format | None,
        typer.Option("--format", help="Default: what FILE ends in, or else csv."),
    ] = None,
    names: Names = False,
) -> None:
    """Write games out as CSV, TSV or JSON Lines, one move a row.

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
    suffix = output.suffix.lower() if output else ""
    if suffix in _WORKBOOKS:
        raise typer.BadParameter("name a .csv file, which spreadsheets open", param_hint="--output")
    form = form or _FORMAT_OF.get(suffix, Format.CSV)
    store = Store.open()
    games = store.games(events or (), include_excluded=True)
    with progress_bar() as progress:
        players = store.players if names else None
        if form is Format.JSONL:
            data = as_json_lines(games, players, progress)
        else:
            data = as_csv(games, players, progress, "\t" if form is Format.TSV else ",")
    if output is None or output == Path("-"):
        sys.stdout.buffer.write(data)
    else:
        # Excel reads UTF-8 as such only after a byte-order mark, which some scripts trip over.
        marked = form is not Format.JSONL and not data.isascii()
        data = codecs.BOM_UTF8 + data if marked else data
        if output.exists() and not output.is_file():
            output.write_bytes(data)
        else:
            write_atomically(output.resolve(), data)
        err.print(f"Wrote {counted(len(games), 'game')} to {output}.")
    if not games:
        err.print(f"The store has no games. {HOW_TO_GET_GAMES}")
