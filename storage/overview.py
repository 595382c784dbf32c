"""A store's games, counted by event, by device and by player."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from storage.players import Player, Players
from storage.records import Game, players_of


@dataclass(frozen=True)
class Tally:
    """Games, moves and players leave out the excluded games; the times do not."""

    name: str
    games: int
    moves: int
    players: int
    excluded: int
    first_game: int | None
    last_game: int | None


@dataclass(frozen=True)
class PlayerTally:
    player: Player
    games: int
    moves: int


def tallies(games: Iterable[Game], name_of: Callable[[Game], str]) -> list[Tally]:
    groups = defaultdict(list)
    for game in games:
        groups[name_of(game)].append(game)
    return [_tally(name, groups[name]) for name in sorted(groups)]


def player_tallies(games: Iterable[Game], players: Players, *, idle_too: bool) -> list[PlayerTally]:
    """Names that wait for approval come first, then the busiest players.

    `idle_too` adds those who have a name but none of these games.
    """
    played, moves = Counter[str](), Counter[str]()
    for game in games:
        for index, mover in enumerate(game.movers):
            if mover.player:
                played[mover.player] += 1
                moves[mover.player] += game.turns.count(index)
    everyone = {player.id: player for player in players.named()} if idle_too else {}
    everyone |= {each: players.get(each) for each in played.keys() - everyone.keys()}
    return sorted(
        (PlayerTally(player, played[each], moves[each]) for each, player in everyone.items()),
        key=lambda row: (row.player.status != "pending", -row.moves, row.player.id),
    )


def _tally(name: str, games: list[Game]) -> Tally:
    counted = [game for game in games if not game.excluded]
    starts = [start for game in games if (start := game.started_at) is not None]
    return Tally(
        name=name,
        games=len(counted),
        moves=sum(len(game.moves) for game in counted),
        players=len(players_of(counted)),
        excluded=len(games) - len(counted),
        first_game=min(starts, default=None),
        last_game=max(starts, default=None),
    )
