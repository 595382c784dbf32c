"""The panel of people's results, with a bar for each opponent."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from agents.behaviour.results import Record
from quadconnect_tui.dashboard.panel import MARGIN, Panel
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.reports.figures import interval, percent
from quadconnect_tui.reports.sheet import sheet
from quadconnect_tui.theme import GREEN, MUTED, RED
from quadconnect_tui.titles import title_of
from storage.records import HUMAN

# Glyphs as well as colours, so that the parts of a bar can be told apart without colour.
WON, DRAWN, LOST = ("■", GREEN), ("▪", MUTED), ("□", RED)
WIDTH_FOR_ALL_FIGURES = 66


class Outcomes(Panel):
    """Where the opponents outnumber its lines, it shows those that people meet most."""

    def on_mount(self) -> None:
        self.caption(
            "How people fare", Text.assemble(WON, " won  ", DRAWN, " drawn  ", LOST, " lost")
        )

    def subject(self, scene: Scene) -> object:
        return scene.results

    def render(self) -> RenderableType:
        results = self.scene.results
        opponents = [opponent for opponent in results.opponents() if opponent != HUMAN]
        if not opponents:
            return self.placeholder("No results yet.")
        records = {opponent: results.record(HUMAN, opponent) for opponent in opponents}
        busiest = sorted(records, key=lambda each: -records[each].games)[: self.size.height - 1]
        shown = {opponent: record for opponent, record in records.items() if opponent in busiest}
        return Padding(_table(shown, self.size.width), (0, MARGIN))


def _table(records: dict[str, Record], width: int) -> Table:
    roomy = width >= WIDTH_FOR_ALL_FIGURES
    figures = ["games", "won", "95%", "unfinished"] if roomy else ["won", "unfinished"]
    table = sheet(["against", ""], figures)
    table.expand, table.columns[1].ratio = True, 1
    for opponent, record in records.items():
        cells = {
            "games": Text(f"{record.games:,}"),
            "won": Text(percent(record.win_rate.share), "bold"),
            "95%": Text(interval(record.win_rate), "dim"),
            "unfinished": Text(percent(record.unfinished_share), "dim"),
        }
        name = Text(title_of(opponent))
        name.truncate(width // 3, overflow="ellipsis")
        table.add_row(name, _Bar(record), *(cells[figure] for figure in figures))
    return table


@dataclass(frozen=True, slots=True)
class _Bar:
    """The finished games of a record, across the whole of its cell."""

    record: Record

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        record, width = self.record, options.max_width
        if not (finished := record.win_rate.chances):
            yield Text("·" * width, "dim")
            return
        won = round(width * record.wins / finished)
        not_lost = round(width * (record.wins + record.draws) / finished)
        parts = ((WON, won), (DRAWN, not_lost - won), (LOST, width - not_lost))
        yield Text.assemble(*((glyph * cells, colour) for (glyph, colour), cells in parts))
