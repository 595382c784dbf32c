"""`qc train` on people: choose the games, fit or adapt a model, and test it on games kept back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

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
    twin: "Training | None" = None
    """What sat the test in the clone's place, on games that its base had seen."""

    @property
    def mostly_known_to_base(self) -> bool:
        return self.known_to_base > self.games / 2


@dataclass(frozen=True, slots=True)
class _Learned:
    model: Model
    settings: Settings
    moves: MoveLog
    """Its people's moves, as far as they were used."""
    games: list[Game]
    """Every game that it may have seen."""


def train_on_people(
    name: str, games: Sequence[Game], recipe: Recipe, progress: Progress = unwatched
) -> Training:
    """The clone is not yet saved."""
    base = library.load(library.CROWD) if recipe.starts_from_crowd else None
    inherited = base.card.fingerprints if base else ()
    moves = selection.require_human_moves(games, recipe.player)
    training, test = _split(moves, inherited)
    learned = _learn(recipe, base, training, test, progress)
    stayed = base is not None and learned.model is base.model

    progress("Testing", 0, 1)
    fits, on_newcomers = {}, None
    if len(test):
        probabilities = learned.model.probabilities(test.positions())
        fits[name] = Fit.of(probabilities, test)
        if base and not stayed:
            fits[base.name] = Fit.of(base.probabilities(test.positions()), test)
        fits |= {key: fit for key, fit in simple_baselines(test).items() if key != name}
        if (new := newcomers(test, learned.games)).any():
            on_newcomers = Fit.of(probabilities[new], test[new])

    source = Source(
        events=tuple(sorted({game.event for game in games_of(moves)})),
        games=len(games_of(learned.moves)),
        moves=len(learned.moves),
        base=f"{base.name} {base.version}" if base else "",
        credits=base.card.source.credits if base else (),
    )
    card = Card(
        description=_description(source, recipe.player, stayed),
        kind=recipe.kind,
        deterministic=learned.model.learns_outcomes,
        player=recipe.player,
        source=source,
        seed=recipe.seed,
        settings=learned.settings,
        figures=card_figures(fits.get(name), on_newcomers),
        fingerprints=tuple(sorted({*inherited, *fingerprints(learned.games)})),
    )
    clone = Clone.newly_trained(name, learned.model, card)
    known = games_of(moves[in_games(moves, inherited)])
    return Training(clone, stayed, len(games_of(moves)), len(known), test, fits, on_newcomers)


def people_model(clone: Clone) -> PeopleModel:
    assert isinstance(clone.model, PeopleModel), "only this kind can be adapted"
    return clone.model


def is_enough(moves: MoveLog) -> bool:
    return len(moves) >= FEWEST_MOVES and selection.distinct_games(moves) >= FEWEST_GAMES


def card_figures(fit: Fit | None, on_newcomers: Fit | None) -> dict[str, float]:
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


def _learn(
    recipe: Recipe, base: Clone | None, training: MoveLog, test: MoveLog, progress: Progress
) -> _Learned:
    kind, rng = model_kind(recipe.kind), np.random.default_rng(recipe.seed)
    if base:
        adapted = adapt(people_model(base), base.card.fingerprints, training, rng, progress)
        return _Learned(adapted.model, adapted.settings, adapted.used, games_of(training))
    if not recipe.player or kind is not PeopleModel:
        model, settings = _fit(kind, training, recipe.trials, rng, progress)
        return _Learned(model, settings, training, games_of(training))
    # One person's games are too few to learn the game from, so it learns from everyone's first.
    everyone = selection.human_moves(training.games)
    everyone = everyone[~in_games(everyone, fingerprints(games_of(test)))]
    pooled, settings = _fit(PeopleModel, everyone, recipe.trials, rng, progress)
    adapted = adapt(pooled, fingerprints(games_of(everyone)), training, rng, progress)
    return _Learned(adapted.model, settings | adapted.settings, adapted.used, games_of(everyone))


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
    model = kind.fit(training, validation, settings, rng, progress)
    return model, settings | ({"tuning_trials": trials} if trials else {})


def _description(source: Source, player: str, stayed: bool) -> str:
    events = ", ".join(source.events) if len(source.events) <= 2 else "several events"
    who = "one person" if player else f"the people at {events}"
    if stayed:
        return f"Plays as {library.CROWD} does, which already fits {who}."
    return f"Learned to play like {who}."
