"""A true measure of skill: which moves keep the result that perfect play would reach.

Answers are kept on disk, and the solver is loaded only for a position that is not among them.
"""

import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.bitboard import COLUMNS
from engine.progress import Progress, unwatched
from storage.files import WriteError, write_atomically
from storage.home import data_home

FORMAT_VERSION = 1
POSITIONS_AT_ONCE = 256
# An answer is one integer: the board's key, then a bit for each column that keeps the result.
COLUMN_BITS = 1 << np.arange(COLUMNS, dtype=np.int64)


def keeping_columns(batch: Batch, progress: Progress = unwatched) -> NDArray[np.bool_]:
    """Shape (n, 7): the moves that keep a win a win and a draw a draw; in a loss, every move."""
    answers = _read_answers()
    unknown = batch[np.flatnonzero(~_look_up(answers, batch).any(axis=1))]
    if len(unknown):
        answers = _add_answers(answers, unknown, progress)
    return _look_up(answers, batch)


def known_keeping_columns(batch: Batch) -> NDArray[np.bool_]:
    """`keeping_columns` without solving: a position that was never solved has no column."""
    return _look_up(_read_answers(), batch)


def _look_up(answers: NDArray[np.int64], batch: Batch) -> NDArray[np.bool_]:
    found = np.append(answers, 0)[np.searchsorted(answers, batch.keys << COLUMNS)]
    columns = np.where(found >> COLUMNS == batch.keys, found, 0)
    return np.asarray(columns[:, None] & COLUMN_BITS, np.bool_)


def _add_answers(answers: NDArray[np.int64], batch: Batch, progress: Progress) -> NDArray[np.int64]:
    from engine.solver import shared_solver

    batch = batch[np.unique(batch.keys, return_index=True)[1]]
    # Late positions first: what is proved of them shortens the search of the earlier ones.
    batch = batch[np.argsort(-batch.plies, kind="stable")]
    found = [answers]
    try:
        for start in range(0, len(batch), POSITIONS_AT_ONCE):
            some = batch[start : start + POSITIONS_AT_ONCE]
            keeps = shared_solver().best_columns(some, within=1)
            found.append(some.keys << COLUMNS | keeps @ COLUMN_BITS)
            progress("Solving positions", start + len(some), len(batch))
    finally:
        answers = np.sort(np.concatenate(found))
        _write_answers(answers)
    return answers


def _path() -> Path:
    return data_home() / "cache" / f"keeping-columns-v{FORMAT_VERSION}.zlib"


def _read_answers() -> NDArray[np.int64]:
    """None at all from a missing or damaged file, whose answers can be worked out again."""
    try:
        return np.frombuffer(zlib.decompress(_path().read_bytes()), np.int64)
    except (OSError, zlib.error):
        return np.empty(0, np.int64)


def _write_answers(answers: NDArray[np.int64]) -> None:
    # A full or read-only disk must not cost the caller the answers.
    with suppress(WriteError):
        write_atomically(_path(), zlib.compress(answers.tobytes(), level=1))
