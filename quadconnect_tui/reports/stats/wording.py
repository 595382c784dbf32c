"""The sentences and the table of skill that the terminal and the web page share."""

from rich.table import Table
from rich.text import Text

from agents.behaviour.comparison import ALL_MINIMAX, Comparison
from agents.behaviour.preferences import Counts, same_column_answers
from agents.behaviour.rate import Rate
from agents.behaviour.summary import Summary
from agents.behaviour.tally import Tally
from engine.bitboard import CENTRE
from quadconnect_tui.reports.figures import agent_title, counted, interval, out_of, percent
from quadconnect_tui.reports.sheet import fitted, sheet

MOST_EVENTS_NAMED = 4
RESULTS_NOTE = "A win rate is a share of finished games, and losers tend to walk away."
NO_RESULTS = "No game counts towards a win rate yet."


def events_title(tally: Tally) -> str:
    events = sorted(tally.events)
    return ", ".join(events) if len(events) <= MOST_EVENTS_NAMED else counted(len(events), "event")


def totals(tally: Tally) -> dict[str, int]:
    """By the singular of what is counted."""
    counts = {"game": tally.games, "move": tally.moves, "known player": len(tally.people)}
    return {noun: count for noun, count in counts.items() if count}


def caveats(summary: Summary) -> list[str]:
    """How the games that are not plain finished ones were counted."""
    assisted = (
        "counted like any other."
        if summary.scope.assisted
        else "left out of people's figures; --assisted counts them."
    )
    notes = {
        "unfinished": "{} unfinished: the moves count.",
        "shared": "{} with a shared seat: in the move tables, and in no win rate.",
        "assisted": "{} with undo or hints: " + assisted,
    }
    counts = summary.tally.totals
    return [notes[k].format(counted(n, "game")) for k, n in counts.items() if n and k in notes]


def habits(counts: Counts) -> list[str]:
    centre = Rate(int(counts[0, CENTRE]), int(counts[0].sum()))
    echo = Rate(same_column_answers(counts), int(counts[1:].sum()))
    rates = {"Centre openings": centre, "Same column": echo}
    return [f"{name}: {out_of(rate)}." for name, rate in rates.items() if rate.chances]


def length(tally: Tally) -> str:
    if tally.median_length is None:
        return "No game has been finished yet."
    return (
        f"The median finished game takes {tally.median_length:g} moves; "
        f"the shortest took {min(tally.lengths)} and the longest {max(tally.lengths)}."
    )


def guesses(rate: Rate) -> str:
    return f"Right guesses: {out_of(rate)}, 95% interval {interval(rate)}. A coin gets 50%."


def comparison_titles(comparison: Comparison, player: str | None) -> tuple[str, str]:
    ours = "MiniMax, all depths" if comparison.agent == ALL_MINIMAX else comparison.agent
    theirs = {
        "published": "The paper's Figure 2, as published",
        "event": f"{agent_title(comparison.agent)} at {comparison.other}",
        "logged": agent_title(comparison.other),
        "asked": f"{comparison.other}, in the same positions",
    }
    return agent_title(ours, player), theirs[comparison.kind]


def distance(comparison: Comparison) -> str:
    if comparison.distance is None:
        return "No table distance yet: the two have answered no previous move in common."
    return f"Table distance {comparison.distance:.3f} (0 is alike, 1 is nothing in common)."


def skill_table(summary: Summary, player: str | None) -> Table:
    solved = ["keeps result", "when at risk"] if summary.soundness else []
    table = sheet([""], ["missed wins", "of", "missed blocks", "of", *solved])
    for agent in summary.tally.agents:
        cells: list[str | Text] = [Text(agent_title(agent, player))]
        for missed in (summary.tally.missed(agent, "win"), summary.tally.missed(agent, "block")):
            cells += [percent(missed.share, 1), Text(f"{missed.chances:,}", "dim")]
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
