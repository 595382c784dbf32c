"""What each move of a game was worth, and where the game turned."""

import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine import bitboard
from engine.position import Position, Side
from engine.progress import Progress, unwatched
from engine.scores import result

if TYPE_CHECKING:
    from engine.solver import Solver


@dataclass(frozen=True, slots=True)
class MoveReview:
    ply: int
    """The number of discs on the board before the move."""
    column: int
    scores: tuple[int | None, ...]
    """What each column was worth to the mover, as in `engine.scores`; None for a full one."""
    missed_win: bool
    """A move would have made four, and this one did not."""
    missed_block: bool
    """The mover could not make four, the other side could in just one column, and it was left."""

    @property
    def side(self) -> Side:
        return Side(self.ply % 2)

    @property
    def score(self) -> int:
        score = self.scores[self.column]
        assert score is not None
        return score

    @property
    def best_score(self) -> int:
        return max(score for score in self.scores if score is not None)

    @property
    def best_columns(self) -> list[int]:
        return [column for column, score in enumerate(self.scores) if score == self.best_score]

    @property
    def changed_result(self) -> bool:
        """The move gave up a win or a draw that perfect play would have kept."""
        return result(self.score) != result(self.best_score)


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[MoveReview, ...]

    @property
    def turning_point(self) -> MoveReview | None:
        """The last move that changed the result; None if no move did."""
        return next((move for move in reversed(self.moves) if move.changed_result), None)


def review_game(
    position: Position,
    solver: "Solver | None" = None,
    stop: threading.Event | None = None,
    progress: Progress = unwatched,
) -> Review:
    """Review the moves that led to `position`. Setting `stop` raises `SearchStoppedError`."""
    from engine.solver import shared_solver

    solver = solver or shared_solver()
    moves: list[MoveReview] = []
    # From the end, since what is proved of a later position shortens the search of an earlier one.
    for ply in reversed(range(position.ply)):
        before, column = position.after(ply), position.moves[ply]
        wins, block = bitboard.wins_and_block(before.mover, before.occupied)
        played = bitboard.column_cells(column)
        moves.append(
            MoveReview(
                ply,
                column,
                tuple(solver.column_scores(before, stop)),
                missed_win=bool(wins) and not wins & played,
                missed_block=bool(block) and not block & played,
            )
        )
        progress("Reviewing", len(moves), position.ply)
    return Review(tuple(reversed(moves)))
