"""The result of a match, or the cross table of a round robin."""

from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from agents.agent import Agent
from agents.intervals import wilson
from agents.match import MatchResult
from quadconnect_tui.reports.figures import percent_span


def as_json(results: Sequence[MatchResult], seed: int) -> dict[str, object]:
    matches = [match_json(result) for result in results]
    return {"seed": seed, **(matches[0] if len(matches) == 1 else {"matches": matches})}


def render(agents: Sequence[Agent], results: Sequence[MatchResult], seed: int) -> RenderableType:
    notes = f"Seed {seed}. A draw scores half a win."
    if plies := max(result.opening_plies for result in results):
        notes += (
            f"\nAgents that always answer alike were given varied openings of {plies} moves,"
            "\neach played from both seats."
        )
    if len(results) == 1:
        return Group(_match_table(results[0]), Text(notes, "dim"))
    return Group(_cross_table(agents, results), _pairs_table(results), Text(notes, "dim"))


def match_json(result: MatchResult) -> dict[str, object]:
    return {
        "a": result.a.name,
        "b": result.b.name,
        "games": result.games,
        "wins": result.wins,
        "draws": result.draws,
        "losses": result.losses,
        "distinct_games": result.distinct_games,
        "win_interval": wilson(result.wins, result.games),
        "score": result.score,
        "score_interval": result.score_interval,
        "opening_plies": result.opening_plies,
    }


def _table(title: str, first_header: str, *headers: str) -> Table:
    table = Table(title=Text(title, "bold"), title_justify="left", box=box.SIMPLE_HEAD)
    table.add_column(first_header, overflow="fold")
    for header in headers:
        table.add_column(header, justify="right")
    return table


def _match_table(result: MatchResult) -> Table:
    a, b, games = result.a.name, result.b.name, result.games
    title = f"{a} against {b}: {games:,} games, {result.distinct_games:,} distinct"
    table = _table(title, "result", "games", "share", "95% interval")
    table.min_width = len(title)
    counts = ((f"{a} wins", result.wins), ("draws", result.draws), (f"{b} wins", result.losses))
    for label, count in counts:
        table.add_row(
            label, f"{count:,}", f"{count / games:.1%}", percent_span(wilson(count, games), 1)
        )
    table.add_row(
        f"{a} scores",
        "",
        f"{result.score:.1%}",
        percent_span(result.score_interval, 1),
        style="bold",
    )
    return table


def _cross_table(agents: Sequence[Agent], results: Sequence[MatchResult]) -> Table:
    scores = {(result.a, result.b): result.score for result in results}
    scores |= {(b, a): 1 - score for (a, b), score in scores.items()}
    overall = {a: sum(scores.get((a, b), 0) for b in agents) / (len(agents) - 1) for a in agents}
    ranked = sorted(agents, key=lambda agent: -overall[agent])
    places = [str(place) for place in range(1, len(ranked) + 1)]
    table = _table("Score against each, in %", "agent", *places, "overall")
    for place, a in zip(places, ranked, strict=True):
        cells = ["·" if a is b else f"{100 * scores[a, b]:.0f}" for b in ranked]
        table.add_row(f"{place} {a.name}", *cells, Text(f"{100 * overall[a]:.1f}", "bold"))
    return table


def _pairs_table(results: Sequence[MatchResult]) -> Table:
    title = f"{results[0].games:,} games for each pair"
    table = _table(title, "pair", "won", "drawn", "lost", "score, 95%", "distinct")
    for result in results:
        counts = (f"{count:,}" for count in (result.wins, result.draws, result.losses))
        pair = f"{result.a.name} – {result.b.name}"
        table.add_row(
            pair, *counts, percent_span(result.score_interval, 1), f"{result.distinct_games:,}"
        )
    return table
