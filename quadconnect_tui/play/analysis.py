"""The solver's word on a position, worked out in the background and put in plain words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rich.text import Text

from engine.position import Position
from quadconnect_tui.play.background import OneAtATime

if TYPE_CHECKING:
    from engine.solver import Solver


class Analyst:
    def __init__(self) -> None:
        self._searching = OneAtATime()

    @cached_property
    def _solver(self) -> Solver:
        from engine.solver import Solver

        return Solver()

    async def column_scores(self, position: Position) -> list[int | None]:
        return await self._searching.run(lambda stop: self._solver.column_scores(position, stop))


ANALYST = Analyst()


def value_notes(position: Position, scores: Sequence[int | None]) -> list[list[Text]]:
    return [[Text(str(score))] for score in scores]
