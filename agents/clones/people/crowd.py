"""Build the shipped `crowd`: python -m agents.clones.people.crowd WEB_GAMES CLUB_GAMES"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agents.clones import library
from agents.clones.card import Card, Settings, Source
from agents.clones.clone import Clone
from agents.clones.evaluation.novelty import newcomers
from agents.clones.evaluation.prediction import Fit
from agents.clones.examples import Examples
from agents.clones.fingerprints import fingerprints
from agents.clones.kinds import KIND_FOR_PEOPLE
from agents.clones.people.model import PeopleModel
from agents.clones.people.selection import games_of, human_moves, in_test_games
from agents.clones.people.training import card_figures
from agents.clones.people.twin import as_twins
from agents.move_log import MoveLog
from storage.exchange.reading import read_games
from storage.records import Game

WEB, CLUB = "web", "club"
CREDITS = (
    "web: the public game on the GitHub profile JonathanGin52/JonathanGin52, 2020 to 2026, "
    "played by its visitors",
    "club: correspondence games by players of Little Golem, collected in 2016 in snarles/gamers",
)
# Those who meet this model are mostly newcomers; those who made its moves were mostly not.
CLUB_WEIGHT = 0.25
SETTINGS: Settings = {"newcomer_odds": 1.5}
SEED = 0


def real_games(web: Path, club: Path) -> list[Game]:
    return read_games(web, WEB) + read_games(club, CLUB)


def on_the_web(moves: MoveLog) -> NDArray[np.bool_]:
    return np.array([game.event == WEB for game in moves.games])[moves.game]


def fit_crowd(moves: MoveLog) -> PeopleModel:
    weights = np.where(on_the_web(moves), 1, CLUB_WEIGHT).astype(np.float32)
    examples = replace(Examples.of(moves), weights=weights)
    return PeopleModel.fit(examples, examples[:0], SETTINGS, np.random.default_rng(SEED))


def build(games: list[Game]) -> Clone:
    """It learns from every game. Its figures are those of a twin, fitted without the test games."""
    moves = human_moves(games)
    testing = in_test_games(moves) & on_the_web(moves)
    training, test = moves[~testing], moves[testing]
    probabilities = fit_crowd(training).probabilities(test.positions())
    new = newcomers(test, games_of(training))
    figures = card_figures(Fit.of(probabilities, test), Fit.of(probabilities[new], test[new]))
    card = Card(
        description="Plays like real people: it learned from them, slips and all.",
        kind=KIND_FOR_PEOPLE,
        source=Source(games=len(games_of(moves)), moves=len(moves), credits=CREDITS),
        seed=SEED,
        settings=SETTINGS,
        figures=as_twins(figures),
        fingerprints=fingerprints(games),
    )
    return Clone.newly_trained(library.CROWD, fit_crowd(moves), card)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    library.write(build(real_games(*map(Path, sys.argv[1:]))), library.SHIPPED / library.CROWD)
