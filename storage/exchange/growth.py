"""Recognises an imported game that was unfinished, and that a later file carries on."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from storage.exchange.identity import LINEAGE_LENGTH, fingerprint, lineage
from storage.records import Game

TELLING_PLIES = 8
"""Two games that share their number and so many moves do not do so by chance."""


def reconciled(offered: Sequence[Game], stored: Sequence[Game]) -> list[Game]:
    """`offered`, in which a grown game replaces its shorter self and an outgrown one is left out.

    Another file that numbers its games alike may open a game in the same way. So unless every
    stored game with one of this file's numbers is accounted for, only a long match counts.
    """
    known = {game.id for game in stored} & {game.id for game in offered}
    unnumbered = {lineage(event, "") for event in {game.event for game in offered}}
    # A sync may have brought a stored game's shorter self, so numbered games are matched again.
    new = _by_lineage(g for g in offered if g.id not in known or _lineage(g) not in unnumbered)
    old = _by_lineage(game for game in stored if game.id not in known)
    rivals = new.keys() & old.keys()
    grown = [pair for line in rivals for pair in _continuations(old[line], new[line])]
    outgrown = [pair for line in rivals for pair in _continuations(new[line], old[line])]
    if len(grown) + len(outgrown) < sum(len(old[line]) for line in rivals):
        grown, outgrown = _telling(grown, unnumbered), _telling(outgrown, unnumbered)
    longer = {long.id: replace(long, replaces=(short.id, *short.replaces)) for short, long in grown}
    shorter = {short.id for short, _ in outgrown}
    return [longer.get(game.id, game) for game in offered if game.id not in shorter]


def _lineage(game: Game) -> str:
    return game.id[:LINEAGE_LENGTH]


def _by_lineage(games: Iterable[Game]) -> dict[str, list[Game]]:
    lineages = defaultdict(list)
    for game in games:
        lineages[_lineage(game)].append(game)
    return lineages


def _continuations(starts: list[Game], sequels: list[Game]) -> list[tuple[Game, Game]]:
    """Pairs of a game and one that carries it on, with no game in two pairs."""
    waiting = defaultdict(list)
    for start in starts:
        waiting[start.moves].append(start)
    pairs = []
    for sequel in sequels:
        alike = (
            start
            for plies in range(len(sequel.moves) - 1, 0, -1)
            for start in waiting.get(sequel.moves[:plies], ())
            if fingerprint(start, plies) == fingerprint(sequel, plies)
        )
        if match := next(alike, None):
            waiting[match.moves].remove(match)
            pairs.append((match, sequel))
    return pairs


def _telling(pairs: list[tuple[Game, Game]], unnumbered: set[str]) -> list[tuple[Game, Game]]:
    return [
        (short, long)
        for short, long in pairs
        if len(short.moves) >= TELLING_PLIES and _lineage(short) not in unnumbered
    ]
