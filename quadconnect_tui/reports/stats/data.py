"""The statistics for scripts. Nothing in them is quoted from the paper, or names a person."""

from dataclasses import asdict

from agents.behaviour.comparison import Comparison
from agents.behaviour.preferences import same_column_answers, shares
from agents.behaviour.results import Results
from agents.behaviour.summary import Summary
from quadconnect_tui.reports.figures import rate_json
from quadconnect_tui.reports.results import SEATS

Json = dict[str, object]


def as_json(summary: Summary) -> Json:
    tally = summary.tally
    return {
        "games": tally.games,
        "moves": tally.moves,
        "events": dict(sorted(tally.events.items())),
        "player": summary.scope.player,
        "players": len(tally.people),
        "unfinished_games": tally.totals["unfinished"],
        "shared_seat_games": tally.totals["shared"],
        "assisted_games": tally.totals["assisted"],
        "agents": {agent: _agent(summary, agent) for agent in tally.agents},
        "results": _results(tally.results),
        "length": {"median": tally.median_length, "games": dict(sorted(tally.lengths.items()))},
        "human_or_clone": rate_json(summary.guesses),
        "comparisons": [_comparison(comparison) for comparison in summary.comparisons],
    }


def _agent(summary: Summary, agent: str) -> Json:
    counts, soundness = summary.tally.counts(agent), summary.soundness.get(agent)
    return {
        "moves": int(counts.sum()),
        "counts": counts.tolist(),
        "same_column_answers": same_column_answers(counts),
        "missed_wins": rate_json(summary.tally.missed(agent, "win")),
        "missed_blocks": rate_json(summary.tally.missed(agent, "block")),
        "keeps_result": soundness and rate_json(soundness.kept),
        "keeps_result_at_risk": soundness and rate_json(soundness.kept_at_risk),
    }


def _results(results: Results) -> list[Json]:
    return [
        {
            "agent": agent,
            "opponent": opponent,
            "seat": name,
            "games": record.games,
            **asdict(record),
            "win_rate": record.win_rate.share,
            "interval": record.win_rate.interval,
            "unfinished_share": record.unfinished_share,
        }
        for agent, opponent in results.pairings()
        for seat, name in SEATS.items()
        if (record := results.record(agent, opponent, seat)).games
    ]


def _comparison(comparison: Comparison) -> Json:
    quoted = comparison.kind == "published"
    return {
        "agent": comparison.agent,
        "with": comparison.other,
        "kind": comparison.kind,
        "distance": comparison.distance,
        "shares": None if quoted else shares(comparison.theirs).tolist(),
    }
