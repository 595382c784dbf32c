"""The card beside the board that shows one side: who, which disc, how many wins."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from engine.position import Side
from quadconnect_tui.play.discs import Square, draw, square_width
from quadconnect_tui.play.lettering import Headline


class Disc(Widget):
    """One disc, as large as its box."""

    side = reactive(Side.FIRST)

    def render_line(self, y: int) -> Strip:
        lines = max(1, min(self.size.height, (self.size.width - 1) // 2))
        behind = self.rich_style
        if y >= lines:
            return Strip.blank(self.size.width, behind)
        drawn = Strip(draw(Square(self.side, framed=False), lines, self.app.no_color)[y])
        indent = Strip.blank((self.size.width - square_width(lines)) // 2, behind)
        return (indent + drawn).adjust_cell_length(self.size.width, behind)


class Seat(Vertical):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    Seat {
        height: auto;
        border: round $panel;
        &.-active { border: heavy $red; }
        &.-active.-second { border: heavy $yellow; }
        Static { height: 2; text-align: center; text-overflow: ellipsis; }
        .name { text-style: bold; content-align: center middle; }
        .state { color: $muted; content-align: center bottom; }
        Disc { height: 3; margin-bottom: 1; }
    }
    .-wide.-tall Seat, .-huge.-tall Seat, .-wide.-towering Seat {
        padding: 1 0;
        Disc { height: 5; margin-bottom: 2; }
        Headline { height: 5; }
    }
    .-huge.-towering Seat {
        padding: 2 1;
        Disc { height: 9; margin: 2 0 3 0; }
        Headline { height: 8; margin-bottom: 1; }
    }
    """

    def compose(self) -> ComposeResult:
        yield Static(classes="name", markup=False)
        yield Disc()
        yield Headline("0")
        yield Static(classes="state", markup=False)

    def show(self, name: str, side: Side, wins: int, state: str, *, active: bool) -> None:
        self.set_class(active, "-active")
        self.set_class(side is Side.SECOND, "-second")
        self.query_one(Disc).side = side
        self.query_one(Headline).text = str(wins)
        self.query_one(".name", Static).update(name, layout=False)
        self.query_one(".state", Static).update(state, layout=False)
