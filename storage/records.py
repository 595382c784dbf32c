"""A game as it is stored: one document, with its moves in parallel columns."""

import os
import unicodedata
import uuid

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
