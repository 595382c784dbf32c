"""The opponents again, for a visitor who is staying for another game."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quadconnect_tui.kiosk.opponents import Challenger
from quadconnect_tui.kiosk.screens.choosing import ChoosingPage
from quadconnect_tui.kiosk.widgets.cards import Cards
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.play.key_bar import Key
from quadconnect_tui.play.lettering import Headline
from quadconnect_tui.titles import YOURSELF


class OpponentsScreen(ChoosingPage):
    DEFAULT_CSS = """
    OpponentsScreen {
        Cards { layout: grid; grid-size: 3 2; height: 1fr; margin: 0 1; }
        &.-medium .heading { margin-top: 1; }
        &.-huge Cards { margin: 0 2 2 2; grid-gutter: 1 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n,N,escape", "app.next_player")]
    OTHER_KEY = Key("N", "Next player", "app.next_player")

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield Headline("Take your pick", classes="heading")
        yield Cards()
        yield from self.compose_footer()

    def arrive(self) -> None:
        super().arrive()
        yourself = Challenger(YOURSELF, self.booth.visit.clone_offer, 0, YOURSELF)
        cards = self.query_one(Cards)
        cards.show([*self.booth.on_offer(), yourself])
        self.set_focus(cards.card(1))
