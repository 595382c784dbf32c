"""No game that a clone or its base has seen can test it. There, a twin sits the test in its place.

A twin is the same kind of model, fitted from scratch without the test games, and never saved.
"""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from agents.clones.clone import Clone
from agents.clones.kinds import KIND_FOR_PEOPLE
from agents.clones.people.selection import TooLittleDataError
from agents.clones.people.training import Recipe, Training, train_on_people
from engine.progress import Progress, unwatched
from storage.records import Game

TWIN = "twin"
FEWEST_MOVES = 250
"""From fewer, a model from scratch is far weaker than the clone that it would speak for."""


def train_twin(clone: Clone, games: Sequence[Game], progress: Progress) -> Training | None:
    """None for another kind of model, or if the games are too few to teach and to test on."""
    card = clone.card
    if card.kind != KIND_FOR_PEOPLE or card.source.teacher:
        return None
    recipe = Recipe(player=card.player, from_scratch=True, seed=card.seed)
    try:
        twin = train_on_people(
            TWIN, games, recipe, lambda task, *how_far: progress(f"Twin: {task.lower()}", *how_far)
        )
    except TooLittleDataError:
        return None
    return twin if twin.fits and twin.clone.card.source.moves >= FEWEST_MOVES else None


def with_twin(
    training: Training, games: Sequence[Game], progress: Progress = unwatched
) -> Training:
    """Adds a twin, and its figures to the card, if the base had seen most of the games."""
    clone = training.clone
    twin = train_twin(clone, games, progress) if training.mostly_known_to_base else None
    if twin is None:
        return training
    figures = clone.card.figures | as_twins(twin.clone.card.figures)
    carded = Clone(clone.name, clone.model, structs.replace(clone.card, figures=figures))
    return replace(training, clone=carded, twin=twin)


def as_twins(figures: dict[str, float]) -> dict[str, float]:
    """Named so that on a card they cannot be taken for the model's own."""
    return {f"{TWIN}_{name}": value for name, value in figures.items()}
