"""A row of buttons, each of which names the key that does the same."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

GAP = Content(" ")


class Key(NamedTuple):
    label: str
    """As on the keyboard, such as `N` or `Esc`."""
    text: str
    action: str
    """Run on the screen, or on the app if it starts with `app.`."""


class KeyBar(Widget):
    """One widget rather than one a button, so that changing the keys mounts nothing."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    KeyBar { width: 1fr; height: 1; content-align: center middle; text-wrap: nowrap; }
    .-tall KeyBar, .-towering KeyBar { height: 3; }
    """

    keys: reactive[Sequence[Key]] = reactive(())

    def __init__(self, *keys: Key) -> None:
        super().__init__()
        self.keys = keys

    def render(self) -> Content:
        faces = self._faces()
        rows = [faces]
        if self.size.height >= 3:
            top, bottom = (
                [Content.styled(glyph * face.cell_length, "$panel") for face in faces]
                for glyph in "▄▀"
            )
            rows = [top, faces, bottom]
        targets = [Style.from_meta({"action": key.action}) for key in self.keys]
        return Content("\n").join(GAP.join(map(Content.stylize, row, targets)) for row in rows)

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            event.stop()
            self.screen.call_later(self.screen.run_action, action)

    def _faces(self) -> list[Content]:
        """The roomiest buttons that fit; at the last, the keys alone."""
        for padding, worded in ((4, True), (2, True), (1, True), (0, True), (1, False)):
            faces = [_face(key, padding, worded) for key in self.keys]
            if GAP.join(faces).cell_length <= self.size.width:
                break
        return faces


def _face(key: Key, padding: int, worded: bool) -> Content:
    words = f" {key.text}" if worded else ""
    face = Content.assemble((key.label, "bold $accent"), words)
    return face.pad(padding, padding).stylize_before("$foreground on $panel")
