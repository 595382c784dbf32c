"""Puts the games of a file, and the names of their players, into a store."""

from collections.abc import Mapping
from dataclasses import dataclass

from storage.exchange.earlier import also_stored_under, as_first_imported, forgotten_elsewhere
from storage.exchange.faults import BadGameError, Fault
from storage.exchange.growth import growths
from storage.exchange.reading import Contents, Naming
from storage.players import Players
from storage.records import Game
from storage.store import Store
from storage.versions import Latest

FAULTS_SHOWN = 20
_VISITORS = ("pending", "approved", "hidden")
"""A name with none of these statuses is the operator's own word."""


@dataclass(frozen=True, slots=True)
class Imported:
    games: int
    """Good games in the file."""
    moves: int
    new: int
    grown: int
    """Games that the store held while they were shorter."""
    events: list[str]
    """Where the games are: one that was stored before stays in its event."""
    also_under: list[str]
    """Other events into which the same file was imported before."""
    skipped: list[Fault]


def import_contents(store: Store, contents: Contents, *, skip_bad: bool = False) -> Imported:
    if contents.faults and not (skip_bad and contents.games):
        raise BadGameError(_refusal(contents))
    stored, corrections, players = store.recorded(), store.corrections(), store.players
    contents = as_first_imported(contents, stored, corrections)
    games = _carrying_on(contents.games, stored)
    events = {each: corrections.standing(game).event for each, game in stored.games.items()}
    for player in set(forgotten_elsewhere(contents, stored, players.forgotten)):
        players.forget(player)
    added = store.add(games)
    _name(players, contents.players)
    grown = sum(not events.keys().isdisjoint(game.replaces) for game in games)
    current = {events.get(game.id, game.event) for game in contents.games}
    others = {corrections.renamed(event) for event in also_stored_under(contents, stored)}
    return Imported(
        games=len(contents.games),
        moves=sum(len(game.moves) for game in contents.games),
        new=added - grown,
        grown=grown,
        events=sorted(current),
        also_under=sorted(others - current) if added else [],
        skipped=contents.faults,
    )


def _carrying_on(offered: list[Game], stored: Latest) -> list[Game]:
    """A grown game replaces its shorter self, and an outgrown one is left out."""
    current = [game for game in offered if game.id not in stored.replaced]
    found = list(growths(list(stored.games.values()), current))
    longer = {growth.long.id: growth.joined() for growth in found}
    shorter = {growth.short.id for growth in found}
    return [longer.get(game.id, game) for game in current if game.id not in shorter]


def _refusal(contents: Contents) -> str:
    lines = [str(fault) for fault in contents.faults[:FAULTS_SHOWN]]
    if more := len(contents.faults[FAULTS_SHOWN:]):
        lines.append(f"… and {more:,} more.")
    good = len(contents.games)
    remedy = f", or add --skip-bad to import the other games ({good:,})" if good else ""
    return "\n".join([*lines, f"Nothing was imported. Correct the file{remedy}."])


def _name(players: Players, named: Mapping[str, Naming]) -> None:
    """A name that the store already has stands, as does the operator's verdict on it."""
    held = {player: players.get(player) for player in named if player not in players.forgotten}
    generated = {each: named[each].nickname for each in held if not held[each].generated}
    players.set_names({each: name for each, name in generated.items() if name}, "generated")
    typed = {each: named[each] for each in held if named[each].name and not held[each].typed}
    visitors = {each: naming for each, naming in typed.items() if naming.status in _VISITORS}
    players.set_names({each: typed[each].name for each in typed if each not in visitors}, "given")
    players.set_names({each: naming.name for each, naming in visitors.items()}, "typed")
    players.approve(*(each for each, naming in visitors.items() if naming.status == "approved"))
    players.hide(*(each for each, naming in visitors.items() if naming.status == "hidden"))
