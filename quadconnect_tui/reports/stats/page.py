"""The statistics as one web page, which needs no other file and no network."""

from collections.abc import Callable
from datetime import datetime

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.table import Table

from agents.behaviour import published
from agents.behaviour.leaderboard import leaderboard
from agents.behaviour.preferences import leading_cells, shares
from agents.behaviour.summary import Summary
from agents.behaviour.timeline import Timeline
from quadconnect_tui.reports import figures, preferences
from quadconnect_tui.reports.leaderboard import leaderboard_table
from quadconnect_tui.reports.results import results_table
from quadconnect_tui.reports.stats import charts, wording
from quadconnect_tui.reports.stats.skill import skill_note, skill_table
from storage.records import HUMAN

MOST_TIME_STEPS = 100


def as_html(summary: Summary, label: Callable[[str], str]) -> str:
    """`label` gives the name under which a player's id may leave this machine."""
    tally = summary.tally
    player = label(summary.scope.player) if summary.scope.player else None
    sides = {
        figures.agent_title(HUMAN, player): tally.counts(HUMAN),
        "Agents": tally.counts(*(agent for agent in tally.agents if agent != HUMAN)),
    }
    timeline = Timeline.of(tally.starts, MOST_TIME_STEPS) if tally.starts else None
    standings = [] if player else leaderboard(tally.wins)
    templates = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("page.html").render(
        summary=summary,
        tally=tally,
        player=player,
        written=datetime.now().astimezone(),
        plotly=charts.script(),
        sankeys={side: charts.sankey(counts) for side, counts in sides.items() if counts.any()},
        timeline=timeline,
        results=_rows(results_table(tally.results, player)),
        skill=_rows(skill_table(summary, player)),
        skill_note=skill_note(summary),
        leaders=_rows(leaderboard_table(standings, label)),
        credit=published.CREDIT,
        shares=shares,
        leading_cells=leading_cells,
        charts=charts,
        figures=figures,
        preferences=preferences,
        wording=wording,
    )


def _rows(table: Table) -> list[tuple[str, ...]]:
    """The header and the rows of a terminal's table, as plain text; nothing if it has no rows."""
    columns = [map(str, [column.header, *column.cells]) for column in table.columns]
    return list(zip(*columns, strict=True)) if table.row_count else []
