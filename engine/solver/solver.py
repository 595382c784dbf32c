"""Exact scores for positions and for their moves, on the scale of `engine.scores`."""

import os
import threading
from collections.abc import Iterator
from contextlib import closing
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.position import Position
from engine.scores import MAX_SCORE
from engine.solver.book import open_book
from engine.solver.search import UNFINISHED, new_effort, new_table, solve, solve_each
from engine.solver.threads import Crew, check

Limits = int | NDArray[np.int64]

# A search this short is over before a thread could take it up.
QUICK_NODES = 2_000
QUICK_ROWS = 512
DEFAULT_THREADS = 2


class Solver:
    """Remembers what it has proved, in a table of 64 MB. Threads may share one.

    Setting a method's `stop` makes it raise `SearchStoppedError`.
    """

    def __init__(self, *, book: bool = True, threads: int | None = None) -> None:
        self._uses_book = book
        self._threads = min(threads or DEFAULT_THREADS, os.cpu_count() or 1)
        self._table = new_table()

    def score(self, position: Position, stop: threading.Event | None = None) -> int:
        (score,) = self.scores(Batch.of([position]), stop)
        return score

    def column_scores(
        self, position: Position, stop: threading.Event | None = None
    ) -> list[int | None]:
        """The score that each move gives its maker; None where no move can be made."""
        columns = position.legal_columns
        replies = self.scores(Batch.of(map(position.play, columns)), stop)
        scores = {column: -reply for column, reply in zip(columns, replies, strict=True)}
        return [scores.get(column) for column in range(COLUMNS)]

    def best_columns(
        self, batch: Batch, stop: threading.Event | None = None, *, within: int = MAX_SCORE
    ) -> NDArray[np.bool_]:
        """Shape (n, 7): the moves that keep the score, cut off at plus or minus `within`."""
        best = np.fromiter(self.scores(batch, stop, -within, within), np.int64)
        rows, columns = np.nonzero(batch.legal)
        kept = -best[rows]
        replies = self.scores(batch[rows].play(columns), stop, kept, np.minimum(kept + 1, within))
        keeps = np.zeros((len(batch), COLUMNS), np.bool_)
        keeps[rows, columns] = np.fromiter(replies, np.int64) == kept
        return keeps

    def scores(
        self,
        batch: Batch,
        stop: threading.Event | None = None,
        floor: Limits = -MAX_SCORE,
        ceiling: Limits = MAX_SCORE,
    ) -> Iterator[int]:
        """Each position's score in turn, cut off at `floor` and `ceiling`: closer is quicker."""
        questions = np.empty((len(batch), 4), np.int64)
        for field, values in enumerate((batch.mover, batch.occupied, floor, ceiling)):
            questions[:, field] = values
        return self._answers(questions, stop)

    def _answers(self, questions: NDArray[np.int64], stop: threading.Event | None) -> Iterator[int]:
        table, book = self._table, open_book()
        quick = np.empty(len(questions), np.int64)
        effort = new_effort(self._uses_book, QUICK_NODES)
        for start in range(0, len(questions), QUICK_ROWS):
            check(stop)
            solve_each(table, book, effort, questions[start : start + QUICK_ROWS], quick[start:])
        crew = Crew(
            np.flatnonzero(quick == UNFINISHED).tolist(),
            lambda row, effort: solve(table, book, effort, questions[row]),
            lambda: new_effort(self._uses_book),
        )
        with closing(crew.scores(self._threads, stop)) as slow:
            for score in quick.tolist():
                yield next(slow) if score == UNFINISHED else score


@cache
def shared_solver() -> Solver:
    """One solver for the process, so that play, hints and review fill one table."""
    return Solver()
