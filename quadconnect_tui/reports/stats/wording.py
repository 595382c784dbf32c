"""The sentences that the terminal and the web page share."""

from agents.behaviour.comparison import ALL_MINIMAX, Comparison
from agents.behaviour.preferences import Counts, same_column_answers
from agents.behaviour.rate import Rate
from agents.behaviour.summary import Summary
from agents.behaviour.tally import Tally
from engine.bitboard import CENTRE
from quadconnect_tui.reports.figures import (
    agent_title,
    counted,
    distance,
    interval,
    out_of,
)

MOST_EVENTS_NAMED = 4
RESULTS_NOTE = "A win rate is a share of finished games, and losers tend to walk away."
NO_RESULTS = "No game counts towards a win rate yet."


def events_title(tally: Tally) -> str:
    events = sorted(tally.events)
    return ", ".join(events) if len(events) <= MOST_EVENTS_NAMED else counted(len(events), "event")


def title(tally: Tally, player: str | None) -> str:
    return f"{player} at {events_title(tally)}" if player else events_title(tally)


def totals(summary: Summary) -> list[str]:
    tally = summary.tally
    players = 0 if summary.scope.player else len(tally.people)
    counts = {"game": tally.games, "move": tally.moves, "player": players}
    return [counted(count, noun) for noun, count in counts.items() if count]


def caveats(summary: Summary) -> list[str]:
    """How all that is not a plain finished game between known players was counted."""
    tally = summary.tally
    counts_all = summary.scope.assisted
    assisted = "counted like any other." if counts_all else "people count only with --assisted."
    anonymous = tally.anonymous_moves if tally.people else 0
    notes = [
        (tally.totals["unfinished"], "game", "left unfinished: the moves count."),
        (tally.totals["shared"], "game", "where an agent shared a seat: only the moves count."),
        (tally.totals["assisted"], "game", f"with undo or hints: {assisted}"),
        (anonymous, "move", "by anonymous people, who are not counted as players."),
    ]
    return [f"{counted(count, noun)} {note}" for count, noun, note in notes if count]


def habits(counts: Counts) -> list[str]:
    centre = Rate(int(counts[0, CENTRE]), int(counts[0].sum()))
    echo = Rate(same_column_answers(counts), int(counts[1:].sum()))
    rates = {"Centre openings": centre, "Same column": echo}
    return [f"{name}: {out_of(rate)}." for name, rate in rates.items() if rate.chances]


def length(tally: Tally) -> str:
    if tally.median_length is None:
        return "No game has been finished yet."
    shortest, longest, median = min(tally.lengths), max(tally.lengths), tally.median_length
    if shortest == longest:
        return f"Every finished game took {shortest} moves."
    return f"Finished games took {shortest} to {longest} moves, with a median of {median:g}."


def guesses(rate: Rate) -> str:
    return f"Right guesses: {out_of(rate)}, 95% interval {interval(rate)}. A coin gets 50%."


def comparison_titles(comparison: Comparison, tally: Tally, player: str | None) -> tuple[str, str]:
    ours = agent_title(comparison.agent, player)
    if comparison.kind == "event":
        ours = title(tally, ours)
    elif comparison.agent == ALL_MINIMAX:
        ours = "MiniMax, all depths"
    theirs = {
        "published": "The paper's Figure 2, as published",
        "event": f"{agent_title(comparison.agent)} at {comparison.other}",
        "logged": agent_title(comparison.other),
        "asked": f"{comparison.other}, in the same positions",
    }
    return ours, theirs[comparison.kind]


def table_distance(comparison: Comparison) -> str:
    if comparison.distance is None:
        return "No table distance yet: the two have answered no previous move in common."
    return f"Table distance {distance(comparison.distance)} (0 is alike, 1 is nothing in common)."
