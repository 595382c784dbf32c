"""A game screen without a terminal, and an opponent whose moves a test hands out."""

import queue
from contextlib import asynccontextmanager, suppress

import numpy as np
from textual.worker import WorkerCancelled

from agents.agent import Agent
from quadconnect_tui.play.app import PlayApp
from quadconnect_tui.play.sitting import Sitting
from storage.store import Store


class Puppet(Agent):
    """Plays the columns that it is told, and thinks until it is told one."""

    name, version, deterministic = "puppet", "v7", True

    def __init__(self, columns=""):
        self.asked = queue.Queue()
        self._columns = queue.Queue()
        self.tell(columns)

    def tell(self, columns):
        for column in columns:
            self._columns.put(int(column) - 1)

    def probabilities(self, batch):
        self.asked.put(batch.texts()[0])
        return np.eye(7)[[self._columns.get()]]


class Table:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def board(self):
        return self.app.screen.board

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys):
        """Each key, and all that it sets going."""
        for key in keys:
            await self.hurry(key)
            await self.rest()

    async def hurry(self, *keys):
        """Keys in one burst, with no wait for what they set going."""
        for key in keys:
            self.app.simulate_key(key)
        await self.pilot.pause(0)

    def find(self, words):
        y, line = next(each for each in enumerate(self.text.splitlines()) if words in each[1])
        return line.index(words), y

    async def tap(self, words):
        await self.pilot.click(offset=self.find(words))
        await self.rest()

    def hang_discs(self, monkeypatch):
        """From now on a disc falls until `land` is called."""
        self.app.animation_level = "full"
        monkeypatch.setattr("quadconnect_tui.play.board.LONGEST_FALL_SECONDS", 1e6)

    def land(self):
        self.board.show(self.board.position)

    async def rest(self):
        await self.pilot.pause(0)
        for worker in list(self.app.workers):
            with suppress(WorkerCancelled):
                await worker.wait()
        await self.pilot.pause(0)


@asynccontextmanager
async def table(opponent, *, first="me", size=(80, 24), **options):
    """`opponent` is a name, an agent, or None for the picker."""

    def seat(pick):
        agent = opponent if isinstance(opponent, Agent) else pick.opponent
        return Sitting(Store.open(), "expo", agent, first=pick.first, **{"aids": True} | options)

    app = PlayApp(seat, getattr(opponent, "name", opponent), first)
    app.animation_level = "none"
    async with app.run_test(size=size) as pilot:
        await pilot.pause(0)
        yield Table(pilot)


def stored_games():
    return Store.open().games()


def stored_moves():
    return [game.moves for game in stored_games()]
