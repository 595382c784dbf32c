"""Recognises an imported game that was unfinished, and that a later file carries on.

The two may meet in an import or in a sync. Another file that numbers its games alike may open a
game in the same way, so a short match counts only if nothing points to a second file.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from msgspec.structs import replace

from storage.exchange.identity import LINEAGE_LENGTH, fingerprint, lineage
from storage.records import Game

TELLING_PLIES = 8
"""Two games that share their number and so many moves do not do so by chance."""


class Growth(NamedTuple):
    short: Game
    long: Game

    def joined(self) -> Game:
        """The long game, as a record that retires the short one wherever it goes."""
        retired = {self.short.id, *self.short.replaces, *self.long.replaces}
        return replace(self.long, replaces=tuple(sorted(retired)))


def growths(held: Sequence[Game], offered: Sequence[Game]) -> Iterator[Growth]:
    """The games of which one side has the start, and the other more."""
    ours, theirs = {game.id for game in held}, {game.id for game in offered}
    lineages: dict[str, list[Game]] = defaultdict(list)
    for game in {game.id: game for game in (*held, *offered)}.values():
        lineages[game.id[:LINEAGE_LENGTH]].append(game)
    contested: dict[str, set[str]] = defaultdict(set)
    for game in offered:
        if len(lineages[line := game.id[:LINEAGE_LENGTH]]) > 1:
            contested[game.event].add(line)
    for event, lines in contested.items():
        unnumbered = lineage(event, "")
        yield from _numbered([lineages[line] for line in lines - {unnumbered}], ours, theirs)
        yield from _unnumbered(lineages[unnumbered], ours, theirs)


def _numbered(namesakes: list[list[Game]], ours: Set[str], theirs: Set[str]) -> list[Growth]:
    """Different games under one number point to a second file."""
    found = [growth for games in namesakes for growth in _paired(games, games)]
    if len(found) < sum(len(games) - 1 for games in namesakes):
        found = _telling(found)
    both = ours & theirs
    return [
        growth
        for growth in found
        if (ids := {growth.short.id, growth.long.id}) & ours and ids & theirs and ids - both
    ]


def _unnumbered(games: list[Game], ours: Set[str], theirs: Set[str]) -> list[Growth]:
    """Each side having a game of its own points to a second file, as does having none in common."""
    only_ours = [game for game in games if game.id not in theirs]
    only_theirs = [game for game in games if game.id not in ours]
    found = _paired(only_ours, only_theirs) + _paired(only_theirs, only_ours)
    if len(found) < min(len(only_ours), len(only_theirs)):
        return []
    return found if len(games) > len(only_ours) + len(only_theirs) else _telling(found)


def _paired(starts: Iterable[Game], sequels: Iterable[Game]) -> list[Growth]:
    """No game is carried on twice, and none carries on two. Every store pairs them alike."""
    waiting = defaultdict(list)
    for start in sorted(starts, key=lambda game: game.id):
        waiting[start.moves].append(start)
    found = []
    for sequel in sorted(sequels, key=lambda game: (len(game.moves), game.id)):
        alike = (
            start
            for plies in range(len(sequel.moves) - 1, 0, -1)
            for start in waiting.get(sequel.moves[:plies], ())
            if _begin_alike(start, sequel, plies)
        )
        if match := next(alike, None):
            waiting[match.moves].remove(match)
            found.append(Growth(match, sequel))
    return found


def _begin_alike(start: Game, sequel: Game, plies: int) -> bool:
    # A copy that broke off inside a row has a stump for its last mover, which a long match excuses.
    whole_rows = plies - 1 if plies >= TELLING_PLIES else plies
    return fingerprint(start, whole_rows) == fingerprint(sequel, whole_rows)


def _telling(found: list[Growth]) -> list[Growth]:
    return [growth for growth in found if len(growth.short.moves) >= TELLING_PLIES]
