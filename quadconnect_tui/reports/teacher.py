"""How nearly an agent plays like a teacher."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from agents.behaviour.rate import Rate
from agents.clones.teacher.evaluation import TeacherReport, own_table
from agents.clones.teacher.positions import OPENING_DISCS
from agents.match import MatchResult
from quadconnect_tui.reports.figures import UNKNOWN, interval, percent
from quadconnect_tui.reports.preferences import AGENT_HEAT, HEAT_LEGEND, heat_table, side_by_side


def as_json(report: TeacherReport) -> dict[str, object]:
    return {
        "agent": report.agent,
        "teacher": report.teacher,
        "agreement": {
            "simulated_unseen": _rate_json(report.on_simulated),
            "people_unseen": _rate_json(report.on_people),
            "people_all": _rate_json(report.on_all_people),
        },
        "against_teacher": _match_json(report.against_teacher),
        "against_random": _match_json(report.against_random),
        "teacher_against_random": _match_json(report.teacher_against_random),
        "counts": own_table(report.against_random).tolist(),
        "teacher_counts": report.teacher_table.tolist(),
        "table_distance": report.distance,
        "noise_floor": report.noise_floor,
    }


def render(report: TeacherReport) -> RenderableType:
    tables = [
        heat_table(own_table(report.against_random), report.agent, AGENT_HEAT),
        heat_table(report.teacher_table, report.teacher, AGENT_HEAT),
    ]
    return Group(
        Text(f"Does {report.agent} play like {report.teacher}?", "bold"),
        _agreement_table(report),
        _matches_table(report),
        side_by_side(tables),
        Text(HEAT_LEGEND, "dim"),
        Text(
            f"Table distance against random: {_distance(report.distance)}. "
            f"The teacher from itself: {_distance(report.noise_floor)}."
        ),
    )


def _table(first_header: str, *headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(first_header, overflow="fold")
    for header in headers:
        table.add_column(header, justify="right")
    return table


def _agreement_table(report: TeacherReport) -> Table:
    table = _table(f"boards with {OPENING_DISCS} or more discs", "boards", "same move", "95%")
    rows = [("simulated games, never taught", report.on_simulated)]
    if report.on_all_people.chances:
        rows.append(("people's games, never taught", report.on_people))
    if report.on_all_people.chances > report.on_people.chances:
        rows.append(("people's games, some perhaps taught", report.on_all_people))
    for label, rate in rows:
        table.add_row(label, f"{rate.chances:,}", percent(rate.share, 1), interval(rate))
    return table


def _matches_table(report: TeacherReport) -> Table:
    table = _table("match", "games", "distinct", "wins", "score", "95%")
    for match in (report.against_teacher, report.against_random, report.teacher_against_random):
        low, high = match.score_interval
        table.add_row(
            f"{match.a.name} – {match.b.name}",
            f"{match.games:,}",
            f"{match.distinct_games:,}",
            percent(match.wins / match.games, 1),
            percent(match.score, 1),
            f"{100 * low:.0f}–{high:.0%}",
        )
    return table


def _distance(distance: float | None) -> str:
    return UNKNOWN if distance is None else f"{distance:.3f}"


def _rate_json(rate: Rate) -> dict[str, object]:
    return {"positions": rate.chances, "share": rate.share, "interval": rate.interval}


def _match_json(match: MatchResult) -> dict[str, object]:
    return {
        "games": match.games,
        "wins": match.wins,
        "draws": match.draws,
        "losses": match.losses,
        "distinct_games": match.distinct_games,
        "score": match.score,
    }
