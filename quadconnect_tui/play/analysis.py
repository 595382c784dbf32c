"""The solver's word on a position or a game, worked out in the background."""

import threading
from collections.abc import Sequence

from rich.style import Style

from engine.position import Position
from engine.review import Review, review_game
from engine.scores import moves_to_win, result
from quadconnect_tui.play.background import OneAtATime
from quadconnect_tui.play.scene import Note
from quadconnect_tui.theme import GREEN, MUTED, WHITE

RESULTS = {1: ("win", GREEN), 0: ("draw", WHITE), -1: ("lose", MUTED)}


class Analyst:
    """Cancelling a caller stops its search."""

    def __init__(self) -> None:
        self._searching = OneAtATime()

    async def column_scores(self, position: Position) -> list[int | None]:
        def search(stop: threading.Event) -> list[int | None]:
            from engine.solver import shared_solver

            return shared_solver().column_scores(position, stop)

        return await self._searching.run(search)

    async def review(self, position: Position) -> Review:
        return await self._searching.run(lambda stop: review_game(position, stop=stop))


ANALYST = Analyst()


def value_notes(scores: Sequence[int | None], ply: int) -> list[Note]:
    """What to write over each column. The best columns stand out, even in a lost position."""
    best = max(score for score in scores if score is not None)
    return [Note() if score is None else _note(score, ply, score == best) for score in scores]


def _note(score: int, ply: int, is_best: bool) -> Note:
    outcome, colour = RESULTS[result(score)]
    when = f"in {moves_to_win(score, ply)}" if score else ""
    style = Style(color=colour, bold=is_best, reverse=is_best)
    return Note((outcome, when, "best" if is_best else ""), style)
