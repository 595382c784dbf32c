"""What every screen of one kiosk works from: the store, the settings and the present visit."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from agents.agent import Agent
from agents.clones import library
from agents.clones.people.event_names import event_agent
from agents.registry import load_agent
from engine.errors import QuadConnectError
from quadconnect_tui.kiosk.nicknames import nickname
from quadconnect_tui.kiosk.opponents import Challenger, challengers
from quadconnect_tui.kiosk.settings import SettingsFile
from quadconnect_tui.kiosk.shift import Shift
from quadconnect_tui.kiosk.visit import Visit
from quadconnect_tui.live.feed import Feed
from quadconnect_tui.live.scene import Scene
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
        self._so_far = EventSoFar(Scene(), [])
        self._clones: dict[str, Agent] = {}
        self._troubles: set[str] = set()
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
        everyone = challengers(self.settings, event_agent(self.event))
        return [each for each in everyone if each.key not in self.settings.hidden_opponents]

    def begin_game(self, opponent: str | Agent, title: str) -> None:
        """The score runs on for as long as the players and the terms stay the same."""
        visit, aids = self.visit, self.settings.assists
        ready = self._clones.get(opponent, opponent) if isinstance(opponent, str) else opponent
        terms = (ready, self.event, visit.recorded, self.is_rehearsal, aids)
        if visit.sitting is not None and terms == visit.terms:
            visit.sitting.next_game()
            return
        visit.opponent, visit.terms = opponent, terms
        visit.sitting = Sitting(
            self.store if visit.recorded else None,
            self.event,
            ready,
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
        """While the store cannot be read, the last figures stand and play goes on."""

        def read() -> EventSoFar:
            with self._feed_turn, self.logging_trouble():
                if self._feed.events != (event := (self.event,)):
                    self._feed = Feed(self.store, event)
                self._so_far = EventSoFar(self._feed.poll(), self._feed.latest_games(LATEST_GAMES))
            return self._so_far

        return await in_background(read)

    def clone(self, name: str) -> Agent:
        """As it now stands on disk. This can be slow, so call it in the background."""
        held = self._clones.get(name)
        if held is None or held.version != library.card(name).version:
            held = self._clones[name] = load_agent(name)
        return held

    def crowd(self) -> Agent:
        """The event's clone, or the shipped one if that is damaged."""
        name = event_agent(self.event)
        with self.logging_trouble():
            return self.clone(name)
        self._clones[name] = self.clone(library.CROWD)
        return self._clones[name]

    def name_visitor(self, visit: Visit, *, afresh: bool = False) -> str:
        """Their generated name. One that cannot be stored must not spoil the visit."""
        with self._naming:
            if visit.recorded and (afresh or not visit.nickname):
                with self.logging_trouble():
                    players = self.store.players
                    visit.nickname = nickname(self.rng, {one.generated for one in players.named()})
                    players.set_generated(visit.player, visit.nickname)
            return visit.nickname

    @contextmanager
    def logging_trouble(self) -> Iterator[None]:
        """For what visitors can do without. Each cause is logged once."""
        try:
            yield
        except (QuadConnectError, OSError) as error:
            if str(error) not in self._troubles:
                self._troubles.add(str(error))
                log.warning("%s", error)
