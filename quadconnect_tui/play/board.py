"""The board as a widget: it scales to its box, drops discs, and says which column was chosen."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from time import monotonic

from textual import events
from textual.message import Message
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from engine.bitboard import CENTRE, ROWS
from engine.position import Position, Side
from quadconnect_tui.play.discs import Square
from quadconnect_tui.play.geometry import Geometry
from quadconnect_tui.play.scene import BEHIND, FallingDisc, Note, Scene, squares_of

FRAME_SECONDS = 1 / 40
LONGEST_FALL_SECONDS = 0.28
EMPTY = Position()


class Board(Widget):
    DEFAULT_CSS = "Board { width: 1fr; height: 1fr; }"

    cursor = var(CENTRE)
    waiting: var[Side | None] = var(None)
    """Whose disc hangs over the column of the cursor."""
    notes: reactive[Sequence[Note]] = reactive(())
    """One for each column, in place of the waiting disc."""
    banner = reactive("")
    """A few words to put in large letters across the lane."""

    @dataclass
    class Chosen(Message):
        column: int

    def __init__(
        self, position: Position = EMPTY, *, playable: bool = False, id: str | None = None
    ) -> None:
        """A `playable` board has a lane above it, and answers to the mouse and to touch."""
        super().__init__(id=id)
        self.position = position
        self.follows_mouse = self._playable = playable
        self._squares = squares_of(position)
        self._falling: FallingDisc | None = None
        self._frames: Timer | None = None
        self._at_rest = asyncio.Event()
        self._at_rest.set()

    @property
    def geometry(self) -> Geometry:
        return Geometry.fitting(self.size, with_lane=self._playable)

    @property
    def is_falling(self) -> bool:
        return self._falling is not None

    def show(self, position: Position) -> None:
        """At once, cutting short any fall."""
        self._end_fall()
        self.position = position
        self._set_squares(squares_of(position))
        self._at_rest.set()

    def drop(self, position: Position) -> None:
        """Show `position` by letting its last disc fall."""
        if self.app.animation_level == "none" or not position.moves:
            self.show(position)
            return
        self._end_fall()
        self.position = position
        self._set_squares(squares_of(position.after(position.ply - 1), marked=False))
        self._at_rest.clear()
        advance = partial(self._advance_fall, began=monotonic())
        self._frames = self.set_interval(FRAME_SECONDS, advance)
        advance()

    async def landed(self) -> None:
        await self._at_rest.wait()

    def _advance_fall(self, began: float) -> None:
        geometry, position = self.geometry, self.position
        column = position.moves[-1]
        row = position.height(column) - 1
        share = (monotonic() - began) / (LONGEST_FALL_SECONDS * math.sqrt(1 - row / ROWS))
        if share >= 1:
            self.show(position)
            return
        start = geometry.top if self._playable else geometry.top - geometry.lines
        top = start + math.ceil((geometry.top_of(row) - start) * share**2)
        self._set_falling(FallingDisc(position.side_to_move.other, column, top))

    def _end_fall(self) -> None:
        if self._frames is not None:
            self._frames.stop()
        self._set_falling(None)

    def _set_falling(self, falling: FallingDisc | None) -> None:
        if falling != self._falling:
            for disc in filter(None, (self._falling, falling)):
                self._repaint(disc.column, disc.top)
            self._falling = falling

    def _set_squares(self, squares: dict[tuple[int, int], Square]) -> None:
        for (column, row), _ in self._squares.items() ^ squares.items():
            self._repaint(column, self.geometry.top_of(row))
        self._squares = squares

    def _repaint(self, column: int, top: int) -> None:
        if region := self.geometry.region_of(column, top).intersection(self.size.region):
            self.refresh(region)

    def watch_cursor(self, before: int, now: int) -> None:
        for column in (before, now):
            self._repaint(column, self.geometry.top)
            self._repaint(column, self.geometry.top_of(-1))

    def watch_waiting(self) -> None:
        self.watch_cursor(self.cursor, self.cursor)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.follows_mouse and (column := self.geometry.column_at(event.x)) is not None:
            self.cursor = column

    def on_mouse_down(self, event: events.MouseDown) -> None:
        column = self.geometry.column_at(event.x)
        if self._playable and column is not None and event.button == 1:
            self.post_message(self.Chosen(column))

    def render_line(self, y: int) -> Strip:
        scene = Scene(
            geometry=self.geometry,
            squares=self._squares,
            falling=self._falling,
            cursor=self.cursor,
            waiting=self.waiting,
            notes=self.notes,
            banner=self.banner,
            winner=self.position.winner,
            colourless=self.app.no_color,
        )
        return Strip(scene.line(y)).adjust_cell_length(self.size.width, BEHIND)
