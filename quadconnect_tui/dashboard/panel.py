"""The framed box in which each part of the dashboard stands."""

from rich.align import Align
from rich.console import RenderableType
from rich.text import Text
from textual.content import Content
from textual.widget import Widget

from quadconnect_tui.live.scene import Scene

MARGIN = 1
"""Columns between the frame and what fills its width."""


class Panel(Widget):
    DEFAULT_CSS = """
    Panel {
        width: 1fr; height: 1fr;
        border: round $panel;
        border-title-color: $foreground; border-title-style: bold; border-subtitle-color: $muted;
    }
    """

    scene = Scene()

    def show(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        if not before.is_read or self.subject(scene) != self.subject(before):
            self.redraw()

    def subject(self, scene: Scene) -> object:
        """What of a scene this panel shows. While that stays the same, it is not drawn again."""
        return scene

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.refresh()

    def beat(self, number: int) -> None:
        """Called every few seconds, for panels that take turns with what they show."""

    def caption(self, title: str, subtitle: str | Text = "") -> None:
        """Neither is read as markup."""
        self.border_title = Content(title)
        self.border_subtitle = Content.from_rich_text(Text.assemble(subtitle))

    def placeholder(self, words: str) -> RenderableType:
        text = Text(words if self.scene.is_read else "Reading the games…", "dim", justify="center")
        return self.centred(text)

    def centred(self, renderable: RenderableType) -> RenderableType:
        return Align.center(renderable, vertical="middle", height=self.size.height)
