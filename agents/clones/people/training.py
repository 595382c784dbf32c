"""`qc train` on people: choose the games, fit or adapt a model, and test it on games kept back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from agents.clones import library
from agents.clones.card import Card, Settings, Source
from agents.clones.clone import Clone
from agents.clones.evaluation.baselines import simple_baselines
from agents.clones.evaluation.novelty import newcomers
from agents.clones.evaluation.prediction import Fit
from agents.clones.examples import Examples
from agents.clones.fingerprints import fingerprints
from agents.clones.kinds import KIND_FOR_PEOPLE, Model, model_kind
from agents.clones.people import selection
from agents.clones.people.adaptation import adapt
from agents.clones.people.model import PeopleModel
from agents.clones.people.selection import TooLittleDataError, games_of, in_games, in_test_games
from agents.move_log import MoveLog
from engine.progress import Progress, unwatched
from storage.records import Game

FEWEST_MOVES = 20
FEWEST_GAMES = 2
MOST_MOVES_FOR_TUNING = 20_000

M = TypeVar("M", bound=Model)


@dataclass(frozen=True, slots=True)
class Recipe:
    kind: str = KIND_FOR_PEOPLE
    player: str = ""
    from_scratch: bool = False
    trials: int = 0
    seed: int = 0

    @property
    def starts_from_crowd(self) -> bool:
        """Another kind of model, or other settings, cannot be built on `crowd`."""
        return self.kind == KIND_FOR_PEOPLE and not self.from_scratch and not self.trials


@dataclass(frozen=True, slots=True)
class Training:
    clone: Clone
    stayed: bool
    """Cross-validation showed no gain, so the model is its base unchanged."""
    games: int
    """With a move by its people, whether trained on or not."""
    known_to_base: int
    """How many of the games its base had learned from already."""
    test: MoveLog
    fits: dict[str, Fit]
    """On the test moves: the clone, its base and the baselines. Empty if there are none."""
    on_newcomers: Fit | None
    """On those of the test moves that were made by players absent from training."""


def train_on_people(
    name: str, games: Sequence[Game], recipe: Recipe, progress: Progress = unwatched
) -> Training:
    """The clone is not yet saved."""
    kind, rng = model_kind(recipe.kind), np.random.default_rng(recipe.seed)
    base = library.load(library.CROWD) if recipe.starts_from_crowd else None
    inherited = base.card.fingerprints if base else ()
    moves = selection.require_human_moves(games, recipe.player)
    training, test = _split(moves, inherited)
    learned_from = games_of(training)

    model: Model
    if base:
        adaptation = adapt(people_model(base), inherited, training, rng, progress)
        model, settings, training = adaptation.model, adaptation.settings, adaptation.used
    elif recipe.player and kind is PeopleModel:
        # One person's games are too few to learn the game from, so it learns from everyone's first.
        everyone = selection.human_moves(games)
        everyone = everyone[~in_games(everyone, fingerprints(games_of(test)))]
        learned_from = games_of(everyone)
        pooled, settings = _fit(PeopleModel, everyone, recipe.trials, rng, progress)
        adaptation = adapt(pooled, fingerprints(learned_from), training, rng, progress)
        model, settings = adaptation.model, settings | adaptation.settings
    else:
        model, settings = _fit(kind, training, recipe.trials, rng, progress)

    progress("Testing", 0, 1)
    stayed = base is not None and model is base.model
    events = tuple(sorted({game.event for game in games_of(moves)}))
    source = Source(events=events, games=len(games_of(training)), moves=len(training))
    if base:
        source = replace(
            source, base=f"{base.name} {base.version}", credits=base.card.source.credits
        )
    card = Card(
        description=_description(source, recipe.player, stayed),
        kind=recipe.kind,
        deterministic=kind.learns_outcomes,
        player=recipe.player,
        source=source,
        seed=recipe.seed,
        settings=settings | ({"tuning_trials": recipe.trials} if recipe.trials else {}),
        fingerprints=tuple(sorted({*inherited, *fingerprints(learned_from)})),
    )
    fits, on_newcomers = {}, None
    if len(test):
        probabilities = model.probabilities(test.positions())
        fits[name] = Fit.of(probabilities, test)
        if base and not stayed:
            fits[base.name] = Fit.of(base.probabilities(test.positions()), test)
        fits = fits | {key: fit for key, fit in simple_baselines(test).items() if key != name}
        if (new := newcomers(test, learned_from)).any():
            on_newcomers = Fit.of(probabilities[new], test[new])
        card = replace(card, figures=card_figures(fits[name], on_newcomers))
    known = len(games_of(moves[in_games(moves, inherited)]))
    return Training(
        Clone.newly_trained(name, model, card),
        stayed,
        len(games_of(moves)),
        known,
        test,
        fits,
        on_newcomers,
    )


def people_model(clone: Clone) -> PeopleModel:
    assert isinstance(clone.model, PeopleModel), "only this kind can be adapted"
    return clone.model


def is_enough(moves: MoveLog) -> bool:
    return len(moves) >= FEWEST_MOVES and selection.distinct_games(moves) >= FEWEST_GAMES


def card_figures(fit: Fit, on_newcomers: Fit | None) -> dict[str, float]:
    figures: dict[str, float] = {}
    for suffix, each in (("", fit), ("_unseen_players", on_newcomers)):
        if each:
            figures[f"test_moves{suffix}"] = each.moves
            figures[f"matched{suffix}"] = round(each.matched.value, 4)
            if each.log_loss:
                figures[f"log_loss{suffix}"] = round(each.log_loss.value, 4)
    return figures


def _split(moves: MoveLog, inherited: tuple[str, ...]) -> tuple[MoveLog, MoveLog]:
    """A game that the base has seen cannot test it, and very few games leave none to spare."""
    if not is_enough(moves):
        raise TooLittleDataError(
            f"Too little to learn from: a clone needs {FEWEST_MOVES} moves from {FEWEST_GAMES} "
            f"different games, and has {len(moves)} from {selection.distinct_games(moves)}.\n"
            "Play a few more games, or add another --event."
        )
    testing = in_test_games(moves) & ~in_games(moves, inherited)
    return (moves[~testing], moves[testing]) if is_enough(moves[~testing]) else (moves, moves[:0])


def _fit(
    kind: type[M], moves: MoveLog, trials: int, rng: np.random.Generator, progress: Progress
) -> tuple[M, Settings]:
    training, validation = map(Examples.of, selection.with_validation(moves))
    settings: Settings = {}
    if trials:
        from agents.clones.tuning import tune

        some = training.at_most(MOST_MOVES_FOR_TUNING, rng)
        settings = tune(kind, some, validation, settings, trials, rng, progress)
    if not kind.stops_early:
        training, validation = Examples.of(moves), validation[:0]
    return kind.fit(training, validation, settings, rng, progress), settings


def _description(source: Source, player: str, stayed: bool) -> str:
    events = ", ".join(source.events) if len(source.events) <= 3 else "several events"
    who = "one person" if player else f"the people at {events}"
    if stayed:
        return f"Plays as {library.CROWD} does, which already fits {who}."
    return f"Plays like {who}; learned from {source.games:,} games."
