"""Where each part of a board falls in the box that it is given."""

from dataclasses import dataclass
from typing import Self

from textual.geometry import Region, Size

from engine.bitboard import COLUMNS, ROWS
from quadconnect_tui.play.discs import square_width

LARGEST_SQUARE = 16


@dataclass(frozen=True, slots=True)
class Geometry:
    """From the top: the lane where a disc waits, a lip, six rows of squares, the column numbers."""

    lines: int
    """The height of a square."""
    lane: int
    lip: int
    foot: int
    edge: int
    """The width of the frame to either side of the squares."""
    left: int
    top: int

    @classmethod
    def fitting(cls, box: Size, *, with_lane: bool) -> Self:
        # For the sake of larger squares, the lane may be up to two lines lower than they are.
        by_height = (box.height + 1) // (ROWS + 1) if with_lane else (box.height - 1) // ROWS
        by_width = (box.width // COLUMNS - 1) // 2
        lines = max(1, min(by_height, by_width, LARGEST_SQUARE))
        lane = max(1, min(lines, box.height - ROWS * lines - 1)) * with_lane
        spare_lines = max(0, box.height - lane - ROWS * lines)
        spare_width = max(0, box.width - COLUMNS * square_width(lines))
        foot = min(spare_lines, 1)
        lip = int(spare_lines > 1 and lines > 1)
        edge = min(spare_width // 2, (lines + 1) // 3)
        left, top = spare_width // 2 - edge, (spare_lines - foot - lip) // 2
        return cls(lines, lane, lip, foot, edge, left, top)

    @property
    def width(self) -> int:
        return square_width(self.lines)

    @property
    def frame_width(self) -> int:
        return COLUMNS * self.width + 2 * self.edge

    def top_of(self, row: int) -> int:
        """The first line of a row. Row 0 is the bottom one, and row `ROWS` is the lane."""
        if row == ROWS:
            return self.top
        return self.top + self.lane + self.lip + (ROWS - 1 - row) * self.lines

    def region_of(self, column: int, top: int) -> Region:
        return Region(self.left + self.edge + column * self.width, top, self.width, self.lines)

    def column_at(self, x: int) -> int | None:
        if not 0 <= x - self.left < self.frame_width:
            return None
        return min(max((x - self.left - self.edge) // self.width, 0), COLUMNS - 1)
