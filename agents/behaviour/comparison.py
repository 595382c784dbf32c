"""What `--compare` sets beside a report's own tables: the paper, another event, or an agent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from agents.behaviour import published
from agents.behaviour.preferences import SHAPE, Table, expected_table, table_distance
from agents.behaviour.scope import Scope, logs_of
from agents.behaviour.tally import Tally
from agents.registry import MINIMAX_DEPTHS, UnknownAgentError, load_agent
from engine.errors import QuadConnectError
from engine.progress import Progress, unwatched
from storage.records import HUMAN, Game, event_name
from storage.store import Store, UnknownEventError

PAPER = "paper"
AGENT_PREFIX = "agent:"
ALL_MINIMAX = "minimax"
GAMES_TO_ASK_ABOUT = 1_000
GAMES_AT_ONCE = 20


@dataclass(frozen=True, slots=True)
class Comparison:
    agent: str
    """Whose table `ours` is."""
    ours: Table
    other: str
    kind: Literal["published", "event", "logged", "asked"]
    """Where `theirs` comes from: the paper, the same agent at the event `other`, the moves of the
    agent `other`, or what that agent would have played in our positions."""
    theirs: Table

    @property
    def their_agent(self) -> str:
        return self.other if self.kind in ("logged", "asked") else self.agent

    @property
    def distance(self) -> float | None:
        return table_distance(self.ours, self.theirs)


def compare(
    typed: str,
    store: Store,
    games: Sequence[Game],
    tally: Tally,
    scope: Scope,
    progress: Progress = unwatched,
) -> list[Comparison]:
    """An event wins over an agent of the same name, which is then written `agent:NAME`."""
    name = event_name(typed)
    if name == PAPER:
        return _with_paper(tally)
    events = ""
    if not name.startswith(AGENT_PREFIX):
        try:
            theirs = Tally.of(store.games([name]), Scope(assisted=scope.assisted))
            return _with_event(tally, name, theirs)
        except UnknownEventError as unknown:
            events = f" ({', '.join(unknown.known)})"
    try:
        return _with_agent(name.removeprefix(AGENT_PREFIX), games, tally, scope, progress)
    except UnknownAgentError:
        raise QuadConnectError(
            f"There is nothing called {typed!r} to compare with.\n"
            f"Name an event{events}, an agent from `qc agents`, or paper."
        ) from None


def _with_paper(tally: Tally) -> list[Comparison]:
    pairs = [
        (HUMAN, tally.counts(HUMAN), published.HUMAN_TABLE),
        (ALL_MINIMAX, tally.counts(*MINIMAX_DEPTHS), published.MINIMAX_TABLE),
    ]
    found = [
        Comparison(agent, ours, PAPER, "published", theirs)
        for agent, ours, theirs in pairs
        if ours.any()
    ]
    if not found:
        raise QuadConnectError("The paper has tables for people and MiniMax; these games, neither.")
    return found


def _with_event(tally: Tally, event: str, theirs: Tally) -> list[Comparison]:
    both = [agent for agent in tally.agents if agent in theirs.agents]
    if not both:
        raise QuadConnectError(
            f"Neither people nor any agent moved both in these games and at {event!r}."
        )
    return [
        Comparison(agent, tally.counts(agent), event, "event", theirs.counts(agent))
        for agent in ([HUMAN] if HUMAN in both else both)
    ]


def _with_agent(
    name: str, games: Sequence[Game], tally: Tally, scope: Scope, progress: Progress
) -> list[Comparison]:
    logged = next((agent for agent in tally.agents if agent.casefold() == name), None)
    subject = next((agent for agent in tally.agents if agent != logged), logged)
    if subject is None:
        raise QuadConnectError("No move of these games counts, so there is no table to compare.")
    ours = tally.counts(subject)
    if logged is not None:
        return [Comparison(subject, ours, logged, "logged", tally.counts(logged))]
    theirs = _ask(name, subject, games, scope, progress)
    return [Comparison(subject, ours, name, "asked", theirs)]


def _ask(name: str, subject: str, games: Sequence[Game], scope: Scope, progress: Progress) -> Table:
    """What an agent that made no move in these games would have played in `subject`'s place."""
    agent = load_agent(name)
    logs = list(logs_of(games, GAMES_AT_ONCE))
    logs = logs[:: -(-len(logs) * GAMES_AT_ONCE // GAMES_TO_ASK_ABOUT)]
    table = np.zeros(SHAPE)
    for done, log in enumerate(logs):
        progress(f"Asking {agent.name}", done, len(logs))
        rows = scope.rows_by_agent(log).get(subject)
        if rows is None or not len(rows):
            continue
        choices = agent.probabilities(log[rows].positions())
        if agent.deterministic:
            choices = np.eye(SHAPE[1])[choices.argmax(axis=1)]
        table += expected_table(log[rows].previous_column, choices)
    return table
