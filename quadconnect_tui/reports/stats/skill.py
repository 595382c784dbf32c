"""The table of skill, which the terminal and the web page share."""

from rich.table import Table
from rich.text import Text

from agents.behaviour.rate import Rate
from agents.behaviour.summary import Summary
from quadconnect_tui.reports.figures import (
    agent_title,
    percent,
)
from quadconnect_tui.reports.sheet import fitted, sheet


def skill_table(summary: Summary, player: str | None) -> Table:
    solved = ["keeps result", "when at risk"] if summary.soundness else []
    table = sheet([""], ["missed wins", "missed blocks", *solved])
    agents = summary.tally.agents
    wins = _shares_of([summary.tally.missed(agent, "win") for agent in agents])
    blocks = _shares_of([summary.tally.missed(agent, "block") for agent in agents])
    for agent, *missed in zip(agents, wins, blocks, strict=True):
        cells: list[str | Text] = [Text(agent_title(agent, player)), *missed]
        if soundness := summary.soundness.get(agent):
            cells += [percent(rate.share, 1) for rate in (soundness.kept, soundness.kept_at_risk)]
        table.add_row(*cells)
    return fitted(table)


def skill_note(summary: Summary) -> str:
    if not summary.soundness:
        return "--skill asks the solver how often each move keeps the result."
    return (
        "A move keeps the result if perfect play ends the same way after it as before. "
        "The result is at risk where some move would give it away."
    )


def _shares_of(rates: list[Rate]) -> list[Text]:
    """Such as `9.4% of 670`, padded so that the shares stand under each other."""
    width = max((len(f"{rate.chances:,}") for rate in rates), default=0)
    return [
        Text.assemble(percent(rate.share, 1), (f" of {rate.chances:>{width},}", "dim"))
        for rate in rates
    ]
