"""After a game: the result, where it turned, and what the clones make of the visitor."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from quadconnect_tui.kiosk.facts import Fact, guessed_fact, habit_fact, turning_fact
from quadconnect_tui.kiosk.screens.page import Page
from quadconnect_tui.kiosk.visit import Visit
from quadconnect_tui.kiosk.widgets.captioned_board import CaptionedBoard
from quadconnect_tui.kiosk.widgets.fact_view import FactView
from quadconnect_tui.kiosk.widgets.tile import Tile
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.live.scene import Scene
from quadconnect_tui.play import commentary
from quadconnect_tui.play.analysis import ANALYST
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.board import Board
from quadconnect_tui.play.lettering import Headline


class ResultScreen(Page):
    DEFAULT_CSS = """
    ResultScreen {
        .heading.-won { color: $success; }
        #facts { padding: 0 2 0 1; }
        &.-medium .choices { height: 4; }
        &.-medium.-regular Tile { padding: 0 1; }
        &.-towering .choices { height: 8; }
        &.-towering .heading { margin: 1 0; }
        #standing { text-style: bold; }
        &.-tall #standing, &.-towering #standing { margin-bottom: 1; }
        &.-huge #facts { padding-right: 24; }
        &.-huge CaptionedBoard { padding-left: 12; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n,N,escape", "app.next_player")]

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield Headline(classes="heading")
        yield Static(id="standing", classes="line")
        with Horizontal(classes="middle"):
            yield CaptionedBoard()
            with Vertical(id="facts"):
                yield from (FactView(id=name) for name in ("turn", "guessed", "habit"))
        with Horizontal(classes="choices"):
            yield Tile("Play again", "again", word="Again", id="again", classes="-main")
            yield Tile("Other opponent", "app.show('opponents')", word="Switch")
            yield Tile("Play yourself", "app.show('yourself')", word="Mirror")
            yield Tile("Human or clone?", "app.show('guess')", word="Guess")
            yield Tile("Change name", "app.show('name')", word="Name", id="rename")
            yield Tile("Next player", "app.next_player", word="Done", classes="-main")

    def arrive(self) -> None:
        sitting = self.booth.sitting
        headline = self.query_one(Headline)
        headline.text = commentary.banner(sitting)
        headline.set_class(sitting.position.winner is sitting.person, "-won")
        self.query_one(Board).show(sitting.position)
        for view in self.query(FactView):
            view.fact = Fact("", "Looking back over your game…" * (view.id == "turn"))
        self.say("#standing", "")
        self.say("#caption", "How it ended")
        self.query_one("#rename").display = self.booth.visit.recorded
        self.set_focus(self.query_one("#again"))
        self._look_back()

    async def action_again(self) -> None:
        self.booth.begin_game(self.booth.visit.opponent, self.booth.sitting.opponent.title)
        await self.go("game")

    @work
    async def _look_back(self) -> None:
        booth, visit, end = self.booth, self.booth.visit, self.booth.sitting.position
        so_far = await booth.so_far()
        self.say("#standing", await in_background(lambda: self._standing(visit, so_far.scene)))
        with booth.logging_trouble():
            crowd = await in_background(booth.crowd)
            self._show("#guessed", await in_background(lambda: guessed_fact(visit, crowd)))
            self._show("#habit", await in_background(lambda: habit_fact(visit, so_far, crowd)))
        review = await ANALYST.review(end)
        self._show("#turn", turning_fact(review, end))
        if turn := review.turning_point:
            self.query_one(Board).show(end.after(turn.ply + 1))
            self.say("#caption", f"The board at move {turn.ply + 1}")

    def _standing(self, visit: Visit, scene: Scene) -> str:
        if not visit.recorded:
            return "This game was not recorded"
        words = f"You are {self.booth.name_visitor(visit)}"
        if self.booth.store.players.get(visit.player).status == "pending":
            words += " for now"
        places = [standing.player for standing in scene.standings]
        if visit.player in places:
            words += f", number {places.index(visit.player) + 1} on the leaderboard!"
        return words

    def _show(self, view: str, fact: Fact) -> None:
        self.query_one(view, FactView).fact = fact
