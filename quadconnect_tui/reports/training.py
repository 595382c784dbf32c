"""What `qc train` says when it is done."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from agents.clones.clone import Clone
from agents.clones.kinds import KIND_FOR_PEOPLE
from agents.clones.library import CROWD
from agents.clones.people.adaptation import MOST_MOVES
from agents.clones.people.selection import games_of
from agents.clones.people.training import Training
from engine.bitboard import CELLS
from quadconnect_tui.reports.figures import counted, percent
from quadconnect_tui.reports.prediction import TWIN_STANDS_IN, fits_table


def as_json(clone: Clone, training: Training | None, folder: Path) -> dict[str, object]:
    card = clone.card
    report = {
        "name": clone.name,
        "folder": str(folder),
        "kind": card.kind,
        "version": card.version,
        "source": card.source,
        "settings": card.settings,
        "figures": card.figures,
    }
    if training:
        report |= {
            "stayed_crowd": training.stayed,
            "games_known_to_base": training.known_to_base,
            "held_out": training.fits,
            "twin_held_out": training.twin.fits if training.twin else {},
        }
    return dict(msgspec.to_builtins(report))


def render(clone: Clone, training: Training | None, output: Path | None) -> RenderableType:
    body = _of_people(clone, training) if training else _of_teacher(clone)
    if output:
        return Group(*body, "", Text(f"Wrote the model to {output}."))
    return Group(
        *body,
        "",
        Text.assemble(("Play it:  ", "dim"), f"qc play --opponent {clone.name}"),
        Text.assemble(("Judge it: ", "dim"), f"qc eval {clone.name}"),
    )


def _of_teacher(clone: Clone) -> Iterator[RenderableType]:
    source = clone.card.source
    yield Text.assemble(
        (clone.name, "bold"),
        f" learned from {source.teacher} in {counted(source.moves, 'position')}.",
    )
    for label, share in clone.card.figures.items():
        yield Text(f"{label.capitalize()}: {percent(share, 1)}")


def _of_people(clone: Clone, training: Training) -> Iterator[RenderableType]:
    source = clone.card.source
    part = "" if source.games == training.games else f"{source.games:,} of "
    data = f"{counted(source.moves, 'move')} in {part}{counted(training.games, 'game')}"
    if training.stayed:
        story = f"stays {CROWD}: cross-validation showed no gain from moving toward\n{data}."
    elif source.base:
        story = f"started from {CROWD} and moved toward {data}."
    elif clone.card.player and clone.card.kind == KIND_FOR_PEOPLE:
        story = f"learned from everyone's moves, and then from this player's {data}."
    else:
        story = f"learned from scratch, from {data}."
    yield Text.assemble((clone.name, "bold"), f" {story}")
    if source.base and source.moves > MOST_MOVES - CELLS:
        yield Text("That is a random sample, as more moves add little. --from-scratch uses more.")
    if trials := clone.card.settings.get("tuning_trials"):
        yield Text(f"It has the best settings of {trials} trials and the usual ones; see its card.")
    yield from _tests(training)


def _tests(training: Training) -> Iterator[RenderableType]:
    # A few short games are bound to have been played before, which is not worth a word.
    if training.known_to_base > training.games / 10:
        every = training.known_to_base == training.games
        known = "all" if every else f"{training.known_to_base:,}"
        yield Text(f"{CROWD} has seen {known} of these games, so they cannot test this clone.")
    elif not training.fits:
        yield Text("There were too few games to keep any back for a test.")
    if training.fits:
        yield from ("", _fits(training))
    if training.twin:
        yield from ("", Text(TWIN_STANDS_IN), _fits(training.twin))


def _fits(training: Training) -> Table:
    own, *others = training.fits.items()
    newcomers = [] if training.clone.card.player else [("  unseen players", training.on_newcomers)]
    title = counted(len(games_of(training.test)), "held-out game")
    return fits_table(title, [own, *newcomers, *others])
