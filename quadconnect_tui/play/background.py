"""Slow work off the screen's thread, on threads that never hold up quitting."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")


async def in_background(work: Callable[[], Result]) -> Result:
    """A caller that is cancelled never sees the result, though the work runs to its end."""
    outcome: Future[Result] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

    # Python waits at exit for an executor's threads, and so for Textual's thread workers.
    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


class OneAtATime:
    """Background work on something that two threads must not share, such as a search."""

    def __init__(self) -> None:
        self._turn = threading.Lock()

    async def run(self, work: Callable[[threading.Event], Result]) -> Result:
        """`work` is given an event that is set once its result is no longer wanted."""
        unwanted = threading.Event()

        def in_turn() -> Result:
            with self._turn:
                if unwanted.is_set():
                    raise InterruptedError
                return work(unwanted)

        try:
            return await in_background(in_turn)
        finally:
            unwanted.set()
