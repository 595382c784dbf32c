"""The operator changes the event that new games are stored under."""

from quadconnect_tui.kiosk.screens.text_entry import TextEntryPage
from storage.records import MAX_EVENT_LENGTH, event_name


class EventScreen(TextEntryPage):
    CAME_FROM = "panel"
    PROMPT = "The event for new games"
    LONGEST = MAX_EVENT_LENGTH

    def present(self) -> str:
        return self.booth.event

    def advice(self) -> str:
        return (
            f"It stays in force whenever the kiosk is started as {self.booth.shift.started_as}.\n"
            "Earlier games keep their event; `qc events` moves them."
        )

    def accept(self, text: str) -> None:
        self.booth.settings_file.change_event(self.booth.shift.started_as, event_name(text))
        self.booth.reload()
