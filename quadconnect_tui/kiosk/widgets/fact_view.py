"""One figure, as large as its box allows, and the sentence that it begins."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from quadconnect_tui.kiosk.facts import Fact
from quadconnect_tui.play.lettering import block_letters

LINES_FOR_WORDS = 3
TALLEST_FIGURE = 8
WIDEST_FIGURE = "20 of 20"


class FactView(Widget):
    DEFAULT_CSS = "FactView { height: 1fr; content-align: center middle; text-align: center; }"

    fact = reactive(Fact())

    def render(self) -> Content:
        figure, words = self.fact
        width, height = self.size
        lines = len(
            block_letters(WIDEST_FIGURE, width, min(height - LINES_FOR_WORDS, TALLEST_FIGURE))
        )
        if large := block_letters(figure, width, lines):
            return Content.assemble(("\n".join(large), "$accent"), "\n" * (1 + (lines > 3)), words)
        return Content.assemble((figure, "bold $accent"), " " if figure else "", words)
