"""The leaderboard, for reading from across the aisle."""

from typing import NamedTuple

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from quadconnect_tui.play.lettering import block_letters

LETTER_LINES = 3
LARGE_PLACES = 3


class Leader(NamedTuple):
    name: str
    beat: str


class Leaders(Widget):
    DEFAULT_CSS = """
    Leaders {
        height: 1fr; padding: 0 1;
        border: round $panel; border-title-color: $accent; border-title-style: bold;
        border-title-align: center; text-wrap: nowrap;
    }
    """
    BORDER_TITLE = "Leaderboard"

    leaders: reactive[tuple[Leader, ...]] = reactive(())

    def render(self) -> Content:
        width, height = self.size
        if not self.leaders:
            return Content("\n" * ((height - 1) // 2) + "Win a game to be first here".center(width))
        lines: list[Content] = []
        roomy = height >= LARGE_PLACES * (LETTER_LINES + 3)
        for place, (name, beat) in enumerate(self.leaders, 1):
            feat = Content.styled(f"  beat {beat}", "$muted")
            large = block_letters(name, width - 4, LETTER_LINES)
            if roomy and place <= LARGE_PLACES and large:
                lines += [Content.styled(f"    {line}", "$accent") for line in large]
            who = Content.assemble((f"{place:>2}  ", "$accent"), (name, "bold"))
            lines.append(who.truncate(max(1, width - len(feat)), ellipsis=True, pad=True) + feat)
            lines += [Content()] * roomy
        return Content("\n").join(lines[:height])
