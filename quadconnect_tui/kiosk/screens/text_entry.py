"""The base of the screens on which a line of text is entered, by touch or by keyboard."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from engine.errors import QuadConnectError
from quadconnect_tui.kiosk.screens.page import Page
from quadconnect_tui.kiosk.widgets.keyboard import LETTERS, Keyboard
from quadconnect_tui.kiosk.widgets.tile import Tile
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.play.lettering import Headline


class TextEntryPage(Page):
    DEFAULT_CSS = """
    TextEntryPage {
        #prompt { text-style: bold; margin-bottom: 1; }
        #typed.-untouched { color: $foreground; }
        #advice { height: 2; }
        Keyboard { height: 1fr; margin: 0 2; }
        &.-tall Keyboard { margin: 0 6 1 6; }
        &.-towering Keyboard { margin: 0 24 2 24; }
        &.-towering #prompt { margin-top: 3; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("backspace", "erase"),
        Binding("escape", "back"),
    ]
    CAME_FROM: ClassVar[str]
    PROMPT: ClassVar[str]
    LONGEST: ClassVar[int]
    typed = ""

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield Static(self.PROMPT, id="prompt", classes="line")
        yield Headline(id="typed", classes="heading")
        yield Static(id="advice", classes="line quiet")
        yield Keyboard(LETTERS)
        with Horizontal(classes="choices"):
            yield from self.compose_choices()
            yield Tile("Done", "done", word="Done", id="done", classes="-main")

    def compose_choices(self) -> ComposeResult:
        yield Tile("Cancel", "back", word="Cancel")

    def present(self) -> str:
        """What stands until something is typed."""
        raise NotImplementedError

    def advice(self) -> str:
        raise NotImplementedError

    def accept(self, text: str) -> None:
        raise NotImplementedError

    async def action_back(self) -> None:
        await self.go(self.CAME_FROM)

    def arrive(self) -> None:
        self.show_typed("")
        self.set_focus(self.query_one("#done"))

    def show_typed(self, typed: str) -> None:
        self.typed = typed.lstrip()[: self.LONGEST]
        headline = self.query_one(Headline)
        headline.text = self.typed or self.present()
        headline.set_class(not self.typed, "-untouched")
        self.say("#advice", self.advice())

    def on_key(self, event: events.Key) -> None:
        """On the app's queue, like Backspace and Enter, so that no key overtakes another."""
        if event.is_printable and event.character:
            event.stop()
            self.app.call_later(self.show_more, event.character)

    def on_paste(self, event: events.Paste) -> None:
        self.show_more("".join(filter(str.isprintable, event.text[: self.LONGEST])))

    def show_more(self, text: str) -> None:
        self.show_typed(self.typed + text)

    def action_type(self, letter: str) -> None:
        """A key on the screen."""
        self.show_more(letter)

    def action_erase(self) -> None:
        self.show_typed(self.typed[:-1])

    async def action_done(self) -> None:
        try:
            if self.typed:
                self.accept(self.typed)
        except QuadConnectError as error:
            self.say("#advice", str(error))
        else:
            await self.action_back()
