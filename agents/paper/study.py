"""What the paper's two studies share: how a model is trained for them, and how it is measured."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from agents.agent import Agent
from agents.behaviour.preferences import Counts, table_distance
from agents.behaviour.rate import Rate
from agents.clones.card import Card, Settings
from agents.clones.clone import Clone
from agents.clones.examples import Examples
from agents.clones.kinds import model_kind
from agents.clones.networks.network import Network, can_train_networks
from agents.clones.teacher.evaluation import agreement, match_table
from agents.clones.tuning import tune
from agents.match import play_match, play_out
from agents.registry import load_agent
from engine.batch import Batch
from engine.progress import Progress


@dataclass(frozen=True, slots=True)
class Size:
    name: str
    expert_games: int
    trials: int
    """Of tuning, for every model that is trained."""
    network_tuning_moves: int
    epochs: int
    random_games: int
    minimax_games: int
    """Against each depth."""
    deepest: int

    @property
    def opponents(self) -> list[str]:
        return ["random", *(f"minimax:{depth}" for depth in range(1, self.deepest + 1))]


QUICK = Size("quick", 4_000, 2, 2_000, epochs=2, random_games=1_000, minimax_games=200, deepest=6)
FULL = Size(
    "full", 30_000, 20, 20_000, epochs=6, random_games=8_000, minimax_games=2_000, deepest=8
)


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's figures."""

    name: str
    accuracy: dict[str, Rate]
    """By the way of counting."""
    wins: dict[str, Rate]
    """By opponent."""
    table: Counts
    empty_board_wins: dict[str, Rate] = field(default_factory=dict)
    """Of the only two games that it can have with a deterministic opponent, if it is one too."""
    settings: Settings = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Study:
    games: int
    moves: int
    original: Entry
    """Those whom the models imitate."""
    reproduced: list[Entry]
    ours: list[Entry]
    """These are told the rules, through their features."""
    ours_without_rules: list[Entry]

    def distance(self, entry: Entry) -> float | None:
        return table_distance(entry.table, self.original.table)


@dataclass(frozen=True, slots=True)
class Bench:
    size: Size
    rng: np.random.Generator
    progress: Progress

    def trainable(self, *kinds: str) -> list[str]:
        return [k for k in kinds if can_train_networks() or not issubclass(model_kind(k), Network)]

    def train(
        self, name: str, kind: str, training: Examples, validation: Examples, *, samples: bool
    ) -> Clone:
        def progress(task: str, done: int, total: int) -> None:
            self.progress(f"{name}: {task}", done, total)

        model_class, size, rng = model_kind(kind), self.size, self.rng
        settings: Settings = {}
        tried, checked = training, validation
        if issubclass(model_class, Network) and not model_class.learns_outcomes:
            settings["epochs"] = size.epochs
            tried = training.at_most(size.network_tuning_moves, rng)
            checked = validation.at_most(size.network_tuning_moves // 2, rng)
        settings = tune(model_class, tried, checked, settings, size.trials, rng, progress)
        model = model_class.fit(training, validation, settings, rng, progress)
        deterministic = model_class.learns_outcomes or not samples
        card = Card(description="", kind=kind, deterministic=deterministic, settings=settings)
        return Clone(name, model, card)

    def measure(self, agent: Agent, tests: dict[str, Examples], *, table_from_all: bool) -> Entry:
        """Its table of moves comes from all its games, or else from those against `random`."""
        opponents = [load_agent(name) for name in self.size.opponents]
        lengths = [self.size.random_games] + [self.size.minimax_games] * self.size.deepest
        matches = [
            play_match(agent, opponent, games, self.rng, self.progress)
            for opponent, games in zip(opponents, lengths, strict=True)
        ]
        return Entry(
            agent.name,
            {way: _accuracy(agent, test) for way, test in tests.items()},
            {match.b.name: Rate(match.wins, match.games) for match in matches},
            match_table(*matches) if table_from_all else match_table(matches[0]),
            self._from_the_empty_board(agent, opponents),
            agent.card.settings if isinstance(agent, Clone) else {},
        )

    def _from_the_empty_board(self, agent: Agent, opponents: Sequence[Agent]) -> dict[str, Rate]:
        wins = {}
        for opponent in opponents:
            if agent.deterministic and opponent.deterministic:
                seatings = ((agent, opponent), (opponent, agent))
                ends = Batch.join([play_out(*s, Batch.empty_boards(1), self.rng) for s in seatings])
                won = ends.is_won & (ends.plies % 2 == [1, 0])
                wins[opponent.name] = Rate(int(won.sum()), len(ends))
        return wins


def _accuracy(agent: Agent, test: Examples) -> Rate:
    return agreement(agent.probabilities(test.positions), test.wanted) if len(test) else Rate()
