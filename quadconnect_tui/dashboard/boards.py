"""The games in progress, each on a board. While nobody plays, the latest games are replayed."""

from itertools import product

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from engine.position import Position, Side
from quadconnect_tui.dashboard.panel import Panel
from quadconnect_tui.live.scene import ShownGame
from quadconnect_tui.play.board import Board
from quadconnect_tui.play.discs import COLOURS
from quadconnect_tui.play.geometry import Geometry

MOST_BOARDS = 6
SMALLEST_TABLE = Size(22, 8)
REPLAY_SECONDS = 0.8
PAUSE_MOVES = 4
"""How long the end of a replay stays up, in moves."""
NO_GAME = ShownGame("", "", "")
DISCS = {Side.FIRST: "●", Side.SECOND: "○"}


class Table(Vertical):
    """One board, under the names of its players."""

    DEFAULT_CSS = """
    Table > Static { height: 1; text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    def __init__(self) -> None:
        self._names, self._board = Static(), Board()
        super().__init__(self._names, self._board)
        self._game = NO_GAME

    def show(self, game: ShownGame) -> None:
        before, self._game = self._game, game
        if game.moves != before.moves:
            position = Position.parse(game.moves)
            follows = game.moves.startswith(before.moves)
            (self._board.drop if follows else self._board.show)(position)
        if game[1:] != before[1:]:
            self.on_resize()

    def on_resize(self) -> None:
        names = [Content(name) for name in self._game[1:]]
        room = self.size.width - len("● ") * 2 - len("  ")
        seats = [
            Content.styled(f"{DISCS[side]} ", COLOURS[side])
            + names[side].truncate(
                max(room // 2, room - names[side.other].cell_length, 1), ellipsis=True
            )
            for side in Side
            if names[side]
        ]
        self._names.update(Content("  ").join(seats), layout=False)


class Boards(Panel):
    DEFAULT_CSS = "Boards { layout: grid; grid-size: 1 1; }"

    def __init__(self) -> None:
        super().__init__()
        self._tables = [Table() for _ in range(MOST_BOARDS)]
        self._replays = 0
        self._replay = NO_GAME
        self._ply = 0

    def compose(self) -> ComposeResult:
        yield from self._tables

    def on_mount(self) -> None:
        self.set_interval(REPLAY_SECONDS, self._advance_replay)

    def redraw(self) -> None:
        scene = self.scene
        if self._replay not in scene.recent:
            # Its players may since have been hidden, or the game excluded.
            self._replay, self._ply = NO_GAME, 0
        games = scene.on_show or [self._replay._replace(moves=self._replay.moves[: self._ply])]
        if scene.playing:
            self.caption(f"● Playing now: {scene.playing}")
        elif scene.on_show:
            self.caption("Just ended")
        else:
            self.caption("Replay" if scene.recent else "Games in progress", "nobody is playing")
        columns, rows = _arrangement(len(games), self.size)
        self.styles.grid_size_columns, self.styles.grid_size_rows = columns, rows
        for index, table in enumerate(self._tables):
            table.display = index < min(len(games), columns * rows)
            if table.display:
                table.show(games[index])

    def _advance_replay(self) -> None:
        if self.scene.on_show or not self.scene.recent or not self.display:
            return
        self._ply += 1
        if self._replay is NO_GAME or self._ply > len(self._replay.moves) + PAUSE_MOVES:
            self._replay = self.scene.recent[self._replays % len(self.scene.recent)]
            self._replays, self._ply = self._replays + 1, 1
        self.redraw()


def _arrangement(games: int, box: Size) -> tuple[int, int]:
    """The columns and rows that show the most games, and then the largest discs."""

    def merit(grid: tuple[int, int]) -> tuple[int, ...]:
        columns, rows = grid
        board = Size(box.width // columns - (columns > 1), box.height // rows - 1)
        discs = Geometry.fitting(board, with_lane=False).lines
        return min(games, columns * rows, MOST_BOARDS), discs, -columns * rows, columns

    most_columns = max(1, box.width // SMALLEST_TABLE.width)
    most_rows = max(1, box.height // SMALLEST_TABLE.height)
    return max(product(range(1, most_columns + 1), range(1, most_rows + 1)), key=merit)
