"""Results by opponent. Every win rate stands beside its share of unfinished games."""

from collections.abc import Callable

from rich.table import Table
from rich.text import Text

from agents.behaviour.results import Record, Results
from engine.position import Side
from quadconnect_tui.reports.figures import agent_title, interval, percent
from quadconnect_tui.reports.sheet import fitted, sheet
from storage.records import HUMAN

SEATS = {Side.FIRST: "first", Side.SECOND: "second"}
# Glyphs as well as colours, so that the parts of a bar can be told apart without colour.
WON, DRAWN, LOST = ("▇", "#58dc8c"), ("▅", "#98a4cf"), ("▃", "#f8424f")


def results_table(results: Results, player: str | None) -> Table:
    """By opponent and seat. Each pairing stands once: from the people's side, or the weaker's."""
    table = sheet(
        ["pairing"], ["seat", "games", "won", "drawn", "lost", "win rate", "95%", "unfinished"]
    )
    for agent, opponent in _pairings(results):
        rows = {name: results.record(agent, opponent, seat) for seat, name in SEATS.items()}
        rows = {name: record for name, record in rows.items() if record.games}
        if agent == opponent and player is None:
            # The second seat's results are the first's, turned round.
            rows.pop(SEATS[Side.SECOND])
        elif len(rows) > 1:
            rows = {"both": results.record(agent, opponent)} | rows
        title = f"{agent_title(agent, player)} – {agent_title(opponent)}"
        for index, (seat, record) in enumerate(rows.items()):
            pairing, style = ("", "dim") if index else (title, "")
            table.add_row(Text(pairing), seat, *_figures(record), style=style)
    return fitted(table)


def results_bars(results: Results, width: int, most: int, title_of: Callable[[str], str]) -> Table:
    """How people fare against the `most` opponents that they meet most."""
    opponents = [opponent for opponent in results.opponents() if opponent != HUMAN]
    records = {opponent: results.record(HUMAN, opponent) for opponent in opponents}
    busiest = sorted(opponents, key=lambda opponent: -records[opponent].games)[:most]
    figures = ["games", "won", "95%", "unfinished"] if width >= 64 else ["won", "unfinished"]
    table = sheet(["against", ""], figures)
    names = min(max(map(len, ["against", *map(title_of, busiest)])), width // 3)
    bar_width = max(1, width - names - (38 if width >= 64 else 20))
    for opponent in sorted(busiest, key=opponents.index):
        record = records[opponent]
        cells = {
            "games": Text(f"{record.games:,}"),
            "won": Text(percent(record.win_rate.share), "bold"),
            "95%": Text(interval(record.win_rate), "dim"),
            "unfinished": Text(percent(record.unfinished_share), "dim"),
        }
        name = Text(title_of(opponent))
        name.truncate(names, overflow="ellipsis")
        table.add_row(name, _bar(record, bar_width), *(cells[figure] for figure in figures))
    return table


def bars_legend() -> Text:
    return Text.assemble(WON, " won ", DRAWN, " drawn ", LOST, " lost")


def _pairings(results: Results) -> list[tuple[str, str]]:
    once: list[tuple[str, str]] = []
    for agent, opponent in results.pairings():
        if (opponent, agent) not in once:
            once.append((agent, opponent))
    return once


def _figures(record: Record) -> list[str]:
    return [
        *(f"{count:,}" for count in (record.games, record.wins, record.draws, record.losses)),
        percent(record.win_rate.share, 1),
        interval(record.win_rate),
        percent(record.unfinished_share),
    ]


def _bar(record: Record, width: int) -> Text:
    if not (finished := record.win_rate.chances):
        return Text("·" * width, "dim")
    won = round(width * record.wins / finished)
    not_lost = round(width * (record.wins + record.draws) / finished)
    parts = ((WON, won), (DRAWN, not_lost - won), (LOST, width - not_lost))
    return Text.assemble(*((glyph * cells, colour) for (glyph, colour), cells in parts))
