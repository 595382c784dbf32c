"""The base of the screens on which an opponent is picked."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from quadconnect_tui.kiosk.screens.page import Page
from quadconnect_tui.kiosk.widgets.cards import MOST_CARDS, Cards
from quadconnect_tui.play.key_bar import Key, KeyBar
from quadconnect_tui.titles import YOURSELF


class ChoosingPage(Page):
    DEFAULT_CSS = """
    ChoosingPage {
        #footer { height: 1; padding-left: 1; }
        #recording { width: 39; height: 100%; content-align: left middle; color: $muted; }
        &.-tall #footer, &.-towering #footer { height: 3; padding: 0 0 0 3; }
        &.-huge #footer { height: 4; padding: 0 58 1 64; }
        &.-narrow #footer { layout: vertical; height: 2; #recording { height: 1; } }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(number), f"pick({number})") for number in range(1, MOST_CARDS + 1)),
        Binding("r,R", "toggle_recording"),
    ]
    OTHER_KEY: ClassVar[Key]

    def compose_footer(self) -> ComposeResult:
        with Horizontal(id="footer"):
            yield Static(id="recording")
            yield KeyBar()

    def arrive(self) -> None:
        self._say_whether_recorded()

    async def action_pick(self, number: int) -> None:
        challenger = self.query_one(Cards).card(number).challenger
        if challenger is None:
            return
        if challenger.key == YOURSELF:
            await self.go("yourself")
        else:
            self.booth.begin_game(challenger.agent, challenger.title)
            await self.go("game")

    def action_toggle_recording(self) -> None:
        self.booth.visit.recorded = not self.booth.visit.recorded
        self._say_whether_recorded()

    def _say_whether_recorded(self) -> None:
        words, offer = "Moves are recorded to teach our clones", "Play unrecorded"
        if not self.booth.visit.recorded:
            words, offer = "Your moves will not be recorded", "Record my moves"
        self.say("#recording", words)
        self.query_one(KeyBar).keys = [Key("R", offer, "toggle_recording"), self.OTHER_KEY]
