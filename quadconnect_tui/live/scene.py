"""An event at one moment. It never changes, so it can pass between threads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from agents.behaviour.leaderboard import Standing
from agents.behaviour.rate import Rate
from agents.behaviour.results import Results
from agents.behaviour.tally import Tally


class Flow(NamedTuple):
    """A cell of a preference table."""

    previous: int
    column: int


class ShownGame(NamedTuple):
    moves: str
    first: str
    second: str


@dataclass(frozen=True, slots=True)
class Scene:
    title: str = ""
    is_read: bool = False
    """False until the store has been read for the first time."""
    other_events: Sequence[str] = ()
    """The events that do have games, while those on show have none."""
    tally: Tally = field(default_factory=Tally)
    results: Results = field(default_factory=Results)
    """Without the games in progress, which nobody has walked away from."""
    standings: Sequence[Standing] = ()
    names: Mapping[str, str] = field(default_factory=dict)
    """The public name of each player in `standings`."""
    playing: int = 0
    on_show: Sequence[ShownGame] = ()
    """Games in progress, and those that have only just ended."""
    recent: Sequence[ShownGame] = ()
    just_played: Flow | None = None
    """A person's move of the last few seconds."""
    guesses: Rate = field(default_factory=Rate)
    last_syncs: Mapping[str, int] = field(default_factory=dict)
