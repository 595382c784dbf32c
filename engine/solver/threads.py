"""Long searches run on threads of their own, so that the caller can be stopped or interrupted."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import Any

from engine.solver.effort import call_off, new_effort
from engine.solver.narrowing import UNFINISHED

STOP_POLL_SECONDS = 0.02


class SearchStoppedError(Exception):
    """The caller's `stop` was set before the answer was found."""


def check(stop: threading.Event | None) -> None:
    if stop is not None and stop.is_set():
        raise SearchStoppedError


class Crew:
    """Each thread takes a row of its own; when none is left, it helps with another's."""

    def __init__(
        self, rows: Sequence[int], solve: Callable[[int, Any], int], *, uses_book: bool
    ) -> None:
        self._rows = rows
        self._solve = solve
        self._uses_book = uses_book
        self._waiting = deque(rows)
        self._efforts: dict[int, list[Any]] = {}
        self._scores: dict[int, int] = {}
        self._changed = threading.Condition()

    def scores(self, threads: int, stop: threading.Event | None) -> Generator[int, None, None]:
        """The score of each row in order, as soon as it is known."""
        try:
            for thread in range(threads):
                threading.Thread(target=self._work, args=[thread], daemon=True).start()
            for row in self._rows:
                with self._changed:
                    while row not in self._scores:
                        check(stop)
                        self._changed.wait(STOP_POLL_SECONDS)
                yield self._scores[row]
        finally:
            with self._changed:
                self._waiting.clear()
                for row in list(self._efforts):
                    self._call_off(row)

    def _work(self, thread: int) -> None:
        while True:
            with self._changed:
                if not (self._waiting or self._efforts):
                    return
                row = self._waiting.popleft() if self._waiting else min(self._efforts)
                effort = new_effort(uses_book=self._uses_book, thread=thread)
                self._efforts.setdefault(row, []).append(effort)
            score = self._solve(row, effort)
            if score != UNFINISHED:
                with self._changed:
                    self._scores[row] = score
                    self._call_off(row)
                    self._changed.notify()

    def _call_off(self, row: int) -> None:
        for effort in self._efforts.pop(row, []):
            call_off(effort)
