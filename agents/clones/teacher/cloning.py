"""`qc train --teacher`: a clone of any agent."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from agents.agent import Agent
from agents.clones.card import Card, Settings, Source
from agents.clones.clone import Clone
from agents.clones.examples import Examples
from agents.clones.fingerprints import fingerprint
from agents.clones.kinds import Model, model_kind
from agents.clones.networks.network import Network, require_pytorch
from agents.clones.teacher.evaluation import agreement
from agents.clones.teacher.lessons import Lessons
from agents.clones.teacher.positions import games_with_people
from agents.clones.tuning import tune
from engine.errors import QuadConnectError
from engine.progress import Progress, unwatched
from storage.records import Game

DEFAULT_GAMES = 3_000
FEWEST_GAMES = 50
MOST_GAMES = 500_000
MOST_TUNING_POSITIONS = 100_000


def clone_teacher(
    name: str,
    teacher: Agent,
    *,
    kind: str,
    games: int,
    trials: int,
    seed: int,
    stored: Sequence[Game],
    progress: Progress = unwatched,
) -> Clone:
    """Boards that people reached in `stored` are kept from it, so that they can test it."""
    if not FEWEST_GAMES <= games <= MOST_GAMES:
        raise QuadConnectError(
            f"A teacher is cloned from {FEWEST_GAMES} to {MOST_GAMES:,} games. "
            f"Try --games {DEFAULT_GAMES}."
        )
    model_class = model_kind(kind)
    if issubclass(model_class, Network):
        require_pytorch()
    rng = np.random.default_rng(seed)
    withheld = games_with_people(stored)
    deterministic = teacher.deterministic or model_class.learns_outcomes

    def draft(training: Examples, validation: Examples) -> Agent:
        settings = _settings(kind, teacher, len(training))
        model = model_class.fit(training, validation, settings, rng, progress)
        return Clone(
            "its draft", model, Card(description="", kind=kind, deterministic=deterministic)
        )

    if model_class.learns_outcomes:
        lessons = Lessons.from_results(teacher, games, withheld, rng, progress)
    else:
        lessons = Lessons.well_spread(teacher, games, withheld, draft, rng, progress)
    training, validation, test = lessons.training, lessons.validation, lessons.test
    settings = _settings(kind, teacher, len(training))
    if trials:
        sample = training.at_most(MOST_TUNING_POSITIONS, rng)
        settings = tune(model_class, sample, validation, settings, trials, rng, progress)
    model = model_class.fit(training, validation, settings, rng, progress)
    agreed = agreement(model.probabilities(test.positions), test.wanted)
    card = Card(
        description=f"{_in_plain_words(model_class)} that learned by imitating {teacher.name}.",
        kind=kind,
        deterministic=deterministic,
        source=Source(
            teacher=teacher.name, games=games, moves=len(np.unique(training.positions.keys))
        ),
        seed=seed,
        settings=settings,
        figures={"agreement on unseen positions": round(agreed.hits / agreed.chances, 4)},
        withheld=tuple(sorted({fingerprint(game.moves) for game in withheld})),
    )
    return Clone.newly_trained(name, model, card)


def _in_plain_words(kind: type[Model]) -> str:
    if issubclass(kind, Network):
        return "A neural network"
    return "Decision trees" if kind.suffix == ".ubj" else "A model"


def _settings(kind: str, teacher: Agent, positions: int) -> Settings:
    """Trees grow with their data. A network's defaults are named, for its card to record."""
    if issubclass(model_class := model_kind(kind), Network):
        return model_class.defaults
    if kind != "xgb":
        return {}
    size = sqrt(positions)
    return {
        # A teacher that samples, such as a clone of people, heeds the last moves too.
        "features": "teacher-1" if teacher.deterministic else "columns-1",
        "rounds": round(min(0.9 * size, 1000)),
        "grow_policy": "lossguide",
        "max_leaves": round(min(size / 5, 230)),
        "max_depth": 0,
        "eta": 0.2,
        "lambda": 3,
    }
