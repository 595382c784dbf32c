"""What the per-column trees see: a row of numbers for each column of each position.

A stored model names its feature set, so a released set never changes; a better one gets a new name.
"""

from collections.abc import Callable
from pkgutil import resolve_name

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch

Features = NDArray[np.float32] | NDArray[np.int8]
"""Shape (n, 7, features). Rows for full columns may hold anything."""

FEATURE_SETS = {
    "columns-1": "agents.clones.features.columns:column_features",
    "teacher-1": "agents.clones.teacher.features:teacher_features",
}


def feature_set(name: str) -> Callable[[Batch], Features]:
    compute: Callable[[Batch], Features] = resolve_name(FEATURE_SETS[name])
    return compute
