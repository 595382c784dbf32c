"""The feature set `columns-1`: what a person might notice about each column."""

import numpy as np
from numpy.typing import NDArray

from agents.clones.examples import slices
from agents.clones.features.lines import neighbours, open_lines
from agents.clones.features.placement import placement, recent_moves
from agents.clones.features.threats import threats
from agents.clones.features.view import View
from engine.batch import Batch
from engine.bitboard import COLUMNS

NAME = "columns-1"
COUNT = 171
GROUPS = (placement, recent_moves, open_lines, neighbours, threats)
# Few enough for the working arrays to stay in the CPU's cache.
POSITIONS_AT_ONCE = 384


def column_features(batch: Batch) -> NDArray[np.int8]:
    features = np.empty((len(batch), COLUMNS, COUNT), np.int8)
    for rows in slices(len(batch), POSITIONS_AT_ONCE):
        view = View(batch[rows])
        planes = np.empty((COUNT, *view.row.shape), np.int8)
        computed = (plane for group in GROUPS for plane in group(view))
        for index, plane in zip(range(COUNT), computed, strict=True):
            planes[index] = plane
        features[rows] = planes.T
    return features
