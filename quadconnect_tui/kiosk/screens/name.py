"""The visitor's name: generated, or typed and then kept from public view until it is approved."""

from textual.app import ComposeResult

from quadconnect_tui.kiosk.screens.text_entry import TextEntryPage
from quadconnect_tui.kiosk.widgets.tile import Tile


class NameScreen(TextEntryPage):
    CAME_FROM = "result"
    PROMPT = "Your name on the leaderboard"
    LONGEST = 20

    def compose_choices(self) -> ComposeResult:
        yield from super().compose_choices()
        yield Tile("Surprise me", "generate", word="Surprise me")

    def present(self) -> str:
        return self.booth.name_visitor(self.booth.visit)

    def advice(self) -> str:
        if self.typed:
            return f"Until our staff approve it, you appear as {self.present()}."
        return "Keep this name, or type your own."

    def accept(self, text: str) -> None:
        self.booth.store.players.set_typed(self.booth.visit.player, text)

    def action_generate(self) -> None:
        self.booth.name_visitor(self.booth.visit, afresh=True)
        self.show_typed("")

    def action_type(self, letter: str) -> None:
        """The keys on the screen have no Shift."""
        self.show_more(letter if self.typed[-1:].strip(" -") else letter.upper())
