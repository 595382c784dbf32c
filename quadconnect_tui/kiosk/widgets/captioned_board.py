"""A board to look at, with a line of text close under it."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size
from textual.widgets import Static

from quadconnect_tui.play.board import Board
from quadconnect_tui.play.geometry import Geometry


class CaptionedBoard(Vertical):
    def __init__(self, caption: str = "") -> None:
        super().__init__()
        self._caption = Static(caption, id="caption", classes="line quiet")

    def compose(self) -> ComposeResult:
        yield Board()
        yield self._caption

    def on_resize(self) -> None:
        """A board is centred in its box, and seldom fills it."""
        box = Size(self.size.width, self.size.height - 1)
        self._caption.styles.offset = (0, -Geometry.fitting(box, with_lane=False).top)
