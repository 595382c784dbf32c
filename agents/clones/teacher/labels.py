"""A teacher's answers, as examples to learn from."""

import numpy as np

from agents.agent import Agent, Probabilities, sample
from agents.clones.examples import Examples, slices
from agents.clones.kinds import softmax
from agents.minimax import MiniMax
from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.minimax import WIN, best_columns, column_values
from engine.progress import Progress

POSITIONS_AT_ONCE = 1024

# In MiniMax's line points.
TEMPERATURE = 2
DECIDED = 100
A_PLY_SOONER = 15

CHOSEN_SHARE = 0.3
"""Goes to the very move that MiniMax plays, which settles ties."""


def ask(teacher: Agent, positions: Batch, rng: np.random.Generator, progress: Progress) -> Examples:
    targets = np.empty(positions.legal.shape)
    for rows in slices(len(positions), POSITIONS_AT_ONCE):
        progress(f"Asking {teacher.name}", rows.start, len(positions))
        targets[rows] = _answers(teacher, positions[rows])
    columns = targets.argmax(axis=1) if teacher.deterministic else sample(targets, rng)
    return Examples(positions, columns.astype(np.int8), targets=targets.astype(np.float32))


def _answers(teacher: Agent, positions: Batch) -> Probabilities:
    if isinstance(teacher, MiniMax):
        return _graded(positions, teacher.depth)
    return teacher.probabilities(positions)


def _graded(positions: Batch, depth: int) -> Probabilities:
    """MiniMax's move first, and the others by their value: a near miss is not a blunder."""
    values = column_values(positions, depth)
    plies_to_spare = np.abs(values) - WIN
    decided = np.sign(values) * (DECIDED + A_PLY_SOONER * plies_to_spare)
    points = np.where(plies_to_spare >= 0, decided, values)
    chosen = np.eye(COLUMNS)[best_columns(positions, depth)]
    points = np.where(chosen, points.max(axis=1, keepdims=True), points)
    by_value = softmax(points / TEMPERATURE, positions.legal)
    return CHOSEN_SHARE * chosen + (1 - CHOSEN_SHARE) * by_value
