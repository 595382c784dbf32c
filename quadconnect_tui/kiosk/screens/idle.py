"""The warning before a visit ends for want of a touch."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Static

from quadconnect_tui.play.lettering import Headline


class IdleScreen(ModalScreen[None], inherit_bindings=False):
    DEFAULT_CSS = """
    IdleScreen {
        align: center middle; background: $background 60%;
        Vertical {
            width: 66; height: auto; padding: 1 2;
            background: $surface; border: round $accent;
        }
        #seconds { color: $accent; margin: 1 0; }
        Static { text-align: center; }
        &.-tall #seconds { height: 8; }
        &.-huge.-towering {
            Vertical { width: 140; padding: 3 2; }
            Headline { height: 5; }
            #seconds { height: 13; margin: 3 0; }
        }
    }
    """

    def __init__(self, seconds: int) -> None:
        super().__init__()
        self.countdown = Headline(str(seconds), id="seconds")

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Headline("Still there?")
            yield self.countdown
            yield Static("Tap the screen or press any key to carry on.")

    @on(events.Key)
    @on(events.Click)
    @on(events.Paste)
    def _carry_on(self, event: events.Event) -> None:
        """This only says "I am here". It must not also drop a disc."""
        event.stop()
        if self is self.app.screen:
            self.dismiss()
