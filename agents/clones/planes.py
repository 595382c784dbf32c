"""The bare board as numbers, for models that are told nothing of the rules."""

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.bitboard import COLUMNS, RIGHT, ROWS

_CELL_BITS = np.arange(ROWS)[:, None] + np.arange(COLUMNS) * RIGHT


def disc_planes(batch: Batch) -> NDArray[np.int8]:
    """Shape (n, 2, 6, 7): the mover's discs and the other side's, from the bottom row up."""
    sides = np.stack([batch.mover, batch.waiter], axis=1)
    planes: NDArray[np.int8] = (sides[..., None, None] >> _CELL_BITS & 1).astype(np.int8)
    return planes


def signed_cells(batch: Batch) -> NDArray[np.int8]:
    """Shape (n, 42): 1 for a disc of the side to move, -1 for the other side's, 0 for none."""
    planes = disc_planes(batch).reshape(len(batch), 2, -1)
    return planes[:, 0] - planes[:, 1]
