"""The game of “Human or clone?”: watch a short replay, and say who played red."""

import asyncio
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from engine.position import Position
from quadconnect_tui.kiosk.facts import Fact
from quadconnect_tui.kiosk.replays import Replay, draw_replay
from quadconnect_tui.kiosk.screens.page import Page
from quadconnect_tui.kiosk.widgets.fact_view import FactView
from quadconnect_tui.kiosk.widgets.tile import Tile
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.board import Board
from quadconnect_tui.play.lettering import Headline
from quadconnect_tui.titles import title_of

MOVE_SECONDS = 0.6


class GuessScreen(Page):
    DEFAULT_CSS = """
    GuessScreen {
        #question { padding: 0 3 0 1; }
        &.-tall .middle, &.-towering .middle { margin-bottom: 1; }
        &.-medium .heading { margin-top: 1; }
        &.-wide Board { width: 1.4fr; }
        &.-huge .middle { padding: 0 16; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h,H", "answer(True)"),
        Binding("c,C", "answer(False)"),
        Binding("escape", "back"),
    ]
    _replay: Replay | None = None
    """The one that awaits an answer."""

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield Headline("Human or clone?", classes="heading")
        with Horizontal(classes="middle"):
            yield Board()
            with Vertical(id="question"):
                yield FactView()
        with Horizontal(classes="choices"):
            yield Tile("Back", "back", word="Back", id="back")
            yield Tile("Replay", "watch", word="Replay", id="watch", classes="asking")
            yield Tile("Human", "answer(True)", word="Human", classes="asking -main")
            yield Tile("Clone", "answer(False)", word="Clone", classes="asking -main")
            yield Tile("Another", "another", word="Another", id="another", classes="-main")

    def arrive(self) -> None:
        self.action_another()

    def action_another(self) -> None:
        self._replay = None
        self.query_one(Board).show(Position())
        self._offer(Fact("", "Finding a game…"), "#back")
        self._draw()

    def action_watch(self) -> None:
        if self._replay is not None:
            self._play_back(self._replay.position)

    def action_answer(self, said_human: bool) -> None:
        replay, visit = self._replay, self.booth.visit
        if replay is None:
            return
        self._replay = None
        visit.guesses.append(said_human == replay.was_human)
        if visit.recorded:
            self._log(replay, said_human)
        truth = "a person at this event" if replay.was_human else "the crowd’s clone"
        score = f"You have {sum(visit.guesses)} of {len(visit.guesses)} right."
        verdict = "Right!" if visit.guesses[-1] else "Fooled!"
        self._offer(Fact(verdict, f"Red was {truth}.\n{score}"), "#another")

    async def action_back(self) -> None:
        await self.go("opponents")

    @work(exclusive=True)
    async def _draw(self) -> None:
        booth, viewer = self.booth, self.booth.visit.player
        games = (await booth.so_far()).games
        replay = None
        with booth.logging_trouble():
            replay = await in_background(
                lambda: draw_replay(games, viewer, booth.crowd(), booth.rng)
            )
        if replay is None:
            self._offer(Fact("Not yet", "This needs a few games by other people first."), "#back")
            return
        self._replay = replay
        opponent = title_of(replay.opponent)
        words = f"moves first, against {opponent}.\nIs red (●) a person or a clone?"
        self._offer(Fact("Red", words), "#watch")
        self.action_watch()

    @work(exclusive=True)
    async def _play_back(self, game: Position) -> None:
        board = self.query_one(Board)
        board.show(Position())
        for ply in range(1, game.ply + 1):
            await asyncio.sleep(MOVE_SECONDS)
            board.drop(game.after(ply))

    def _offer(self, fact: Fact, focus: str) -> None:
        self.query_one(FactView).fact = fact
        for tile in self.query(".asking"):
            tile.display = self._replay is not None
        self.query_one("#another").display = focus == "#another"
        self.set_focus(self.query_one(focus))

    def _log(self, replay: Replay, said_human: bool) -> None:
        booth = self.booth
        with booth.logging_trouble():
            booth.store.add_guess(
                booth.event,
                was_human=replay.was_human,
                said_human=said_human,
                player=booth.visit.player,
                clone=replay.clone,
                excluded=booth.is_rehearsal,
            )
