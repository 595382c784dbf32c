"""One thread's work on one position: what the search may use, and when it must give up."""

from typing import Any

import numba
import numpy as np

from engine.compiled import inlined

NO_LIMIT = 1 << 62
LAYOUT = np.dtype(
    [("nodes", np.int64), ("limit", np.int64), ("thread", np.int64), ("uses_book", np.bool_)],
    align=True,
)
EFFORT = numba.from_dtype(LAYOUT)


def new_effort(*, uses_book: bool, limit: int = NO_LIMIT, thread: int = 0) -> Any:
    return np.array([(0, limit, thread, uses_book)], LAYOUT)[0]


def call_off(effort: Any) -> None:
    """End a search from another thread."""
    effort["limit"] = -1


@inlined
def is_spent(effort: Any) -> bool:
    spent: bool = effort.nodes > effort.limit
    return spent
