"""How near a clone is to the people of some games, judged only on games that it has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.behaviour.preferences import count_table, expected_table, table_distance
from agents.behaviour.rate import Rate
from agents.clones import library
from agents.clones.card import UnusableModelError
from agents.clones.clone import Clone
from agents.clones.fingerprints import among
from agents.clones.people.event_names import event_clone_name
from agents.move_log import MoveLog
from storage.records import Game

LATEST_GAMES = 300
# With fewer, a table of 56 cells is mostly chance.
MOVES_FOR_A_DISTANCE = 300


@dataclass(frozen=True, slots=True)
class Nearness:
    clone: str
    matched: Rate
    """The people's moves that were the clone's first choice."""
    distance: float | None
    """Between the people's table and the clone's in the same positions."""
    matched_in_training: float | None
    """On the games that its training held back; for `crowd`, that its twin's did."""


def clone_of(events: Sequence[str]) -> str:
    """The kiosk's clone of an event, else one trained on just these events, else `crowd`."""
    names = library.names()
    if len(events) == 1 and event_clone_name(events[0]) in names:
        return event_clone_name(events[0])
    return next((name for name in names if _learned_from(name, events)), library.CROWD)


def nearness(clone: Clone, games: Sequence[Game]) -> Nearness:
    """`games` run from the oldest to the newest."""
    latest = games[-LATEST_GAMES:]
    seen = among(latest, clone.card.fingerprints)
    log = MoveLog.of([game for game, known in zip(latest, seen, strict=True) if not known])
    log = log[log.by_people_unaided()]
    matched, distance = Rate(), None
    if len(log):
        choices = clone.probabilities(log.positions())
        matched = Rate(int((choices.argmax(axis=1) == log.column).sum()), len(log))
        if len(log) >= MOVES_FOR_A_DISTANCE:
            theirs = count_table(log.previous_column, log.column)
            distance = table_distance(theirs, expected_table(log.previous_column, choices))
    figures = clone.card.figures
    tested = figures.get("matched", figures.get("twin_matched"))
    return Nearness(clone.name, matched, distance, tested)


def _learned_from(name: str, events: Sequence[str]) -> bool:
    try:
        card = library.card(name)
    except UnusableModelError:
        return False
    of_a_crowd = not card.player and not card.source.teacher
    return of_a_crowd and bool(events) and set(card.source.events) == set(events)
