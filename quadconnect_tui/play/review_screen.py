"""A finished game, move by move, with what each column was worth."""

from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType

from engine.bitboard import CELLS
from engine.review import Review
from quadconnect_tui.play import commentary
from quadconnect_tui.play.analysis import ANALYST, value_notes
from quadconnect_tui.play.key_bar import Key, KeyBar
from quadconnect_tui.play.sitting import Sitting
from quadconnect_tui.play.table import TableScreen
from quadconnect_tui.play.timeline import Timeline


class ReviewScreen(TableScreen):
    DEFAULT_CSS = "ReviewScreen #top .corner { display: none; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right,space", "step(1)"),
        Binding("home", f"step(-{CELLS})"),
        Binding("end", f"step({CELLS})"),
        Binding("t,T", "turning_point"),
        Binding("escape,r,R", "close"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._game = sitting.position
        self._review: Review | None = None
        self._timeline = Timeline()

    def on_mount(self) -> None:
        self.mount(self._timeline, before=KeyBar.__name__)
        self.query_one(KeyBar).keys = [
            Key("←", "Back", "step(-1)"),
            Key("→", "Forward", "step(1)"),
            Key("T", "Turning point", "turning_point"),
            Key("Esc", "Close", "close"),
        ]
        self.board.follows_mouse = False
        self.say("Working out every move…")
        self.show_seats(None, lambda _: "")
        self._work_out()

    @work
    async def _work_out(self) -> None:
        self._review = await ANALYST.review(self._game)
        self._timeline.leaders = [commentary.leader(move) for move in self._review.moves]
        self.action_turning_point()

    def action_turning_point(self) -> None:
        turned = self._review and self._review.turning_point
        self._show(turned.ply if turned else 0)

    def action_step(self, plies: int) -> None:
        self._show(min(max(self._timeline.ply + plies, 0), self._game.ply - 1))

    def on_timeline_chosen(self, chosen: Timeline.Chosen) -> None:
        self._show(chosen.ply)

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def _show(self, ply: int) -> None:
        if self._review is None:
            return
        move, board = self._review.moves[ply], self.board
        self._timeline.ply = ply
        after = self._game.after(ply + 1)
        (board.drop if after.ply == board.position.ply + 1 else board.show)(after)
        board.notes = value_notes(move.scores, ply)
        board.cursor, board.waiting = move.column, move.side
        self.say(commentary.verdict(self.sitting, move, move is self._review.turning_point))
        self.show_seats(move.side, lambda side: commentary.prospect(move, side))
