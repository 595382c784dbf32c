"""What a record must be like to enter a store. Each check gives the first fault, or None."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.errors import QuadConnectError
from storage.records import Correction, Forgotten, Game, Guess, Name, event_name

MAX_TEXT_LENGTH = 200
"""For ids, devices, agents, versions and names."""
MAX_UNDOS = 10_000
MAX_MILLISECONDS = 32_503_680_000_000
"""The year 3000, past which Windows cannot show a time."""
_MOVES = re.compile("[1-7]{0,42}")


def fault_in_games(games: Sequence[Game]) -> str | None:
    for game in games:
        if fault := _fault_in_shape(game):
            return f"game {game.id[:40]!r} {fault}"
    movers = {mover for game in games for mover in game.movers}
    return (
        _fault_in_events(game.event for game in games)
        or _fault_in_texts(text for game in games for text in (game.id, game.device, game.opponent))
        or _fault_in_texts(text for game in games for text in game.spared + game.replaces)
        or _fault_in_texts(text for by in movers for text in (by.agent, by.player, by.version))
        or _fault_in_play(games)
    )


def fault_in_guesses(guesses: Sequence[Guess]) -> str | None:
    return (
        _fault_in_events(guess.event for guess in guesses)
        or _fault_in_times([guess.started_at for guess in guesses])
        or _fault_in_texts(
            text
            for guess in guesses
            for text in (guess.id, guess.player, guess.clone, guess.device, *guess.spared)
        )
    )


def fault_in_corrections(corrections: Sequence[Correction]) -> str | None:
    for each in corrections:
        games = each.games
        if fault := (
            _fault_in_events([each.target] if each.action == "move" else [])
            or _fault_in_times([each.made_at, games.since, games.until])
            or _fault_in_texts([each.id, each.target, each.device, games.event, games.device])
        ):
            return fault
    return None


def fault_in_names(names: Sequence[Name]) -> str | None:
    return _fault_in_texts(text for name in names for text in (name.player, name.id, name.text))


def fault_in_markers(markers: Sequence[Forgotten]) -> str | None:
    return _fault_in_texts(marker.player for marker in markers)


def _fault_in_shape(game: Game) -> str | None:
    plies = len(game.moves)
    if not game.id:
        return "has no id"
    if len(game.undone) > MAX_UNDOS or not all(map(_MOVES.fullmatch, (game.moves, *game.undone))):
        return "is not at most 42 moves in columns 1 to 7"
    if len(game.turns) != plies or set(game.turns) != set(range(len(game.movers))):
        return "does not say who made each move"
    if len(game.think_ms) not in (0, plies) or len(game.played_at) not in (0, plies):
        return "does not have one time for each move"
    return "has an impossible time" if _fault_in_times(game.think_ms + game.played_at) else None


def _fault_in_times(times: Iterable[int | None]) -> str | None:
    known = sorted(filter(None, times))
    return (
        "a time is impossible" if known and (known[0] < 0 or known[-1] > MAX_MILLISECONDS) else None
    )


def _fault_in_texts(texts: Iterable[str]) -> str | None:
    if all(len(text) <= MAX_TEXT_LENGTH and text.isprintable() for text in set(texts)):
        return None
    return f"an id or a name is unprintable or over {MAX_TEXT_LENGTH} characters long"


def _fault_in_events(events: Iterable[str]) -> str | None:
    with suppress(QuadConnectError):
        if all(event == event_name(event) for event in set(events)):
            return None
    return "an event's name is not in its stored spelling"


def _fault_in_play(games: Sequence[Game]) -> str | None:
    # A sync with nothing new checks no game, and need not wait for this to import NumPy.
    from engine import bitboard

    cells = {str(column + 1): bitboard.column_cells(column) for column in range(bitboard.COLUMNS)}
    for game in games:
        mover = occupied = disc = 0
        for move in game.moves:
            mover, occupied = mover ^ occupied, occupied | disc
            if not (disc := bitboard.playable_cells(occupied) & cells[move]):
                return f"game {game.id!r} breaks the rules: column {move} is full"
        # This is the board before the last move. A four never goes away, so one look is enough.
        if bitboard.fours(mover) or bitboard.fours(mover ^ occupied):
            return f"game {game.id!r} breaks the rules: it goes on after it was won"
    return None
