"""Recognises a file that was imported before under another event, and so got other ids."""

import dataclasses
from collections.abc import Iterator, Set

from msgspec.structs import replace

from storage.corrections import Corrections
from storage.exchange.identity import GameIds, player_id
from storage.exchange.reading import Contents
from storage.versions import Latest

SAMPLED_GAMES = 100


def as_first_imported(contents: Contents, stored: Latest, corrections: Corrections) -> Contents:
    """With the ids that it got before its event was renamed or merged, if it was imported then."""
    events = {game.event for game in contents.games}
    candidates = [
        _under(contents, former, now)
        for former in _events_of(stored)
        if (now := corrections.renamed(former)) != former and now in events
    ]
    return max([contents, *candidates], key=lambda each: _overlap(each, stored))


def forgotten_elsewhere(contents: Contents, stored: Latest, forgotten: Set[str]) -> Iterator[str]:
    """The file's players who were forgotten in an event under which its games are stored."""
    for event in _events_of(stored) if forgotten else ():
        players = [
            player
            for player, label in contents.player_labels.items()
            if player_id(event, label) in forgotten
        ]
        if set(players) - forgotten and _overlap(_under(contents, event), stored):
            yield from players


def also_stored_under(contents: Contents, stored: Latest) -> list[str]:
    """The other events, as recorded, that hold one of a sample of the file's games."""
    step = 1 + len(contents.games) // SAMPLED_GAMES
    sample = dataclasses.replace(contents, games=contents.games[::step])
    own = {game.id for game in sample.games}
    ids = {event: {game.id for game in _under(sample, event).games} for event in _events_of(stored)}
    return [event for event in ids if (ids[event] - own) & stored.games.keys()]


def _under(contents: Contents, former: str, event: str | None = None) -> Contents:
    """As if the games of `event`, or all of them, had been given the event `former`."""
    result, ids = Contents(faults=contents.faults), GameIds()
    for game in contents.games:
        moved = event in (None, game.event)
        movers = []
        for mover in game.movers:
            player, label = mover.player, contents.player_labels.get(mover.player)
            if label is not None:
                player = player_id(former, label) if moved else player
                result.player_labels[player] = label
            if mover.player in contents.players:
                result.players[player] = contents.players[mover.player]
            movers.append(replace(mover, player=player))
        label, game = contents.game_labels.get(game.id), replace(game, movers=tuple(movers))
        if label is not None:
            game = replace(game, id=ids.of(game, label, former)) if moved else game
            result.game_labels[game.id] = label
        result.games.append(game)
    return result


def _events_of(stored: Latest) -> list[str]:
    return sorted({game.event for game in stored.games.values()})


def _overlap(contents: Contents, stored: Latest) -> int:
    return sum(game.id in stored.games or game.id in stored.replaced for game in contents.games)
