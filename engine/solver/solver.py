"""Exact scores for positions and for their moves, on the scale of `engine.scores`."""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.position import Position
from engine.scores import MAX_SCORE
from engine.solver.book import open_book
from engine.solver.effort import new_effort
from engine.solver.narrowing import UNFINISHED, answer, answer_each
from engine.solver.table import MAX_THREADS, new_table
from engine.solver.threads import Crew, check

Limits = int | NDArray[np.int64]
Stop = threading.Event | None

DEFAULT_THREADS = 2
# A search of this many nodes is over before a thread could take it up.
QUICK_NODES = 2_000
QUICK_ROWS = 512


class Solver:
    """Remembers what it has proved, in a table of 40 MB. Threads may share one.

    Setting a method's `stop` makes it raise `SearchStoppedError`.
    """

    def __init__(self, *, book: bool = True, threads: int | None = None) -> None:
        self._uses_book = book
        self._threads = min(threads or DEFAULT_THREADS, os.cpu_count() or 1, MAX_THREADS)
        self._table = new_table()

    def forget(self) -> None:
        """Empty the table, so that the next search is timed from nothing."""
        self._table["entries"].fill(0)

    def score(self, position: Position, stop: Stop = None) -> int:
        (score,) = self.scores([position], stop)
        return score

    def scores(self, positions: Iterable[Position], stop: Stop = None) -> Iterator[int]:
        """The score of each position in turn, as soon as it is known."""
        questions = [(each.mover, each.occupied, -MAX_SCORE, MAX_SCORE) for each in positions]
        return self._answers(np.array(questions, np.int64), stop)

    def column_scores(self, position: Position, stop: Stop = None) -> list[int | None]:
        """The score that each move gives its maker; None where no move can be made."""
        columns = position.legal_columns
        replies = self.scores(map(position.play, columns), stop)
        scores = {column: -reply for column, reply in zip(columns, replies, strict=True)}
        return [scores.get(column) for column in range(COLUMNS)]

    def best_columns(
        self, batch: Batch, stop: Stop = None, *, within: int = MAX_SCORE
    ) -> NDArray[np.bool_]:
        """Shape (n, 7): the moves that keep the score. Scores past `within` count as equal."""
        best = self._scores_between(batch, -within, within, stop)
        rows, columns = np.nonzero(batch.legal)
        kept = -best[rows]
        after = batch[rows].play(columns)
        keeps = np.zeros((len(batch), COLUMNS), np.bool_)
        replies = self._scores_between(after, kept, np.minimum(kept + 1, within), stop)
        keeps[rows, columns] = replies == kept
        return keeps

    def _scores_between(
        self, batch: Batch, floor: Limits, ceiling: Limits, stop: Stop
    ) -> NDArray[np.int64]:
        questions = np.stack(np.broadcast_arrays(batch.mover, batch.occupied, floor, ceiling), 1)
        return np.fromiter(self._answers(questions, stop), np.int64)

    def _answers(self, questions: NDArray[np.int64], stop: Stop) -> Iterator[int]:
        """Every question gets a quick try on this thread; a crew takes those that need more."""
        table, book = self._table, open_book()
        quick = np.empty(len(questions), np.int64)
        effort = new_effort(uses_book=self._uses_book, limit=QUICK_NODES)
        for start in range(0, len(questions), QUICK_ROWS):
            check(stop)
            answer_each(table, book, effort, questions[start : start + QUICK_ROWS], quick[start:])
        scores = quick.tolist()
        if UNFINISHED not in scores:
            yield from scores
            return
        crew = Crew(
            [row for row, score in enumerate(scores) if score == UNFINISHED],
            lambda row, effort: answer(table, book, effort, questions[row]),
            uses_book=self._uses_book,
        )
        with closing(crew.scores(self._threads, stop)) as slow:
            for score in scores:
                yield next(slow) if score == UNFINISHED else score


@cache
def shared_solver() -> Solver:
    """One solver for the process, so that play, hints and review fill one table."""
    return Solver()
