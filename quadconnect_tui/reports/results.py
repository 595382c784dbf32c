"""Results by opponent. Every win rate stands beside its share of unfinished games."""

from rich.table import Table
from rich.text import Text

from agents.behaviour.results import Record, Results
from engine.position import Side
from quadconnect_tui.reports.figures import agent_title, interval, percent
from quadconnect_tui.reports.sheet import fitted, sheet
from storage.records import HUMAN

SEATS = {Side.FIRST: "first", Side.SECOND: "second"}


def results_table(results: Results, player: str | None) -> Table:
    """By opponent and seat. Each pairing stands once: from the people's side, or the weaker's."""
    figures = ["games", "won", "drawn", "lost", "win rate", "95%", "unfinished"]
    table = sheet(["who", "against", "seat"], figures)
    for agent, opponent in _pairings(results):
        rows = {name: results.record(agent, opponent, seat) for seat, name in SEATS.items()}
        rows = {name: record for name, record in rows.items() if record.games}
        names = agent_title(agent, player), agent_title(opponent)
        if agent == opponent and player is None:
            # The second seat's results are the first's, turned round.
            rows.pop(SEATS[Side.SECOND])
            names = names[0], "each other" if agent == HUMAN else "itself"
        elif len(rows) > 1:
            rows = {"both": results.record(agent, opponent)} | rows
        for index, (seat, record) in enumerate(rows.items()):
            pairing, style = (("", ""), "dim") if index else (names, "")
            table.add_row(*map(Text, pairing), seat, *_figures(record), style=style)
    return fitted(table)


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
