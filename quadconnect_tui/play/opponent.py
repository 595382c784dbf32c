"""The other seat at the table: an agent that loads and thinks in the background, or a person."""

from time import monotonic
from typing import NamedTuple

import numpy as np

from agents.agent import Agent
from agents.registry import MINIMAX_DEPTHS, load_agent
from engine.position import Position
from quadconnect_tui.play.background import OneAtATime
from storage.records import HUMAN, Mover

TITLES = {
    HUMAN: "A friend",
    "random": "Random",
    "perfect": "Perfect",
    "crowd": "The crowd",
    "xgb": "Expert XGB",
    "resnet": "Expert net",
    **{name: f"MiniMax {depth}" for name, depth in MINIMAX_DEPTHS.items()},
}
WARM_UP = Position.parse("4")


class Reply(NamedTuple):
    column: int
    mover: Mover
    think_ms: int


class Opponent:
    def __init__(self, agent: str | Agent, title: str = "") -> None:
        self.name = agent if isinstance(agent, str) else agent.name
        self.title = title or TITLES.get(self.name, self.name)
        self.is_person = self.name == HUMAN
        self._agent = None if isinstance(agent, str) else agent
        self._thinking = OneAtATime()
        self._rng = np.random.default_rng()

    @property
    def is_ready(self) -> bool:
        return self.is_person or self._agent is not None

    async def get_ready(self) -> None:
        await self._thinking.run(lambda _: self._loaded())

    async def reply(self, position: Position) -> Reply:
        return await self._thinking.run(lambda _: self._reply(position))

    def _loaded(self) -> Agent:
        if self._agent is None:
            agent = load_agent(self.name)
            agent.reply(WARM_UP, self._rng)  # So that no think time includes set-up.
            self._agent = agent
        return self._agent

    def _reply(self, position: Position) -> Reply:
        agent = self._loaded()
        began = monotonic()
        column = agent.reply(position, self._rng)
        return Reply(column, Mover(agent.name, version=agent.version), milliseconds_since(began))


def milliseconds_since(began: float) -> int:
    return round(1000 * (monotonic() - began))
