"""All that a store holds. A record is never edited: a change is one more record."""

import os
import time
import unicodedata
import uuid
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from engine.errors import QuadConnectError

HUMAN = "human"
DEFAULT_EVENT = "casual"
MAX_EVENT_LENGTH = 80


class Mover(Struct, frozen=True, array_like=True, gc=False):
    """Who made a move."""

    agent: str
    player: str = ""
    """A person's id, never their name. Empty for an agent and for someone anonymous."""
    version: str = ""
    """Which version of a model played."""


class Game(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One document, with the moves in parallel columns."""

    id: str
    event: str
    moves: str
    """Columns 1 to 7, such as `4453`."""
    movers: tuple[Mover, ...]
    """Everyone who moved, once each, in order of appearance."""
    turns: tuple[int, ...]
    """For each move, an index into `movers`."""
    think_ms: tuple[int | None, ...] = ()
    """For each move; empty if none is known."""
    played_at: tuple[int | None, ...] = ()
    """For each move, milliseconds since 1970 in UTC; empty if none is known."""
    device: str = ""
    opponent: str = ""
    """The agent in the second seat of a game that was left before that seat moved."""
    assisted: bool = False
    """Undo or a hint was used."""
    undone: tuple[str, ...] = ()
    """The moves as they stood before each undo."""
    excluded: bool = False
    """Kept, but left out of every report and of training."""
    replaces: tuple[str, ...] = ()
    """Ids under which this game was imported while it was shorter. Those no longer count."""
    spared: tuple[str, ...] = ()
    """Corrections that were known before this game began. The store fills this in and hides it."""

    @property
    def started_at(self) -> int | None:
        """The time of the first move that has one."""
        return next((moment for moment in self.played_at if moment is not None), None)


class Guess(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One answer to "Human or clone?"."""

    id: str
    event: str
    was_human: bool
    said_human: bool
    started_at: int
    player: str = ""
    clone: str = ""
    """The agent that the people were set against."""
    device: str = ""
    excluded: bool = False
    spared: tuple[str, ...] = ()

    @property
    def is_right(self) -> bool:
        return self.was_human == self.said_human


class Selection(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """The games that meet every condition that is given."""

    event: str = ""
    device: str = ""
    since: int | None = None
    """Started at this time or later."""
    until: int | None = None
    """Started before this time."""


Action = Literal["move", "exclude", "restore", "undo"]


class Correction(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str
    counter: int
    """One more than any that its store knew. With the id, this orders corrections."""
    action: Action
    games: Selection = Selection()
    target: str = ""
    """The event to move the games to, or the id of the correction to undo."""
    device: str = ""
    made_at: int = 0
    """Only ever shown: clocks are wrong too often to order anything."""


NameKind = Literal["generated", "typed", "given", "approval", "ban"]


class Name(Struct, frozen=True, kw_only=True, gc=False):
    """A player's name, or the operator's verdict on one.

    A name is `generated` by the kiosk, `typed` by a visitor, or `given` by the operator.
    """

    player: str
    id: str
    counter: int
    kind: NameKind
    text: str
    """The name; in a verdict, the id of the name that it judges."""

    @property
    def is_private(self) -> bool:
        return self.kind in ("typed", "given")


class Forgotten(Struct, frozen=True, gc=False):
    """This player's names and clones are erased wherever the marker goes."""

    player: str


def players_of(games: Iterable[Game]) -> set[str]:
    return {mover.player for game in games for mover in game.movers} - {""}


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def new_id() -> str:
    return uuid.uuid4().hex


def event_name(typed: str) -> str:
    """The one spelling under which an event is stored and looked up."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()).casefold())
    if not 0 < len(name) <= MAX_EVENT_LENGTH or not name.isprintable():
        raise QuadConnectError(
            f"An event's name takes 1 to {MAX_EVENT_LENGTH} printable characters, such as smd2021."
        )
    return name


def event_for_new_games(chosen: str | None) -> str:
    if chosen is None:
        chosen = os.environ.get("QC_EVENT") or DEFAULT_EVENT
    return event_name(chosen)
