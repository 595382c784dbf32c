"""A large button for fingers and for the keyboard."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from quadconnect_tui.play.lettering import block_letters

TALLEST_WORD = 5


class Tile(Widget, can_focus=True):
    """The focused tile has a frame of another shape, so that it stands out without colour."""

    DEFAULT_CSS = """
    Tile {
        width: 1fr; height: 100%;
        background: $panel; border: inner $panel;
        content-align: center middle; text-align: center;
        &.-main { background: $primary; border: inner $primary; }
        &.-off { background: $surface; border: inner $surface; color: $muted; }
        &:focus, &.-main:focus, &.-off:focus { border: thick $foreground; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "press")]
    SPARE_LINES = 2
    """Left free by a word in block letters."""

    title = reactive("")
    caption = reactive("")

    def __init__(
        self,
        title: str,
        action: str,
        caption: str = "",
        *,
        word: str = "",
        id: str | None = None,
        classes: str = "",
    ) -> None:
        """`action` runs on the screen, or on the app if it starts with `app.`.

        Where there is room, `word` is written in block letters; under it goes the caption, or else
        the title if that says more.
        """
        super().__init__(id=id, classes=classes)
        self.action, self.title, self.caption, self.word = action, title, caption, word

    @property
    def words_alike(self) -> list[str]:
        """The words that must all fit at one size, for a row to look even."""
        tiles = [tile for tile in self.siblings if isinstance(tile, Tile) and tile.word]
        return [self.word, *(tile.word for tile in tiles)]

    def render(self) -> Content:
        small = self.caption or ("" if self.title == self.word else self.title)
        width = self.size.width - 2
        height = min(self.size.height - self.SPARE_LINES, TALLEST_WORD)
        if lines := min(len(block_letters(word, width, height)) for word in self.words_alike):
            large = "\n".join(block_letters(self.word, width, lines))
            return Content(f"{large}\n{small}" if small else large)
        return Content.assemble((self.title, "bold"), f"\n{self.caption}" if self.caption else "")

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.action_press()

    def action_press(self) -> None:
        # On the app's queue, so that a second tap sees the screen that the first one led to.
        self.app.call_next(self._run)

    async def _run(self) -> None:
        if self.is_attached and self.screen is self.app.screen:
            await self.app.run_action(self.action, self.screen)
