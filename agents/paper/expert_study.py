"""The paper's second study, and its Figure 4: clones of MiniMax, from games against `random`."""

from collections.abc import Sequence

import numpy as np

from agents.agent import Agent
from agents.clones import library
from agents.clones.clone import Clone
from agents.clones.examples import Examples
from agents.clones.teacher import positions
from agents.clones.teacher.evaluation import untaught_positions
from agents.clones.teacher.labels import ask
from agents.clones.teacher.lessons import Lessons, moves_against_random
from agents.minimax import MiniMax
from agents.paper.study import Bench, Entry, Study
from engine.batch import Batch
from storage.records import Game

EXPERT_DEPTH = 5
SHIPPED = ("xgb", "resnet")
EXPERT_ONLY = "paper-xgb*"
"""The paper's trees, trained on the expert's moves alone."""
MOST_TEST_MOVES = 5_000
# Only one board in sixteen is unseen by every model, so these tests need many games.
UNSEEN_GAMES = 5
FEWEST_PEOPLE_BOARDS = 200


def study_expert(stored: Sequence[Game], bench: Bench) -> Study:
    expert, games, rng = MiniMax(EXPERT_DEPTH), bench.size.expert_games, bench.rng
    people = positions.games_with_people(stored)
    shipped = [library.load(name) for name in SHIPPED]

    # We infer that the paper labels every state with the move made there, the random side's too,
    # and then splits the states, not the games.
    states = moves_against_random(expert, games, rng, bench.progress)
    tenth = rng.permutation(len(states)) % 10
    training, validation, test = states[tenth >= 3], states[tenth == 2], states[tenth < 2]
    seen = states[tenth >= 2].positions.keys

    def unseen(boards: Batch) -> Examples:
        boards = positions.distinct(boards[~np.isin(boards.keys, seen)])
        return ask(expert, boards, rng, bench.progress).at_most(MOST_TEST_MOVES, rng)

    fresh = _own_moves(moves_against_random(expert, UNSEEN_GAMES * games, rng, bench.progress))
    tests = {
        "papers_way": test.at_most(MOST_TEST_MOVES, rng),
        "expert_moves": _own_moves(test).at_most(MOST_TEST_MOVES, rng),
        "unseen": unseen(fresh.positions[positions.never_taught(fresh.positions)]),
    }
    if len(boards := _unseen_by(shipped, people)) >= FEWEST_PEOPLE_BOARDS:
        tests["people"] = unseen(boards)
    else:
        met = positions.positions_met(positions.likely_games(expert), games, rng, bench.progress)
        tests["simulated_people"] = unseen(met[positions.never_taught(met)])

    reproduced = [
        bench.train(kind, kind, training, validation, samples=False)
        for kind in bench.trainable("paper-mlp", "paper-resnet", "paper-xgb")
    ]
    own = map(_own_moves, (training, validation))
    reproduced.append(bench.train(EXPERT_ONLY, "paper-xgb", *own, samples=False))
    without_rules = [
        _on_spread_positions(kind, expert, people, bench)
        for kind in bench.trainable("board-resnet")
    ]

    def entries(agents: Sequence[Agent]) -> list[Entry]:
        return [bench.measure(agent, tests, table_from_all=False) for agent in agents]

    return Study(
        games=games,
        moves=len(states),
        original=entries([expert])[0],
        reproduced=entries(reproduced),
        ours=entries(shipped),
        ours_without_rules=entries(without_rules),
    )


def _own_moves(states: Examples) -> Examples:
    assert states.log is not None
    return states[~states.log.by_agent("random")]


def _unseen_by(clones: Sequence[Clone], games: Sequence[Game]) -> Batch:
    boards = positions.positions_past_the_opening(games)
    for clone in clones:
        boards = boards[np.isin(boards.keys, untaught_positions(clone, games).keys)]
    return boards


def _on_spread_positions(kind: str, expert: Agent, people: Sequence[Game], bench: Bench) -> Clone:
    """As `qc train --teacher` would, except that no draft plays, which saves a training."""
    games = bench.size.expert_games
    lessons = Lessons.well_spread(expert, games, people, None, bench.rng, bench.progress)
    return bench.train(kind, kind, lessons.training, lessons.validation, samples=False)
