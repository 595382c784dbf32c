"""The board as a widget: it scales to its box, drops discs, and says which column was chosen."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.message import Message
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from engine.bitboard import CENTRE, COLUMNS, ROWS
from engine.position import COLUMN_NAMES, Position, Side
from quadconnect_tui.play.discs import COLOURS, Mark, Square, draw
from quadconnect_tui.play.geometry import Geometry
from quadconnect_tui.play.lettering import block_letters
from quadconnect_tui.theme import BLUE, NIGHT, WHITE

FRAME_SECONDS = 1 / 40
LONGEST_FALL_SECONDS = 0.28
EMPTY = Position()

_BEHIND = Style(bgcolor=NIGHT)
_FRAME = Style(color=WHITE, bgcolor=BLUE, bold=True)
_LIP = Style(color=BLUE, bgcolor=NIGHT)


@dataclass(slots=True)
class _Fall:
    column: int
    row: int
    side: Side
    began: float
    timer: Timer
    top: int
    """The line that the top of the disc has reached."""


class Board(Widget):
    DEFAULT_CSS = "Board { width: 1fr; height: 1fr; }"

    cursor = var(CENTRE)
    waiting: var[Side | None] = var(None)
    """Whose disc hangs over the column of the cursor."""
    notes: reactive[Sequence[Sequence[Text]]] = reactive(())
    """Lines of text to put over each column, in place of the waiting disc."""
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
        self._squares = _squares(position)
        self._fall: _Fall | None = None
        self._at_rest = asyncio.Event()
        self._at_rest.set()

    @property
    def geometry(self) -> Geometry:
        return Geometry.fitting(self.size, with_lane=self._playable)

    @property
    def is_falling(self) -> bool:
        return self._fall is not None

    def show(self, position: Position) -> None:
        """At once, cutting short any fall."""
        self._end_fall()
        self.position = position
        self._set_squares(_squares(position))
        self._at_rest.set()

    def drop(self, position: Position) -> None:
        """Show `position` by letting its last disc fall."""
        if self.app.animation_level == "none" or not position.moves:
            self.show(position)
            return
        self._end_fall()
        self.position = position
        column = position.moves[-1]
        row = position.height(column) - 1
        self._set_squares(_squares(position.after(position.ply - 1), marked=False))
        timer = self.set_interval(FRAME_SECONDS, self._advance_fall)
        side = position.side_to_move.other
        self._fall = _Fall(column, row, side, monotonic(), timer, self._fall_start)
        self._at_rest.clear()
        self._advance_fall()

    async def landed(self) -> None:
        await self._at_rest.wait()

    @property
    def _fall_start(self) -> int:
        geometry = self.geometry
        return geometry.top if self._playable else geometry.top - geometry.lines

    def _advance_fall(self) -> None:
        if (fall := self._fall) is None:
            return
        seconds = LONGEST_FALL_SECONDS * math.sqrt((ROWS - fall.row) / ROWS)
        share = (monotonic() - fall.began) / seconds
        if share >= 1:
            self.show(self.position)
            return
        start, end = self._fall_start, self.geometry.top_of(fall.row)
        self._repaint(fall.column, fall.top)
        fall.top = start + math.ceil((end - start) * share**2)
        self._repaint(fall.column, fall.top)

    def _end_fall(self) -> None:
        if self._fall is not None:
            self._fall.timer.stop()
            self._repaint(self._fall.column, self._fall.top)
            self._fall = None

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
        geometry = self.geometry
        below_lip = y - geometry.top_of(ROWS - 1)
        edge = Segment(" " * geometry.edge, _FRAME)
        if 0 <= below_lip < ROWS * geometry.lines:
            row, line = divmod(below_lip, geometry.lines)
            parts = [edge, *self._row_line(geometry, ROWS - 1 - row, line), edge]
        elif 0 <= y - geometry.top < geometry.lane:
            if self.banner:
                return self._banner_line(geometry, y - geometry.top)
            parts = [Segment(edge.text, _BEHIND), *self._lane_line(geometry, y - geometry.top)]
        elif below_lip == -1 and geometry.lip:
            parts = [Segment("▄" * (geometry.frame_width - 2), _LIP)]
            parts = [Segment("▗", _LIP), *parts, Segment("▖", _LIP)]
        elif below_lip == ROWS * geometry.lines and geometry.foot:
            parts = [edge, *self._numbers(geometry), edge]
        else:
            parts = []
        line_of_text = Strip([Segment(" " * geometry.left, _BEHIND), *parts])
        return line_of_text.adjust_cell_length(self.size.width, _BEHIND)

    def _row_line(self, geometry: Geometry, row: int, line: int) -> list[Segment]:
        colourless, lines = self.app.no_color, geometry.lines if row < ROWS else geometry.lane
        margin = [Segment(" " * (geometry.lines - lines), _BEHIND)] * (lines < geometry.lines)
        parts: list[Segment] = []
        for column in range(COLUMNS):
            square = self._square(column, row, geometry.top_of(row), lines)
            parts += [*margin, *draw(square, lines, colourless)[line], *margin]
        return parts

    def _lane_line(self, geometry: Geometry, line: int) -> list[Segment]:
        if not self.notes:
            return self._row_line(geometry, ROWS, line)
        parts: list[Segment] = []
        for note in self.notes:
            shown = note[: geometry.lane]
            index = line - (geometry.lane - len(shown))
            text = shown[index].copy() if index >= 0 else Text()
            text.align("center", geometry.width - 2)
            style = _BEHIND + self.app.console.get_style(text.style)
            parts += [Segment(" ", _BEHIND), Segment(text.plain, style), Segment(" ", _BEHIND)]
        return parts

    def _banner_line(self, geometry: Geometry, line: int) -> Strip:
        room, height = self.size.width, max(geometry.lane - 1, min(geometry.lane, 3))
        lines = block_letters(self.banner, room, height) or [self.banner]
        index = line - (geometry.lane - len(lines)) // 2
        text = lines[index] if 0 <= index < len(lines) else ""
        winner = self.position.winner
        style = _BEHIND + Style(color=WHITE if winner is None else COLOURS[winner], bold=True)
        return Strip([Segment(text.center(room)[:room], style)])

    def _square(self, column: int, row: int, top: int, lines: int) -> Square:
        framed = row < ROWS
        fall = self._fall
        if fall and fall.column == column and abs(fall.top - top) < lines:
            return Square(fall.side, offset=fall.top - top, framed=framed)
        if framed:
            return self._squares.get((column, row), Square())
        return Square(self.waiting if column == self.cursor else None, framed=False)

    def _numbers(self, geometry: Geometry) -> list[Segment]:
        aimed = self.cursor if self.waiting is not None else None
        return [
            Segment((f"▸{name}◂" if column == aimed else name).center(geometry.width), _FRAME)
            for column, name in enumerate(COLUMN_NAMES)
        ]


def _squares(position: Position, *, marked: bool = True) -> dict[tuple[int, int], Square]:
    """The squares that hold a disc, by column and row."""
    marks = dict.fromkeys(position.winning_line, Mark.WINNING)
    others = Mark.FADED if marks else Mark.NONE
    if marked and position.moves and not marks:
        marks[position.moves[-1], position.height(position.moves[-1]) - 1] = Mark.LAST
    return {
        (column, row): Square(position.disc_at(column, row), marks.get((column, row), others))
        for column in range(COLUMNS)
        for row in range(position.height(column))
    }
