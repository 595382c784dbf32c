"""A board at one moment, as lines of text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from engine.bitboard import COLUMNS, ROWS
from engine.position import COLUMN_NAMES, Position, Side
from quadconnect_tui.play.discs import COLOURS, SMALLEST_ROUND, Mark, Square, draw
from quadconnect_tui.play.geometry import Geometry
from quadconnect_tui.play.lettering import block_letters
from quadconnect_tui.theme import BLUE, NIGHT, WHITE

BEHIND = Style(bgcolor=NIGHT)
_FRAME = Style(color=WHITE, bgcolor=BLUE, bold=True)
_LIP = Style(color=BLUE, bgcolor=NIGHT)


class Note(NamedTuple):
    """Words over a column. A low lane shows only the first lines."""

    lines: Sequence[str] = ()
    style: Style = BEHIND


class FallingDisc(NamedTuple):
    side: Side
    column: int
    top: int
    """The line that it has reached."""


def squares_of(position: Position, *, marked: bool = True) -> dict[tuple[int, int], Square]:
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    geometry: Geometry
    squares: Mapping[tuple[int, int], Square]
    falling: FallingDisc | None
    cursor: int
    waiting: Side | None
    notes: Sequence[Note]
    banner: str
    winner: Side | None
    colourless: bool

    def line(self, y: int) -> list[Segment]:
        geometry = self.geometry
        indent, edge = _blank(geometry.left), Segment(" " * geometry.edge, _FRAME)
        below_lip = y - geometry.top_of(ROWS - 1)
        if 0 <= y - geometry.top < geometry.lane:
            return self._lane(y - geometry.top)
        if below_lip == -1 and geometry.lip:
            return [indent, Segment(f"▗{'▄' * (geometry.frame_width - 2)}▖", _LIP)]
        if 0 <= below_lip < ROWS * geometry.lines:
            row, line = divmod(below_lip, geometry.lines)
            return [indent, edge, *self._row(ROWS - 1 - row, line), edge]
        if below_lip == ROWS * geometry.lines and geometry.foot:
            return [indent, edge, self._numbers(), edge]
        return []

    def _lane(self, line: int) -> list[Segment]:
        if self.banner:
            return [self._banner(line)]
        indent = _blank(self.geometry.left + self.geometry.edge)
        return [indent, *(self._notes(line) if self.notes else self._row(ROWS, line))]

    def _row(self, row: int, line: int) -> list[Segment]:
        geometry = self.geometry
        lines = geometry.lines if row < ROWS else geometry.lane
        margin = [_blank(geometry.lines - lines)] if lines < geometry.lines else []
        parts: list[Segment] = []
        for column in range(COLUMNS):
            drawn = draw(self._square(column, row, lines), lines, self.colourless)
            parts += [*margin, *drawn[line], *margin]
        return parts

    def _square(self, column: int, row: int, lines: int) -> Square:
        framed, falling = row < ROWS, self.falling
        if falling and falling.column == column:
            offset = falling.top - self.geometry.top_of(row)
            if abs(offset) < lines:
                return Square(falling.side, offset=offset, framed=framed)
        if framed:
            return self.squares.get((column, row), Square())
        return Square(self.waiting if column == self.cursor else None, framed=False)

    def _notes(self, line: int) -> list[Segment]:
        geometry = self.geometry
        gap = int(geometry.lines >= SMALLEST_ROUND)
        width = geometry.width - 2 * gap
        parts: list[Segment] = []
        for note in self.notes:
            index = line - max(0, geometry.lane - len(note.lines))
            text = _blank(width)
            if 0 <= index < len(note.lines):
                text = Segment(note.lines[index].center(width)[:width], BEHIND + note.style)
            parts += [_blank(gap), text, _blank(gap)]
        return parts

    def _banner(self, line: int) -> Segment:
        geometry = self.geometry
        width = geometry.frame_width + 2 * geometry.left
        height = geometry.lane - (geometry.lane > SMALLEST_ROUND)
        lines = block_letters(self.banner, width, height) or [self.banner]
        index = line - (geometry.lane - len(lines) + 1) // 2
        text = lines[index] if 0 <= index < len(lines) else ""
        colour = WHITE if self.winner is None else COLOURS[self.winner]
        return Segment(text.center(width), BEHIND + Style(color=colour, bold=True))

    def _numbers(self) -> Segment:
        aimed = COLUMN_NAMES[self.cursor] if self.waiting is not None else ""
        names = (f"▸{name}◂" if name == aimed else name for name in COLUMN_NAMES)
        return Segment("".join(name.center(self.geometry.width) for name in names), _FRAME)


def _blank(width: int) -> Segment:
    return Segment(" " * width, BEHIND)
