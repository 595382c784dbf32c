"""The paper's first study, and its Figure 3: clones of the people in the store."""

from collections.abc import Sequence

import numpy as np

from agents.behaviour.preferences import count_table
from agents.behaviour.results import Results
from agents.clones.examples import Examples
from agents.clones.people.selection import distinct_games, folds_of, human_moves, in_test_games
from agents.move_log import MoveLog
from agents.paper.study import Bench, Entry, Study
from storage.records import HUMAN, Game

FEWEST_GAMES = 50
VALIDATION_ONE_IN = 8


def study_people(games: Sequence[Game], bench: Bench) -> Study | None:
    """None if too few of the games hold people's moves."""
    moves = human_moves(games)
    if distinct_games(moves) < FEWEST_GAMES:
        return None
    tested = in_test_games(moves)
    test, rest = Examples.of(moves[tested]), Examples.of(moves[~tested])
    checking = folds_of(moves[~tested], VALIDATION_ONE_IN) == 0
    training, validation = rest[~checking], rest[checking]
    unseen = test[~np.isin(test.positions.keys, rest.positions.keys)]
    tests = {"test_games": test, "unseen": unseen}

    def entries(*kinds: str) -> list[Entry]:
        clones = (
            bench.train(kind, kind, training, validation, samples=True)
            for kind in bench.trainable(*kinds)
        )
        return [bench.measure(clone, tests, table_from_all=True) for clone in clones]

    assert training.outcomes is not None
    on_outcomes = [] if np.isnan(training.outcomes).all() else ["paper-mlp"]
    return Study(
        games=len(np.unique(moves.game)),
        moves=len(moves),
        original=_people(games, moves, bench.size.opponents),
        reproduced=entries(*on_outcomes, "paper-resnet", "paper-xgb"),
        ours=entries("people"),
        ours_without_rules=entries("board-resnet"),
    )


def _people(games: Sequence[Game], moves: MoveLog, opponents: Sequence[str]) -> Entry:
    results = Results.of(MoveLog.of(games))
    wins = {opponent: results.record(HUMAN, opponent).win_rate for opponent in opponents}
    return Entry(HUMAN, {}, wins, count_table(moves.previous_column, moves.column))
