"""What the operator has chosen. Every screen on one store shares it, and it outlasts restarts."""

import os
from pathlib import Path
from typing import Annotated

from filelock import FileLock
from msgspec import Meta, field
from msgspec.structs import replace

from agents.registry import MAX_DEPTH
from quadconnect_tui.kiosk.folder import kiosk_folder
from storage.records import event_for_new_games
from storage.state import State, load_state, save_state

IDLE_CHOICES = (30, 45, 60, 90, 120, 180, 300, 600)


class Settings(State):
    started_as: str | None = None
    """The event of the latest start, which a start that names none takes up again."""
    event_changes: dict[str, str] = field(default_factory=dict)
    """For an event named at start, the one that the panel put in its place.

    An autostart entry names the same event at every boot, so that event cannot mean "undo the
    panel". Any other event is a new decision, and is taken as given.
    """
    hidden_opponents: frozenset[str] = frozenset()
    depth: Annotated[int, Meta(ge=1, le=MAX_DEPTH)] = 4
    idle_seconds: Annotated[int, Meta(ge=1)] = 60
    assists: bool = False
    """Whether visitors get undo and hints."""

    def event_for(self, started_as: str) -> str:
        return self.event_changes.get(started_as, started_as)


class SettingsFile:
    def __init__(self, home: Path) -> None:
        self._path = kiosk_folder(home) / "settings.json"
        self._turn = FileLock(self._path.with_suffix(".lock"))

    def read(self) -> Settings:
        return load_state(self._path, Settings)

    def change(self, **changes: object) -> None:
        with self._turn:
            save_state(self._path, replace(self.read(), **changes))

    def change_event(self, started_as: str, event: str) -> None:
        with self._turn:
            self.change(event_changes=self.read().event_changes | {started_as: event})

    def starting_event(self, chosen: str | None) -> str:
        """`--event`, else `QC_EVENT`, else that of the last start."""
        if chosen is None and not os.environ.get("QC_EVENT"):
            chosen = self.read().started_as
        return event_for_new_games(chosen)
