"""What the kiosk asks of clones: today's crowd, a visitor's own clone, and moves guessed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from agents.agent import Agent
from agents.clones import library
from agents.clones.card import Card
from agents.clones.clone import Clone
from agents.clones.evaluation.prediction import Fit
from agents.clones.kinds import KIND_FOR_PEOPLE
from agents.clones.people.adaptation import adapt
from agents.clones.people.event_names import event_agent, event_clone_name
from agents.clones.people.model import PeopleModel
from agents.clones.people.selection import TooLittleDataError, human_moves, in_games
from agents.clones.people.training import Recipe, is_enough, people_model, train_on_people
from agents.move_log import MoveLog
from engine.errors import QuadConnectError
from storage.records import Game

OWN_CLONE = "yourself"
FEWEST_FRESH_MOVES = 30


@dataclass(frozen=True, slots=True)
class Retraining:
    installed: bool
    reason: str


def retrain_event(games: Sequence[Game], event: str) -> Retraining:
    """Put a new clone in place only if it predicts fresh games as well as the one in use."""
    try:
        training = train_on_people(event_clone_name(event), games, Recipe())
    except TooLittleDataError:
        return Retraining(False, "Too few games so far.")
    if training.stayed:
        return Retraining(False, f"Cross-validation shows no gain over {library.CROWD}.")
    current = _usable(event_agent(event))
    fresh = training.test[~in_games(training.test, current.card.fingerprints)]
    if len(fresh) < FEWEST_FRESH_MOVES:
        return Retraining(False, "Too few fresh games to test a new clone on.")
    new, old = _log_loss(training.clone, fresh), _log_loss(current, fresh)
    verdict = f"log-loss {new:.3f} on {len(fresh):,} fresh moves, against {old:.3f}."
    if new > old:
        return Retraining(False, f"Kept {current.name}: the new clone had {verdict}")
    library.save(training.clone)
    return Retraining(True, f"Installed {training.clone.name}: {verdict}")


@dataclass(frozen=True, slots=True)
class PersonalClone:
    agent: Agent
    moves: int
    adapted: bool
    summary: str
    matched: float | None = None
    base_matched: float | None = None
    """The shares of the visitor's moves guessed, each game by a model that had not seen it."""


def personal_clone(games: Sequence[Game], player: str, base: str) -> PersonalClone:
    """Made in memory and never saved."""
    start, moves = _usable(base), human_moves(games, player)
    card = Card(description="Plays like you.", kind=KIND_FOR_PEOPLE, player=player)
    if not is_enough(moves):
        summary = "That is too little to learn from, so your clone still plays like the crowd."
        agent = Clone.newly_trained(OWN_CLONE, start.model, card)
        return PersonalClone(agent, len(moves), False, summary)

    seen = start.card.fingerprints
    adaptation = adapt(people_model(start), seen, moves, np.random.default_rng(0))
    agent = Clone.newly_trained(OWN_CLONE, adaptation.model, card)
    adapted = adaptation.model is not start.model
    summary = (
        "It has picked up some of your habits. The rest it borrows from the crowd."
        if adapted
        else "It found no habit yet that sets you apart, so it still plays like the crowd."
    )
    fresh = ~in_games(adaptation.checked, seen)
    checked = adaptation.checked[fresh]
    if not is_enough(checked):
        return PersonalClone(agent, len(moves), adapted, summary)
    by_base = start.probabilities(checked.positions())
    by_clone = np.exp(adaptation.scores[fresh], dtype=float) if adapted else by_base
    matched, base_matched = (Fit.of(each, checked).matched.value for each in (by_clone, by_base))
    return PersonalClone(agent, len(moves), adapted, summary, matched, base_matched)


def guessed_moves(agent: Agent, game: Game, player: str) -> tuple[int, int]:
    """How many of a player's moves were the agent's first choice, and how many they made."""
    log = MoveLog.of([game])
    moves = log[log.by_player(player)]
    if not len(moves):
        return 0, 0
    guesses = agent.probabilities(moves.positions()).argmax(axis=1)
    return int(np.count_nonzero(guesses == moves.column)), len(moves)


def _usable(name: str) -> Clone:
    """`crowd` stands in for a model that is gone, is damaged or cannot be adapted."""
    try:
        clone = library.load(name)
    except QuadConnectError:
        return library.load(library.CROWD)
    return clone if isinstance(clone.model, PeopleModel) else library.load(library.CROWD)


def _log_loss(clone: Clone, moves: MoveLog) -> float:
    given = clone.probabilities(moves.positions())[np.arange(len(moves)), moves.column]
    return float(-np.log(given).mean())
