"""The screen that runs while nobody plays. One tap on it starts a game."""

import asyncio
from itertools import count
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal

from agents.match import play_out
from engine.batch import Batch
from engine.position import Position
from quadconnect_tui.kiosk.facts import event_facts
from quadconnect_tui.kiosk.screens.choosing import ChoosingPage
from quadconnect_tui.kiosk.widgets.captioned_board import CaptionedBoard
from quadconnect_tui.kiosk.widgets.cards import Card, Cards
from quadconnect_tui.kiosk.widgets.fact_view import FactView
from quadconnect_tui.kiosk.widgets.leaders import Leaders
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.board import Board
from quadconnect_tui.play.key_bar import Key
from quadconnect_tui.play.lettering import Headline
from quadconnect_tui.titles import EXPERT

MOVE_SECONDS = 1.2
FINAL_POSITION_SECONDS = 4
NEWS_SECONDS = 2
NEWS_FOR_EACH_FACT = 4


class AttractScreen(ChoosingPage):
    DEFAULT_CSS = """
    AttractScreen {
        &.-wide CaptionedBoard { padding: 0 2; }
        #aside { width: 1fr; padding-right: 1; }
        FactView { height: 3; padding: 0 2; }
        #invitation { height: 1; }
        Cards { height: 4; }
        &.-medium Card { content-align-vertical: top; }
        &.-tall { FactView { height: 7; } #invitation { margin: 1 0; } }
        &.-tall Cards { height: 7; }
        &.-tall .heading { height: 3; }
        &.-towering { Leaders { height: 19; padding: 0 4; } FactView { height: 1fr; } }
        &.-towering #invitation { height: 3; margin: 1 0; }
        &.-towering .heading { margin: 1 0; }
        &.-towering Cards { height: 9; }
        &.-wide Cards { margin: 0 2; }
        &.-wide #aside { padding-right: 3; }
        &.-huge #aside { padding: 2 12 0 4; }
        &.-huge Cards { margin: 0 4 1 4; }
        &.-huge .middle { padding: 0 10; }
        &.-regular.-towering {
            .middle { layout: vertical; }
            #aside { layout: horizontal; height: 13; padding: 0 2; }
            Leaders { width: 1fr; height: 100%; padding: 0 1; }
            FactView { width: 1fr; }
            .heading { height: 5; }
        }
        &.-narrow #aside { display: none; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("h,H", "app.show('guess')")]
    OTHER_KEY = Key("H", "Human or clone?", "app.show('guess')")

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield Headline("QuadConnect", classes="heading")
        with Horizontal(classes="middle"):
            yield CaptionedBoard("Two clones: crowd against expert")
            with Container(id="aside"):
                yield Leaders()
                yield FactView()
        yield Headline("Get four in a row. Tap an opponent!", id="invitation")
        yield Cards()
        yield from self.compose_footer()

    def arrive(self) -> None:
        super().arrive()
        cards = self.query_one(Cards)
        cards.show(self.booth.on_offer())
        self.set_focus(cards.card(1))
        self.query_one(Board).show(Position())
        self._play_clones()
        self._follow_event()

    def on_click(self, event: events.Click) -> None:
        """A tap anywhere plays the card in focus, unless it just missed "Play unrecorded"."""
        if isinstance(self.focused, Card) and event.screen_y < self.query_one("#footer").region.y:
            self.focused.action_press()

    @work(group="clones")
    async def _play_clones(self) -> None:
        board = self.query_one(Board)
        with self.booth.logging_trouble():
            while True:
                await asyncio.sleep(MOVE_SECONDS)
                game = await in_background(self._game_of_clones)
                for ply in range(1, game.ply + 1):
                    board.drop(game.after(ply))
                    await asyncio.sleep(MOVE_SECONDS)
                await asyncio.sleep(FINAL_POSITION_SECONDS)
                board.show(Position())

    def _game_of_clones(self) -> Position:
        seats = self.booth.crowd(), self.booth.clone(EXPERT)
        return Position.parse(play_out(*seats, Batch.empty_boards(1), self.booth.rng).texts()[0])

    @work(group="news")
    async def _follow_event(self) -> None:
        for turn in count():
            so_far = await self.booth.so_far()
            facts = event_facts(so_far.scene)
            self.query_one(FactView).fact = facts[turn // NEWS_FOR_EACH_FACT % len(facts)]
            self.query_one(Leaders).show(so_far.scene)
            self.query_one(Cards).show(self.booth.on_offer())
            await asyncio.sleep(NEWS_SECONDS)
