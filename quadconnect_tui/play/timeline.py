"""A whole game on one line: who would win with best play, after each move."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from engine.position import Side

WIDEST_MOVE = 4
LOOKS = {Side.FIRST: ("━", "$red"), Side.SECOND: ("═", "$yellow"), None: ("┄", "$muted")}


class Timeline(Widget):
    DEFAULT_CSS = "Timeline { height: 1; content-align: center middle; text-wrap: nowrap; }"

    leaders: reactive[Sequence[Side | None]] = reactive(())
    ply = reactive(0)

    @dataclass
    class Chosen(Message):
        ply: int

    def on_click(self, event: events.Click) -> None:
        if (ply := event.style.meta.get("ply")) is not None:
            self.post_message(self.Chosen(ply))

    def render(self) -> Content:
        width = max(1, min(WIDEST_MOVE, self.size.width // max(1, len(self.leaders))))
        moves = []
        for ply, leader in enumerate(self.leaders):
            glyph, style = LOOKS[leader]
            look = Content.styled(glyph * width, style)
            if ply == self.ply:
                look = Content.styled("●".center(width), "$foreground")
            moves.append(look.stylize(Style.from_meta({"ply": ply})))
        return Content().join(moves)
