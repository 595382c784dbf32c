"""What a clone has to beat."""

import numpy as np

from agents.agent import Probabilities, evenly_among
from agents.clones.card import Settings
from agents.clones.evaluation.prediction import Fit
from agents.clones.examples import Examples
from agents.clones.kinds import model_kind
from agents.clones.people.selection import distinct_games, folds_of, with_validation
from agents.move_log import MoveLog
from agents.registry import load_agent
from engine.batch import NO_MOVE
from engine.bitboard import CENTRE, COLUMNS
from engine.progress import Progress

DEPTHS = range(1, 7)
PAPER_KIND = "paper-xgb"
FOLDS = 3
MOST_MOVES = 20_000
ONE_THREAD: Settings = {"nthread": 1}


def simple_baselines(moves: MoveLog) -> dict[str, Fit]:
    legal = moves.positions().legal
    return {
        "uniform": Fit.of(evenly_among(legal), moves),
        "same column": Fit.of(_same_column(moves), moves),
    }


def all_baselines(
    moves: MoveLog, others: MoveLog, rng: np.random.Generator, progress: Progress
) -> dict[str, Fit]:
    """`others` are moves of the same log, from other games, that a baseline may learn from."""
    fits = simple_baselines(moves) | _best_minimax(moves, progress)
    if distinct_games(others) >= 2 or distinct_games(moves) >= 2 * FOLDS:
        progress(f"Fitting {PAPER_KIND}", 0, 1)
        fits[PAPER_KIND] = Fit.of(_paper_trees(moves, others, rng), moves)
    return fits


def _same_column(moves: MoveLog) -> Probabilities:
    """Plays on top of the last disc, or opens in the centre, as often as these very moves did."""
    legal = moves.positions().legal
    column = np.where(moves.previous_column == NO_MOVE, CENTRE, moves.previous_column)
    same = (np.arange(COLUMNS) == column[:, None]) & legal
    followed = np.count_nonzero(column == moves.column)
    odds = (COLUMNS - 1) * (followed + 1) / (same.sum() - followed + COLUMNS - 1)
    weights = np.where(same, odds, legal)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _best_minimax(moves: MoveLog, progress: Progress) -> dict[str, Fit]:
    """The depth is chosen with hindsight, which flatters it."""
    positions, fits = moves.positions(), {}
    for depth in DEPTHS:
        progress("Asking MiniMax", depth - 1, len(DEPTHS))
        agent = load_agent(f"minimax:{depth}")
        fits[agent.name] = Fit.of(agent.probabilities(positions), moves)
    best = max(fits, key=lambda name: fits[name].matched.value)
    return {best: fits[best]}


def _paper_trees(moves: MoveLog, others: MoveLog, rng: np.random.Generator) -> Probabilities:
    """Where other games are too few to be fair to it, it is cross-validated on `moves` too."""
    enough = len(others) >= len(moves) or distinct_games(moves) < 2 * FOLDS
    fold = folds_of(moves, 1 if enough and distinct_games(others) >= 2 else FOLDS)
    probabilities = np.empty((len(moves), COLUMNS))
    for number in np.unique(fold):
        training, validation = with_validation(_joined(others, moves[fold != number]))
        taught = Examples.of(training).at_most(MOST_MOVES, rng)
        model = model_kind(PAPER_KIND).fit(taught, Examples.of(validation), ONE_THREAD, rng)
        probabilities[fold == number] = model.probabilities(moves[fold == number].positions())
    return probabilities


def _joined(one: MoveLog, other: MoveLog) -> MoveLog:
    rows = (np.append(getattr(one, name), getattr(other, name)) for name in ("game", "ply", "who"))
    return MoveLog(one.games, one.grid, one.movers, *rows)
