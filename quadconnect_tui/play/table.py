"""The layout around a board: a line of commentary, a card for each side, and the buttons."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.geometry import Size
from textual.widgets import Static

from engine.position import Side
from quadconnect_tui.play import commentary
from quadconnect_tui.play.board import Board
from quadconnect_tui.play.discs import CELL_ASPECT
from quadconnect_tui.play.key_bar import KeyBar
from quadconnect_tui.play.seat import Seat
from quadconnect_tui.play.sitting import Sitting
from quadconnect_tui.terminal import QuadScreen

SMALLEST = Size(24, 10)
UPRIGHT_HEIGHT = 34
"""From this height, a window that is taller than it is wide has its cards above and below."""


class TableScreen(QuadScreen):
    DEFAULT_CSS = """
    TableScreen {
        layers: base over;
        overflow: hidden;
        #top { height: 1; }
        #top Static { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        .corner { width: 16%; padding: 0 1; color: $muted; }
        #remark { text-align: right; }
        #status { width: 1fr; text-align: center; text-style: bold; }
        #table { layout: horizontal; height: 1fr; }
        .side { width: 16%; height: 100%; align: center middle; }
        Seat { max-width: 32; }
        #trouble {
            layer: over; dock: top; display: none; height: auto; padding: 1 2;
            background: $error 45%; text-align: center; text-style: bold;
        }
        #cramped {
            layer: over; dock: top; display: none; height: 100%;
            content-align: center middle; text-align: center;
        }
        &.-regular .side { width: 13; }
        &.-wide .side, &.-huge .side { padding: 0 1; }
        &.-narrow .side, &.-narrow .corner { display: none; }
        &.-upright {
            #table { layout: vertical; }
            #table .side { display: block; width: 100%; height: 5; }
            #table Seat { layout: horizontal; max-width: 64; padding: 0 1; }
            #table Seat > Widget { width: 1fr; height: 3; margin: 0; }
            Seat .state { content-align: center middle; }
        }
    }
    """

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.board = Board(sitting.position, playable=True)

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Static(id="event", classes="corner", markup=False)
            yield Static(id="status", markup=False)
            yield Static(id="remark", classes="corner", markup=False)
        with Container(id="table"):
            yield Container(Seat(id="near"), classes="side")
            yield self.board
            yield Container(Seat(id="far"), classes="side")
        yield KeyBar()
        yield Static(id="trouble", markup=False)
        yield Static("Make the window larger to play.", id="cramped")

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.set_class(height >= UPRIGHT_HEIGHT and width < height * CELL_ASPECT, "-upright")
        cramped = width < SMALLEST.width or height < SMALLEST.height
        self.query_one("#cramped").display = cramped

    def say(self, words: str) -> None:
        self.query_one("#status", Static).update(words, layout=False)

    def warn(self, words: str) -> None:
        """A notice over the top of the screen, which stays until `words` are empty."""
        trouble = self.query_one("#trouble", Static)
        if words or trouble.display:
            trouble.update(words)
            trouble.display = bool(words)

    def show_seats(self, active: Side | None, state: Callable[[Side], str]) -> None:
        sitting = self.sitting
        sides = (sitting.person, sitting.person.other)
        wins = (sitting.score.wins, sitting.score.losses)
        for seat, side, won in zip(self.query(Seat), sides, wins, strict=True):
            seat.show(commentary.name(sitting, side), side, won, state(side), active=side is active)
        self.query_one("#event", Static).update(sitting.event, layout=False)
        self.query_one("#remark", Static).update(commentary.remark(sitting), layout=False)
