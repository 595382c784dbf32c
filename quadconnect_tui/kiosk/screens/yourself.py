"""A visitor meets their own clone, and hears how little or how much it has learned."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from agents.agent import Agent
from agents.clones.people.event_names import event_agent
from quadconnect_tui.kiosk.facts import Fact
from quadconnect_tui.kiosk.screens.page import Page
from quadconnect_tui.kiosk.visit import GAMES_BEFORE_A_CLONE, Visit
from quadconnect_tui.kiosk.widgets.fact_view import FactView
from quadconnect_tui.kiosk.widgets.tile import Tile
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.lettering import Headline
from quadconnect_tui.reports.figures import counted, percent


class YourselfScreen(Page):
    DEFAULT_CSS = """
    YourselfScreen {
        .heading { margin-top: 1; color: #c9a2ff; }
        FactView { height: 100%; padding: 0 1; }
        #verdict { height: 4; padding: 0 6; text-style: bold; }
        &.-huge #verdict { height: 8; padding: 0 60; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "app.show('opponents')")]
    _clone: Agent | None = None

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield Headline("Play yourself", classes="heading")
        with Horizontal(classes="middle"):
            yield from (FactView() for _ in range(3))
        yield Static(id="verdict", classes="line")
        with Horizontal(classes="choices"):
            yield Tile("Next player", "app.next_player", word="Next player")
            yield Tile("Other opponent", "app.show('opponents')", word="Other opponent")
            yield Tile("", "play", id="play", classes="-main")

    def arrive(self) -> None:
        self.set_focus(self.query_one("#play"))
        if missing := self.booth.visit.games_until_clone:
            played = f"{GAMES_BEFORE_A_CLONE - missing} of {GAMES_BEFORE_A_CLONE}"
            advice = f"Finish {counted(missing, 'more game')}, and we will make a clone of you."
            self._show([Fact(played, "games played")], advice, "Play a game")
        else:
            self._show([Fact("", "Studying your moves…")], "", "One moment")
            self._learn(self.booth.visit)

    def leave(self) -> None:
        super().leave()
        self._clone = None

    async def action_play(self) -> None:
        if self._clone is not None:
            self.booth.begin_game(self._clone, "Your clone")
            await self.go("game")
        elif self.booth.visit.games_until_clone:
            await self.go("opponents")

    @work
    async def _learn(self, visit: Visit) -> None:
        def learn() -> tuple[Agent, list[Fact], str]:
            from agents.clones.people.booth import personal_clone

            clone = personal_clone(visit.games, visit.player, event_agent(self.booth.event))
            facts = [Fact(str(clone.moves), "of your moves to learn from")]
            if clone.matched is not None:
                facts += [
                    Fact(percent(clone.matched), "guessed by your clone, without having seen them"),
                    Fact(percent(clone.base_matched), "guessed by the crowd’s clone"),
                ]
            return clone.agent, facts, clone.summary

        self._clone, facts, summary = await in_background(learn)
        self._show(facts, summary, "Play my clone")

    def _show(self, facts: list[Fact], verdict: str, offer: str) -> None:
        for index, view in enumerate(self.query(FactView)):
            view.display = index < len(facts)
            view.fact = facts[index] if view.display else Fact()
        self.say("#verdict", verdict)
        play = self.query_one("#play", Tile)
        play.title = play.word = offer
