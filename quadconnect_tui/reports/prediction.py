"""Predictors side by side: moves matched and log-loss, as `qc train` and `qc eval` show them."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from agents.clones.evaluation.prediction import Fit
from quadconnect_tui.reports.figures import UNKNOWN, percent, percent_span
from quadconnect_tui.reports.sheet import sheet

TWIN_STANDS_IN = "An estimate instead, from a twin trained from scratch without the test games:"


def fits_table(title: str, fits: Iterable[tuple[str, Fit | None]]) -> Table:
    """The first row stands out."""
    table = sheet([title], ["moves", "matched", "95% interval", "log-loss", "95% interval"])
    for name, fit in fits:
        table.add_row(Text(name), *_cells(fit), style=None if table.row_count else "bold")
    return table


def _cells(fit: Fit | None) -> list[str | Text]:
    if fit is None:
        return ["0", UNKNOWN, "", UNKNOWN, ""]
    matched, loss = fit.matched, fit.log_loss
    return [
        f"{fit.moves:,}",
        percent(matched.value, 1),
        Text(percent_span((matched.low, matched.high), 1), "dim"),
        f"{loss.value:.3f}" if loss else UNKNOWN,
        Text(f"{loss.low:.3f}–{loss.high:.3f}" if loss else "", "dim"),
    ]
