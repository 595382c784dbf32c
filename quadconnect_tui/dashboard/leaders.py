"""The panel of the leaderboard, with its champion in large letters."""

from rich.align import Align
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from quadconnect_tui.dashboard.panel import MARGIN, Panel
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.play.lettering import block_letters
from quadconnect_tui.reports.leaderboard import leaderboard_table
from quadconnect_tui.theme import YELLOW
from quadconnect_tui.titles import title_of

LETTER_LINES = 3


class Leaders(Panel):
    def on_mount(self) -> None:
        self.caption("Leaderboard", "strongest opponent beaten")

    def subject(self, scene: Scene) -> object:
        return scene.standings, scene.names

    def render(self) -> RenderableType:
        scene = self.scene
        if not scene.standings:
            return self.placeholder("Beat any opponent to be first here.")
        champion = self._in_large_letters(scene.names[scene.standings[0].player])
        places = scene.standings[: max(1, self.size.height - len(champion) - 1)]
        table = leaderboard_table(places, scene.names.__getitem__, title_of)
        return Padding(Group(*champion, table), (0, MARGIN))

    def _in_large_letters(self, name: str) -> list[Align]:
        """A word to a row, where that takes under half of the panel."""
        width, height = self.size
        words = [block_letters(word, width - 2 * MARGIN, LETTER_LINES) for word in name.split()]
        lines = [" ", *(line for word in words for line in word), " "]
        if not all(words) or len(lines) > height * 0.4:
            return []
        return [Align.center(Text(line, YELLOW)) for line in lines]
