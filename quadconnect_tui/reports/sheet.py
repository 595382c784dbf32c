"""The plain table of the statistics: names to the left, figures to the right."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table

WIDTH = 80


def sheet(names: Sequence[str], figures: Sequence[str]) -> Table:
    """Where room is short, names give way and figures stay whole."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for header in names:
        table.add_column(header, overflow="fold")
    for header in figures:
        table.add_column(header, justify="right", no_wrap=True)
    return table


def fitted(table: Table) -> Table:
    """With its columns moved closer together, if it would not fit otherwise."""
    table.collapse_padding = Console(width=2 * WIDTH).measure(table).maximum > WIDTH
    return table
