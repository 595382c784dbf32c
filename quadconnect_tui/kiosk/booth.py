"""What every screen of one kiosk works from: the store, the settings and the present visit."""

import logging
import threading
from typing import NamedTuple

import numpy as np

from agents.agent import Agent
from agents.clones import library
from agents.clones.people.event_names import event_agent
from agents.registry import load_agent
from engine.errors import QuadConnectError
from quadconnect_tui.dashboard.feed import Feed
from quadconnect_tui.dashboard.scene import Scene
from quadconnect_tui.kiosk.nicknames import nickname
from quadconnect_tui.kiosk.opponents import Challenger, challengers
from quadconnect_tui.kiosk.settings import SettingsFile
from quadconnect_tui.kiosk.shift import Shift
from quadconnect_tui.kiosk.visit import Visit
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.sitting import Sitting
from storage.records import Game
from storage.store import Store

log = logging.getLogger(__name__)

LATEST_GAMES = 1000


class EventSoFar(NamedTuple):
    scene: Scene
    games: list[Game]
    """The latest ones that are no longer being played."""


class Booth:
    def __init__(self, shift: Shift) -> None:
        self.shift = shift
        self.store = Store.open(shift.home)
        self.settings_file = SettingsFile(shift.home)
        self.visit = Visit()
        self.rng = np.random.default_rng()
        self._feed = Feed(self.store, ())
        self._feed_turn = threading.Lock()
        self._crowd: Agent | None = None
        self._damaged = ""
        self._naming = threading.Lock()
        self.reload()

    def reload(self) -> None:
        """Take up what the panel has changed, on this screen or on another."""
        self.settings = self.settings_file.read()
        self.event = self.settings.event_for(self.shift.started_as)
        self.rehearsal_seconds_left = self.shift.rehearsal_seconds_left

    @property
    def is_rehearsal(self) -> bool:
        return self.rehearsal_seconds_left > 0

    def on_offer(self) -> list[Challenger]:
        crowd = event_agent(self.event)
        everyone = challengers(self.settings, library.CROWD if crowd == self._damaged else crowd)
        return [each for each in everyone if each.key not in self.settings.hidden_opponents]

    def begin_game(self, opponent: str | Agent, title: str) -> None:
        """The score runs on for as long as the players and the terms stay the same."""
        visit, aids = self.visit, self.settings.assists
        terms = (opponent, self.event, visit.recorded, self.is_rehearsal, aids)
        if visit.sitting is not None and terms == visit.terms:
            visit.sitting.next_game()
            return
        visit.opponent, visit.terms = opponent, terms
        visit.sitting = Sitting(
            self.store if visit.recorded else None,
            self.event,
            opponent,
            title=title,
            player=visit.player,
            excluded=self.is_rehearsal,
            aids=aids,
        )

    @property
    def sitting(self) -> Sitting:
        """For the screens that come after an opponent is picked."""
        assert self.visit.sitting is not None
        return self.visit.sitting

    async def so_far(self) -> EventSoFar:
        def read() -> EventSoFar:
            with self._feed_turn:
                if self._feed.events != (event := (self.event,)):
                    self._feed = Feed(self.store, event)
                return EventSoFar(self._feed.poll(), self._feed.latest_games(LATEST_GAMES))

        return await in_background(read)

    def crowd(self) -> Agent:
        """The event's clone as it now stands. This can be slow, so call it in the background."""
        name, held = event_agent(self.event), self._crowd
        try:
            if held is None or (held.name, held.version) != (name, library.card(name).version):
                held = load_agent(name)
            self._damaged = ""
        except QuadConnectError as error:
            if name != self._damaged:
                log.warning("%s", error)
            held, self._damaged = load_agent(library.CROWD), name
        self._crowd = held
        return held

    def name_visitor(self, visit: Visit, *, afresh: bool = False) -> str:
        """Their generated name. One that cannot be stored must not spoil the visit."""
        with self._naming:
            if visit.recorded and (afresh or not visit.nickname):
                players = self.store.players
                taken = {player.generated for player in players.named()}
                visit.nickname = nickname(self.rng, taken)
                try:
                    players.set_generated(visit.player, visit.nickname)
                except QuadConnectError as error:
                    log.warning("%s", error)
            return visit.nickname
