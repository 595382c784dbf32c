"""Agents by name. Nothing heavy is imported until an agent is loaded."""

from dataclasses import dataclass

from agents.agent import Agent
from engine.errors import QuadConnectError
from storage.records import HUMAN

MAX_DEPTH = 12
MINIMAX_DEPTHS = {f"minimax:{depth}": depth for depth in range(1, MAX_DEPTH + 1)}
BUILT_IN = {
    HUMAN: "A person at the keyboard: two players take turns.",
    "random": "Drops its disc anywhere.",
    **{
        name: f"Looks {depth} move{'s' if depth > 1 else ''} ahead and plays the best it finds."
        for name, depth in MINIMAX_DEPTHS.items()
    },
    "perfect": "Has solved the game and never makes a mistake.",
}


class UnknownAgentError(QuadConnectError):
    pass


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    description: str


def listings() -> list[Listing]:
    """Every agent on this machine, in plain words: built in, shipped, then trained here."""
    from agents.clones import library

    return [
        *(Listing(name, description) for name, description in BUILT_IN.items()),
        *(Listing(name, library.describe(name)) for name in library.names()),
    ]


def agent_names() -> list[str]:
    from agents.clones import library

    return [*BUILT_IN, *library.names()]


def agent_name(typed: str) -> str:
    """The name of an existing agent as it is logged, however it was typed. Loads nothing."""
    name = typed.strip().lower()
    if name in BUILT_IN or name in agent_names():
        return name
    if name.startswith("minimax"):
        raise UnknownAgentError(f"MiniMax takes a depth from 1 to {MAX_DEPTH}, as in minimax:4.")
    others = ", ".join(known for known in agent_names() if known not in MINIMAX_DEPTHS)
    raise UnknownAgentError(
        f"There is no agent called {typed!r}. Choose minimax:1 to minimax:{MAX_DEPTH}, {others}."
    )


def load_agent(typed: str) -> Agent:
    name = agent_name(typed)
    if name == HUMAN:
        raise UnknownAgentError("A person plays only in `qc play`. Try crowd, the clone of people.")
    if name == "random":
        from agents.uniform import Uniform

        return Uniform()
    if name in MINIMAX_DEPTHS:
        from agents.minimax import MiniMax

        return MiniMax(MINIMAX_DEPTHS[name])
    if name == "perfect":
        from agents.perfect import Perfect

        return Perfect()
    from agents.clones import library

    return library.load(name)
