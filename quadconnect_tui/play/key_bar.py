"""A row of buttons, each of which names the key that does the same."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

GAP = 1


class Key(NamedTuple):
    label: str
    """As on the keyboard, such as `N` or `Esc`."""
    text: str
    action: str
    """Run on the screen, or on the app if it starts with `app.`."""


class KeyBar(Widget):
    """One widget rather than one a button, so that changing the keys mounts nothing."""

    DEFAULT_CSS = """
    KeyBar { width: 1fr; height: 1; text-wrap: nowrap; text-overflow: clip; }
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
        indent = self._lefts(faces)[0]
        return Content("\n").join(Content(" " * GAP).join(row).pad_left(indent) for row in rows)

    async def on_click(self, event: events.Click) -> None:
        faces = self._faces()
        for key, face, left in zip(self.keys, faces, self._lefts(faces), strict=False):
            if left <= event.x < left + face.cell_length:
                event.stop()
                self.screen.call_later(self.screen.run_action, key.action)

    def _faces(self) -> list[Content]:
        """The roomiest buttons that fit; at the last, the keys alone."""
        for padding, worded in ((3, True), (2, True), (1, True), (0, True), (1, False)):
            faces = [_face(key, padding, worded) for key in self.keys]
            if sum(face.cell_length + GAP for face in faces) - GAP <= self.size.width:
                break
        return faces

    def _lefts(self, faces: Sequence[Content]) -> list[int]:
        lefts = [0, *accumulate(face.cell_length + GAP for face in faces)]
        indent = max(0, (self.size.width - lefts[-1] + GAP) // 2)
        return [indent + left for left in lefts]


def _face(key: Key, padding: int, worded: bool) -> Content:
    words = f" {key.text}" if worded else ""
    face = Content.assemble((key.label, "bold $accent"), words)
    return face.pad(padding, padding).stylize_before("$foreground on $panel")
