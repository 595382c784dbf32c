"""What the kiosk's screens have in common."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from quadconnect_tui.kiosk.booth import Booth
from quadconnect_tui.terminal import QuadScreen

SIDEWAYS_COST = 4


class Page(QuadScreen):
    """Is built once and shown again and again, which is quick and leaves no garbage."""

    DEFAULT_CSS = """
    Page {
        overflow: hidden;
        .heading { height: 3; color: $accent; }
        .line { height: 1; text-align: center; }
        .quiet { color: $muted; }
        .middle { height: 1fr; }
        .choices { height: 3; }
        &.-tall { .heading { height: 5; margin: 1 0; } .choices { height: 5; } }
        &.-towering { .heading { height: 8; margin: 2 0; } .choices { height: 7; } }
        &.-wide .choices { margin: 0 2; }
        &.-huge .choices { margin: 0 4 1 4; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next"),
        Binding("shift+tab", "app.focus_previous"),
        Binding("left", "move_focus(-1, 0)"),
        Binding("right", "move_focus(1, 0)"),
        Binding("up", "move_focus(0, -1)"),
        Binding("down", "move_focus(0, 1)"),
    ]

    def __init__(self, booth: Booth) -> None:
        super().__init__()
        self.booth = booth

    def on_mount(self) -> None:
        self.arrive()

    def arrive(self) -> None:
        """Replace all that is left from the last time that this was shown."""

    def leave(self) -> None:
        self.workers.cancel_node(self)

    def say(self, line: str, words: str) -> None:
        self.query_one(line, Static).update(Content(words), layout=False)

    async def go(self, name: str) -> None:
        await self.app.run_action(f"show('{name}')")

    def action_move_focus(self, right: int, down: int) -> None:
        """To the nearest widget that lies wholly in that direction."""
        if self.focused is None:
            self.focus_next()
            return
        here = self.focused.region

        def offsets(widget: Widget) -> tuple[float, float]:
            (x, y), (from_x, from_y) = widget.region.center, here.center
            # A character is twice as high as it is wide.
            across, along = x - from_x, 2 * (y - from_y)
            return across * right + along * down, abs(across * down + along * right)

        reach = here.width / 2 if right else here.height
        costs = {
            widget: ahead + aside * (SIDEWAYS_COST if right else 1 / SIDEWAYS_COST)
            for widget in self.focus_chain
            for ahead, aside in [offsets(widget)]
            if ahead > reach
        }
        if costs:
            self.set_focus(min(costs, key=costs.__getitem__))
