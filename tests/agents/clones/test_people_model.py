from dataclasses import replace

import numpy as np
import pytest
from msgspec.structs import replace as changed

from agents.clones import library
from agents.clones.evaluation.skill import tactical_skills
from agents.clones.examples import Examples
from agents.clones.people import network
from agents.clones.people.model import PeopleModel
from agents.clones.people.selection import human_moves
from benchmarks.visitor import Visitor
from engine.batch import Batch
from storage.records import HUMAN, Mover
from tests.agents.clones.people import LEFT, RIGHT, games_by
from tests.games import make_game


def fitted(games, rng, **settings):
    examples = Examples.of(human_moves(games))
    return PeopleModel.fit(examples, examples[:0], {"rounds": 15} | settings, rng)


def as_someone_else(game):
    movers = tuple(Mover(HUMAN, "other") if by.agent == HUMAN else by for by in game.movers)
    return changed(game, movers=movers)


def test_it_reads_who_is_playing_from_their_earlier_moves(rng):
    games = games_by(LEFT, 30, rng) + [as_someone_else(g) for g in games_by(RIGHT, 30, rng)]
    model = replace(fitted(games, rng), tree_share=0)
    after_left, after_right = model.probabilities(Batch.from_text(["142414", "746474"]))
    assert after_left[:3].sum() > 0.8
    assert after_right[4:].sum() > 0.8


def test_it_takes_wins_and_blocks_as_often_as_its_people(rng):
    games = games_by(Visitor(), 120, rng)
    moves = human_moves(games)
    probabilities = fitted(games, rng).probabilities(moves.positions())
    for skill in tactical_skills(probabilities, moves).values():
        assert skill.agent == pytest.approx(skill.people.share, abs=0.03)


def test_what_it_remembers_between_calls_never_changes_an_answer(rng):
    positions = human_moves(games_by(Visitor(), 4, rng)).positions()
    at_once = library.load("crowd").probabilities(positions)
    crowd = library.load("crowd")
    for row in [*range(len(positions)), *rng.permutation(len(positions))[:10]]:
        alone = crowd.probabilities(positions[row : row + 1])[0]
        assert alone == pytest.approx(at_once[row], abs=1e-4)


def test_crowd_gives_seven_probabilities_and_none_to_a_full_column():
    crowd = library.load("crowd")
    lost, full, won = crowd.probabilities(Batch.from_text(["44553", "444444", "121212"]))
    assert lost.sum() == pytest.approx(1)
    assert full[3] == 0
    assert 0.6 < won[0] < 1
    assert crowd.probabilities(Batch.empty_boards(0)).shape == (0, 7)


def test_the_networks_slopes_are_those_of_its_loss(rng, monkeypatch):
    for name in ("INPUT_DROPOUT", "STYLE_PENALTY", "SHORTCUT_PENALTY"):
        monkeypatch.setattr(network, name, 0)
    learner = network._Learner(5, 2, network.DEFAULTS | {"hidden": 4, "dropout": 0}, rng)
    learner.weights = [rng.normal(size=weight.shape) for weight in learner.weights]
    inputs, legal = rng.normal(size=(6, 7, 5)), np.arange(7) != np.arange(6)[:, None]
    column, style = np.full(6, 6), np.arange(6) % 2

    def loss():
        _, given = learner.network(0, 1).forward(inputs, legal)
        return -given[np.arange(6), column, style].mean()

    slopes = learner.slopes(inputs, legal, np.eye(7)[column], style)
    for weight, slope in zip(learner.weights, slopes, strict=True):
        for index in np.ndindex(weight.shape):
            before = loss()
            weight[index] += 1e-6
            assert (loss() - before) / 1e-6 == pytest.approx(slope[index], abs=1e-3)


def test_examples_know_how_each_game_ended_for_the_mover():
    person = Mover(HUMAN)
    games = [make_game(moves, person, person) for moves in ("1212121", "44")]
    outcomes = Examples.of(human_moves(games)).outcomes
    np.testing.assert_array_equal(outcomes, [1, -1, 1, -1, 1, -1, 1, np.nan, np.nan])
