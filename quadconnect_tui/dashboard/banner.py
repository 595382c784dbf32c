"""The top of the dashboard: the event and its totals, in letters as large as there is room for."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from quadconnect_tui.live.scene import Scene
from quadconnect_tui.play.lettering import block_letters
from quadconnect_tui.reports.figures import counted

BRAND = "QuadConnect"
GAP = 6


class Banner(Widget):
    DEFAULT_CSS = "Banner { padding: 0 1; text-wrap: nowrap; text-overflow: clip; }"

    scene = reactive(Scene())

    def render(self) -> Content:
        for height in (self.size.height, 3):
            if lines := self._large(min(height, self.size.height)):
                return Content("\n").join(lines)
        return self._plain()

    def _plain(self) -> Content:
        scene = self.scene
        totals = Content(totals_line(scene)).stylize("$accent")
        if scene.playing:
            totals += Content.styled(f"  ● {scene.playing} playing", "bold $success")
        name = Content.assemble((BRAND, "bold"), "  ", (scene.title, "$muted"))
        room = max(1, self.size.width - totals.cell_length - 1)
        return name.truncate(room, ellipsis=True, pad=True) + " " + totals

    def _large(self, height: int) -> list[Content]:
        """No lines at all if the letters do not fit."""
        tally, width = self.scene.tally, self.size.width
        brand = [Content(line) for line in block_letters(BRAND, width, height)]
        totals = [Content()] * len(brand)
        for number, noun in ((tally.games, "game"), (tally.moves, "move")):
            words = counted(number, noun).split()[-1]
            large = block_letters(str(number), width, height)
            if len(large) != len(brand) or not large:
                return []
            captions = [" " * len(words)] * (len(large) - 1) + [words]
            totals = [
                Content.assemble(before, " " * GAP, (line, "$accent"), " ", (caption, "$muted"))
                for before, line, caption in zip(totals, large, captions, strict=True)
            ]
        room = width - totals[0].cell_length
        if room < brand[0].cell_length:
            return []
        return [
            name.truncate(room, pad=True) + figures
            for name, figures in zip(brand, totals, strict=True)
        ]


def totals_line(scene: Scene) -> str:
    return f"{counted(scene.tally.games, 'game')} · {counted(scene.tally.moves, 'move')}"
