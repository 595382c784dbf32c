"""How nearly an agent plays like a teacher."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from agents.clones.teacher.evaluation import TeacherReport, match_table
from agents.clones.teacher.positions import OPENING_DISCS
from quadconnect_tui.reports.figures import distance, interval, percent, percent_span, rate_json
from quadconnect_tui.reports.match import match_json
from quadconnect_tui.reports.preferences import AGENT_HEAT, HEAT_LEGEND, heat_table, side_by_side
from quadconnect_tui.reports.sheet import sheet


def as_json(report: TeacherReport) -> dict[str, object]:
    return {
        "agent": report.agent,
        "teacher": report.teacher,
        "agreement": {
            "simulated_unseen": rate_json(report.on_simulated),
            "people_unseen": rate_json(report.on_people),
            "people_all": rate_json(report.on_all_people),
        },
        "against_teacher": match_json(report.against_teacher),
        "against_random": match_json(report.against_random),
        "teacher_against_random": match_json(report.teacher_against_random),
        "counts": match_table(report.against_random).tolist(),
        "teacher_counts": report.teacher_table.tolist(),
        "table_distance": report.distance,
        "noise_floor": report.noise_floor,
    }


def render(report: TeacherReport) -> RenderableType:
    tables = [
        heat_table(match_table(report.against_random), report.agent, AGENT_HEAT),
        heat_table(report.teacher_table, report.teacher, AGENT_HEAT),
    ]
    return Group(
        Text(f"Does {report.agent} play like {report.teacher}?", "bold"),
        "",
        _agreement_table(report),
        "",
        _matches_table(report),
        "",
        side_by_side(tables),
        Text(HEAT_LEGEND, "dim"),
        Text(
            f"Table distance against random: {distance(report.distance)}. "
            f"The teacher from itself: {distance(report.noise_floor)}."
        ),
    )


def _agreement_table(report: TeacherReport) -> Table:
    table = sheet([f"Boards with {OPENING_DISCS} or more discs"], ["boards", "same move", "95%"])
    rows = [("simulated games, never taught", report.on_simulated)]
    if report.on_all_people.chances:
        rows.append(("people's games, never taught", report.on_people))
    if report.on_all_people.chances > report.on_people.chances:
        rows.append(("people's games, some perhaps taught", report.on_all_people))
    for label, rate in rows:
        table.add_row(label, f"{rate.chances:,}", percent(rate.share, 1), interval(rate))
    return table


def _matches_table(report: TeacherReport) -> Table:
    table = sheet(["Match"], ["games", "distinct", "wins", "score", "95%"])
    for match in (report.against_teacher, report.against_random, report.teacher_against_random):
        low, high = match.score_interval
        table.add_row(
            f"{match.a.name} – {match.b.name}",
            f"{match.games:,}",
            f"{match.distinct_games:,}",
            percent(match.wins / match.games, 1),
            percent(match.score, 1),
            percent_span((low, high), 1),
        )
    return table
