"""`qc eval` on one screen: does it play like them?"""

from collections.abc import Iterator

import msgspec
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from agents.behaviour.preferences import shares
from agents.clones.evaluation.free_play import FreePlay
from agents.clones.evaluation.likeness import HeldOut, Likeness
from agents.clones.people.twin import TWIN
from quadconnect_tui.reports.figures import counted, distance, interval, percent, rate_json
from quadconnect_tui.reports.prediction import TWIN_STANDS_IN, fits_table
from quadconnect_tui.reports.preferences import AGENT_HEAT, HEAT_LEGEND, heat_table, side_by_side
from quadconnect_tui.reports.sheet import sheet

TITLE_WIDTH = 34


def as_json(found: Likeness) -> dict[str, object]:
    play = found.free_play
    return {
        "agent": found.agent,
        "events": found.events,
        "games": found.games,
        "moves": found.moves,
        "held_out": msgspec.to_builtins(found.held_out),
        "twin_held_out": msgspec.to_builtins(found.twin),
        "skill": {
            name: {"people": rate_json(skill.people), "agent": skill.agent}
            for name, skill in found.skills.items()
        },
        "skill_is_held_out": found.held_out is not None,
        "people_counts": play.people_table.tolist(),
        "agent_shares": shares(play.agent_table).round(4).tolist(),
        "table_distance": play.distance,
        "noise_floor": play.noise_floor,
        "win_rates": {
            rivalry.opponent: {
                "people": rate_json(rivalry.people.win_rate),
                "people_unfinished": rivalry.people.unfinished,
                "agent": rate_json(rivalry.agent),
            }
            for rivalry in play.rivalries
        },
    }


def render(found: Likeness) -> RenderableType:
    heading = Text.assemble(
        (f"Does {found.agent} play like them?", "bold"),
        (f"  {', '.join(found.events)}: ", "dim"),
        (f"{counted(found.moves, 'human move')} in {counted(found.games, 'game')}", "dim"),
    )
    prediction = _prediction(found.agent, found.held_out) if found.held_out else _all_seen(found)
    return Group(
        heading, *prediction, "", *_tables(found), "", _skills(found), *_win_rates(found.free_play)
    )


def _prediction(agent: str, held_out: HeldOut) -> Iterator[RenderableType]:
    parts = {f"  {name}": fit for name, fit in held_out.parts.items()}
    baselines = {
        f"best: {name}" if name.startswith("minimax") else name: fit
        for name, fit in held_out.baselines.items()
    }
    title = counted(held_out.games, "held-out game")
    yield fits_table(title, [(agent, held_out.fit), *parts.items(), *baselines.items()])
    bands = (f"{band.predicted:.0%}→{band.played:.0%}" for band in held_out.calibration)
    yield Text.assemble(("Calibration, said→played  ", "dim"), "  ".join(bands))


def _all_seen(found: Likeness) -> Iterator[RenderableType]:
    yield Text("It or its base has learned from all of these games, so none can test it.")
    if found.twin:
        yield Text(TWIN_STANDS_IN)
        yield from _prediction(TWIN, found.twin)


def _tables(found: Likeness) -> Iterator[RenderableType]:
    play = found.free_play
    rivals = "their opponents" if play.rivalries else "itself"
    title = Text(f"{found.agent} against {rivals}", "bold")
    title.truncate(TITLE_WIDTH, overflow="ellipsis")
    yield side_by_side(
        [heat_table(play.people_table, "People"), heat_table(play.agent_table, title, AGENT_HEAT)]
    )
    yield Text(HEAT_LEGEND, "dim")
    yield Text.assemble(
        "Table distance ",
        (distance(play.distance), "bold"),
        f", noise floor {distance(play.noise_floor)} ",
        ("(the people against a resample)", "dim"),
    )


def _skills(found: Likeness) -> Table:
    title = "Same positions" if found.held_out else "Positions it has seen"
    table = sheet([title], ["chances", "people", "95% interval", "agent"])
    for name, skill in found.skills.items():
        table.add_row(
            name,
            f"{skill.people.chances:,}",
            percent(skill.people.share, 1),
            Text(interval(skill.people), "dim"),
            percent(skill.agent, 1),
        )
    return table


def _win_rates(play: FreePlay) -> Iterator[RenderableType]:
    if not play.rivalries:
        yield Text("No win rates: they met no opponent that can be played here.", "dim")
        return
    headers = ["games", "unfinished", "people", "95% interval", "agent", "95% interval"]
    table = sheet(["Wins against"], headers)
    for rivalry in play.rivalries:
        people = rivalry.people
        table.add_row(
            Text(rivalry.opponent),
            f"{people.games:,}",
            percent(people.unfinished_share),
            percent(people.win_rate.share, 1),
            Text(interval(people.win_rate), "dim"),
            percent(rivalry.agent.share, 1),
            Text(interval(rivalry.agent), "dim"),
        )
    yield ""
    yield table
