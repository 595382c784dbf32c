"""The rerun of the paper, on screen."""

from collections.abc import Callable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from agents.behaviour.published import CREDIT
from agents.paper import quoted
from agents.paper.quoted import Quoted
from agents.paper.rerun import Rerun
from agents.paper.study import Entry, Study
from quadconnect_tui.reports.figures import UNKNOWN, agent_title, counted, distance, percent
from quadconnect_tui.reports.paper import notes
from quadconnect_tui.reports.preferences import (
    AGENT_HEAT,
    HEAT_LEGEND,
    heat_of,
    heat_table,
    side_by_side,
)
from quadconnect_tui.reports.sheet import fitted, sheet
from storage.records import HUMAN

BLANK = Text()


def render(rerun: Rerun) -> RenderableType:
    size = rerun.size
    parts: list[RenderableType] = [
        Text(f"The paper beside our results: {size.name} size, seed {rerun.seed}", "bold"),
        Text(
            f"Quoted rows are from {CREDIT}; the rest were measured now. Every model trained "
            f"here had {counted(size.trials, 'tuning trial')} and plays only legal moves. "
            f"Each played {size.random_games:,} games against random and {size.minimax_games:,} "
            "against each depth of MiniMax, seats alternating."
        ),
    ]
    if not rerun.networks_trained:
        parts.append(Text(notes.NO_PYTORCH, "yellow"))
    parts += [*_people(rerun), *_expert(rerun), BLANK, Text("What we infer", "bold underline")]
    inferences = Table.grid(padding=(0, 1))
    for inference in notes.INFERENCES:
        inferences.add_row("•", inference)
    return Group(*parts, inferences)


def _people(rerun: Rerun) -> Iterator[RenderableType]:
    study = rerun.people
    yield from _heading("Cloning people", study)
    if study:
        yield from _accuracy(study, quoted.ON_PEOPLE)
    else:
        yield Text(notes.NO_PEOPLE, "yellow")
    yield from _wins(study, quoted.ON_PEOPLE, rerun.size.opponents)
    yield Text(
        f"Quoted, over a mix of opponents that it does not give: paper-mlp won "
        f"{quoted.FIRST_MODEL_WINS} and people {quoted.PEOPLE_WINS}.",
        "dim",
    )
    yield from _figure("Figure 3", study, quoted.ON_PEOPLE[-1], HUMAN)


def _expert(rerun: Rerun) -> Iterator[RenderableType]:
    study, opponents = rerun.expert, rerun.size.opponents
    yield from _heading(f"Cloning {study.original.name}", study)
    yield from _accuracy(study, quoted.ON_THE_EXPERT)
    yield Text(notes.EXPERT_ROWS, "dim")
    yield from _wins(study, quoted.ON_THE_EXPERT, opponents)
    yield from (BLANK, Text(notes.EMPTY_BOARD, "dim"))
    table = sheet(["Wins of 2", "MiniMax by depth"], _short(opponents[1:]))
    _fill(table, study, [], lambda e: [str(rate.hits) for rate in e.empty_board_wins.values()])
    yield table
    yield from _figure("Figure 4", study, quoted.ON_THE_EXPERT[-1], "MiniMax")


def _heading(title: str, study: Study | None) -> Iterator[RenderableType]:
    yield BLANK
    data = f": {study.moves:,} moves from {study.games:,} games" if study else ""
    yield Text.assemble((title, "bold underline"), data)


def _accuracy(study: Study, quotes: Sequence[Quoted]) -> Iterator[RenderableType]:
    tests = study.ours[0].accuracy
    ways = {way: notes.WAYS_OF_COUNTING[way] for way in tests}
    table = sheet(["Accuracy", ""], [header for header, _ in ways.values()])
    rows = [(quote.model, [quote.accuracy]) for quote in quotes if quote.accuracy]
    _fill(table, study, rows, lambda entry: [percent(r.share, 1) for r in entry.accuracy.values()])
    yield from (BLANK, table)
    for way, (header, meaning) in ways.items():
        yield Text(f"{header}: {meaning} ({tests[way].chances:,})", "dim")


def _wins(
    study: Study | None, quotes: Sequence[Quoted], opponents: Sequence[str]
) -> Iterator[RenderableType]:
    def cells(entry: Entry) -> list[str]:
        shares = [entry.wins[opponent].share for opponent in opponents]
        return [percent(shares[0], 1), *map(percent, shares[1:])] if set(shares) != {None} else []

    table = sheet(["Wins", "MiniMax by depth"], _short(opponents))
    rows = [(q.model, [q.wins.get(name, UNKNOWN) for name in opponents]) for q in quotes if q.wins]
    _fill(table, study, rows, cells)
    yield from (BLANK, fitted(table))


def _fill(
    table: Table,
    study: Study | None,
    quotes: Sequence[tuple[str, list[str]]],
    cells: Callable[[Entry], list[str]],
) -> None:
    for model, figures in quotes:
        table.add_row("quoted", model, *figures, style="italic")
    for origin, entry in _entries(study) if study else ():
        if figures := cells(entry):
            table.add_row(origin, agent_title(entry.name), *figures)


def _entries(study: Study) -> list[tuple[str, Entry]]:
    groups = {
        "reproduced": study.reproduced,
        "ours, no rules": study.ours_without_rules,
        "ours": study.ours,
        "original": [study.original],
    }
    return [(origin, entry) for origin, group in groups.items() for entry in group]


def _figure(
    title: str, study: Study | None, quote: Quoted, original: str
) -> Iterator[RenderableType]:
    assert quote.table is not None
    assert quote.original_table is not None
    yield from (BLANK, Text(f"{title}, with each table's distance from its original", "bold"))
    yield Text(HEAT_LEGEND, "dim")
    tables = [
        heat_table(quote.original_table, f"{agent_title(original)}, quoted", heat_of(original)),
        heat_table(quote.table, f"{quote.model}, quoted: {distance(quote.distance)}", AGENT_HEAT),
    ]
    if study:
        name = study.original.name
        tables.append(heat_table(study.original.table, f"{agent_title(name)}, here", heat_of(name)))
        # The paper's own model first, so that it stands under its quoted table.
        clones = sorted(_entries(study)[:-1], key=lambda each: each[1].name != quote.model)
        for origin, entry in clones:
            caption = f"{entry.name}, {origin.partition(',')[0]}: {distance(study.distance(entry))}"
            tables.append(heat_table(entry.table, caption, AGENT_HEAT))
    for start in range(0, len(tables), 2):
        yield from (BLANK, side_by_side(tables[start : start + 2]))


def _short(opponents: Sequence[str]) -> list[str]:
    return [name.removeprefix("minimax:") for name in opponents]
