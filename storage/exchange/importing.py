"""Puts the games of a file, and the names of their players, into a store."""

from dataclasses import dataclass

from storage.exchange.faults import BadGameError, Fault
from storage.exchange.growth import reconciled
from storage.exchange.reading import Contents
from storage.players import Player, Players
from storage.store import Store

FAULTS_SHOWN = 20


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
    skipped: list[Fault]


def import_contents(store: Store, contents: Contents, *, skip_bad: bool = False) -> Imported:
    if contents.faults and not (skip_bad and contents.games):
        raise BadGameError(_refusal(contents))
    stored = store.games(include_excluded=True)
    games = reconciled(contents.games, stored)
    events = {game.id: game.event for game in stored}
    added = store.add(games)
    _name(store.players, list(contents.players.values()))
    grown = sum(not events.keys().isdisjoint(game.replaces) for game in games)
    return Imported(
        games=len(contents.games),
        moves=sum(len(game.moves) for game in contents.games),
        new=added - grown,
        grown=grown,
        events=sorted({events.get(game.id, game.event) for game in contents.games}),
        skipped=contents.faults,
    )


def _refusal(contents: Contents) -> str:
    lines = [str(fault) for fault in contents.faults[:FAULTS_SHOWN]]
    if more := len(contents.faults[FAULTS_SHOWN:]):
        lines.append(f"… and {more:,} more.")
    good = len(contents.games)
    remedy = f", or add --skip-bad to import the other games ({good:,})" if good else ""
    return "\n".join([*lines, f"Nothing was imported. Correct the file{remedy}."])


def _name(players: Players, named: list[Player]) -> None:
    """A name that the store already has stands, as does the operator's verdict on it."""
    players.set_names(
        {
            each.id: each.generated
            for each in named
            if each.generated and not players.get(each.id).generated
        },
        "generated",
    )
    typed = [each for each in named if each.typed and not players.get(each.id).typed]
    players.set_names({each.id: each.typed for each in typed if each.given}, "given")
    players.set_names({each.id: each.typed for each in typed if not each.given}, "typed")
    verdicts = {"approved": players.approve, "hidden": players.hide}
    for each in typed:
        if not each.given and each.status in verdicts and each.id not in players.forgotten:
            verdicts[each.status](each.id)
