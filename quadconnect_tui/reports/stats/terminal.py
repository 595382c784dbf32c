"""The statistics in 80 columns."""

from collections.abc import Iterator

from rich.console import RenderableType, group
from rich.constrain import Constrain
from rich.text import Text

from agents.behaviour import published
from agents.behaviour.comparison import Comparison
from agents.behaviour.summary import Summary
from agents.behaviour.tally import Tally
from quadconnect_tui.reports.bars import lengths_chart
from quadconnect_tui.reports.figures import agent_title, counted
from quadconnect_tui.reports.preferences import (
    HEAT_LEGEND,
    counts_table,
    heat_of,
    heat_table,
    side_by_side,
)
from quadconnect_tui.reports.results import results_table
from quadconnect_tui.reports.sheet import WIDTH
from quadconnect_tui.reports.stats import wording
from quadconnect_tui.reports.stats.skill import skill_note, skill_table

CHART_HEIGHT = 4


def render(summary: Summary, player: str | None = None) -> RenderableType:
    """`player` is what to call the one person whom the report is about."""
    return Constrain(_sections(summary, player), WIDTH)


def published_figure() -> RenderableType:
    """What stands in for one of the paper's events while it has no games here."""
    return Constrain(_published_sections(), WIDTH)


@group()
def _sections(summary: Summary, player: str | None) -> Iterator[RenderableType]:
    tally = summary.tally
    totals = " · ".join(wording.totals(summary))
    yield Text.assemble((wording.title(tally, player), "bold"), "  ", totals)
    yield from (Text(caveat, "dim") for caveat in wording.caveats(summary))
    if tally.agents:
        yield _heading("Move preferences")
        yield Text(HEAT_LEGEND, "dim")
        for agent in tally.agents:
            yield from _preferences(tally, agent, player)
    yield _heading("Results")
    if tally.results.pairings():
        yield results_table(tally.results, player)
        yield Text(wording.RESULTS_NOTE, "dim")
    else:
        yield Text(wording.NO_RESULTS)
    yield _heading("Game length")
    if tally.lengths:
        yield lengths_chart(tally.lengths, WIDTH, CHART_HEIGHT)
    yield Text(wording.length(tally))
    if tally.agents:
        yield _heading("Skill")
        yield skill_table(summary, player)
        yield Text(skill_note(summary), "dim")
    if summary.guesses.chances:
        yield _heading("Human or clone?")
        yield Text(wording.guesses(summary.guesses))
    for comparison in summary.comparisons:
        yield from _comparison(comparison, tally, player)


@group()
def _published_sections() -> Iterator[RenderableType]:
    yield Text("Published figures: Figure 2 of the paper, not games from this store", "bold")
    yield Text(f"{published.CREDIT}; their events together.", "dim")
    yield Text(HEAT_LEGEND + "\n", "dim")
    yield side_by_side(
        [
            heat_table(published.HUMAN_TABLE, "People, as published"),
            heat_table(published.MINIMAX_TABLE, "MiniMax, as published", heat_of("minimax")),
        ]
    )


def _heading(title: str) -> Text:
    rule = "─" * (WIDTH - len(title) - 1)
    return Text.assemble("\n", (title, "bold"), (f" {rule}", "dim"), no_wrap=True, overflow="crop")


def _preferences(tally: Tally, agent: str, player: str | None) -> Iterator[RenderableType]:
    counts = tally.counts(agent)
    moves = counted(int(counts.sum()), "move")
    title = Text.assemble((agent_title(agent, player), "bold"), f" · {moves}")
    yield Text()
    yield side_by_side([heat_table(counts, title, heat_of(agent)), counts_table(counts)])
    yield Text(" ".join(wording.habits(counts)), "dim")


def _comparison(
    comparison: Comparison, tally: Tally, player: str | None
) -> Iterator[RenderableType]:
    ours, theirs = wording.comparison_titles(comparison, tally, player)
    yield _heading("Comparison")
    yield side_by_side(
        [
            heat_table(comparison.ours, ours, heat_of(comparison.agent)),
            heat_table(comparison.theirs, theirs, heat_of(comparison.their_agent)),
        ]
    )
    yield Text(wording.table_distance(comparison), "bold")
