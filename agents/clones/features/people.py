"""The feature set for clones of people."""

import numpy as np

from agents.clones.features import Features
from engine import bitboard
from engine.batch import COLUMN_CELLS, Batch
from engine.bitboard import CENTRE, COLUMNS


def people_features(batch: Batch) -> Features:
    mover, waiter, occupied = batch.mover[:, None], batch.waiter[:, None], batch.occupied[:, None]
    cell = bitboard.playable_cells(occupied) & COLUMN_CELLS
    columns = np.arange(COLUMNS)
    ours, theirs = (bitboard.winning_cells(discs, occupied) for discs in (mover, waiter))
    planes = [
        batch.plies[:, None],
        np.bitwise_count(occupied & COLUMN_CELLS),
        abs(columns - CENTRE),
        *(abs(columns - batch.previous_column(back)[:, None]) for back in (1, 2)),
        *((threats & spot) != 0 for threats in (ours, theirs) for spot in (cell, cell << 1)),
        *(
            np.bitwise_count(bitboard.winning_cells(discs | cell, occupied | cell) & ~threats)
            for discs, threats in ((mover, ours), (waiter, theirs))
        ),
    ]
    return np.stack(np.broadcast_arrays(*planes), axis=2, dtype=np.float32)
