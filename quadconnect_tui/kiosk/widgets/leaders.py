"""The leaderboard, with the first name large enough to read from across the aisle."""

from rich.console import Group, RenderableType
from rich.text import Text
from textual.widget import Widget

from agents.behaviour.leaderboard import Standing
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.play.lettering import block_letters
from quadconnect_tui.reports.leaderboard import MEDALS, leaderboard_table
from quadconnect_tui.titles import title_of

PLACES = 10
LETTER_LINES = 3
FEWEST_LINES_FOR_LETTERS = 16


class Leaders(Widget):
    DEFAULT_CSS = """
    Leaders {
        height: 1fr; padding: 0 1;
        border: round $panel; border-title-color: $accent; border-title-style: bold;
        border-title-align: center;
    }
    """
    BORDER_TITLE = "Leaderboard"

    def __init__(self) -> None:
        super().__init__()
        self._standings: list[Standing] = []
        self._names: dict[str, str] = {}

    def show(self, scene: Scene) -> None:
        latest = list(scene.standings), dict(scene.names)
        if latest != (self._standings, self._names):
            self._standings, self._names = latest
            self.refresh()

    def render(self) -> RenderableType:
        width, height = self.size
        if not self._standings:
            gap = "\n" * ((height - 1) // 2)
            return Text(f"{gap}Win a game to be first here", justify="center")
        lines = []
        if height >= FEWEST_LINES_FOR_LETTERS:
            large = block_letters(self._names[self._standings[0].player], width, LETTER_LINES)
            lines = ["", *large, ""] if large else []
        places = self._standings[: min(PLACES, max(0, height - len(lines) - 1))]
        return Group(
            *(Text(line.center(width), MEDALS[1]) for line in lines),
            leaderboard_table(places, self._names.__getitem__, title_of),
        )
