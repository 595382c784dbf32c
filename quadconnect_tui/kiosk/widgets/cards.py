"""The opponents, as a row or a grid of cards."""

from textual.app import ComposeResult
from textual.containers import Container

from quadconnect_tui.kiosk.opponents import MOST_STARS, Challenger
from quadconnect_tui.kiosk.widgets.tile import Tile
from quadconnect_tui.titles import YOURSELF

MOST_CARDS = 6
SHORT_WORDS = {YOURSELF: "you"}


class Card(Tile):
    DEFAULT_CSS = """
    Card {
        color: $background; border-title-color: $foreground; border-title-background: $background;
        border-title-style: bold; border-title-align: center;
        &.easy { background: $success; border: inner $success; }
        &.crowd { background: #5cc8ff; border: inner #5cc8ff; }
        &.thinker { background: $yellow; border: inner $yellow; }
        &.expert { background: #ff9d42; border: inner #ff9d42; }
        &.perfect { background: #ff6f7d; border: inner #ff6f7d; }
        &.yourself { background: #c9a2ff; border: inner #c9a2ff; }
        &.card:focus { border: thick $foreground; }
    }
    """

    def __init__(self, number: int) -> None:
        super().__init__("", f"pick({number})")
        self.border_title = str(number)
        self.challenger: Challenger | None = None

    def show(self, who: Challenger | None) -> None:
        if who is not None and who != self.challenger:
            stars = " ".join("★" * who.stars + "☆" * (MOST_STARS - who.stars))
            self.title, self.word = who.title, SHORT_WORDS.get(who.key, who.key)
            self.caption = f"{stars}\n{who.blurb}" if who.stars else f"\n{who.blurb}"
            self.set_classes(f"card {who.key}")
        self.display, self.challenger = who is not None, who


class Cards(Container):
    DEFAULT_CSS = "Cards { layout: horizontal; }"

    def compose(self) -> ComposeResult:
        yield from (Card(number) for number in range(1, MOST_CARDS + 1))

    def show(self, challengers: list[Challenger]) -> None:
        for index, card in enumerate(self.query_children(Card)):
            card.show(challengers[index] if index < len(challengers) else None)

    def card(self, number: int) -> Card:
        return self.query_children(Card)[number - 1]
