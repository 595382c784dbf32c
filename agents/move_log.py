"""Stored games as arrays with one row for each move: what statistics and training read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine import bitboard
from engine.batch import NO_MOVE, Batch, Rows, move_grid
from engine.bitboard import CELLS
from storage.records import HUMAN, Game, Mover


@dataclass(frozen=True, slots=True)
class MoveLog:
    """Rows run game by game, in order of play. Indexing keeps some rows and every game."""

    games: Sequence[Game]
    grid: NDArray[np.int8]
    """The moves of each game, laid out like `Batch.moves`."""
    movers: Sequence[Mover]
    """Everyone who moved in any game, once each."""
    game: NDArray[np.int32]
    """For each row, an index into `games`."""
    ply: NDArray[np.int8]
    """For each row, the number of discs on the board before the move."""
    who: NDArray[np.int32]
    """For each row, an index into `movers`."""

    @classmethod
    def of(cls, games: Sequence[Game]) -> Self:
        grid = move_grid([game.moves for game in games])
        game, ply = np.nonzero(grid != NO_MOVE)
        codes: dict[Mover, int] = {}
        seated = [codes.setdefault(mover, len(codes)) for each in games for mover in each.movers]
        first_seat = np.cumsum([0, *(len(each.movers) for each in games)])
        turns = np.frombuffer(bytes(chain.from_iterable(each.turns for each in games)), np.uint8)
        who = np.array(seated, np.int32)[first_seat[game] + turns]
        return cls(games, grid, list(codes), game.astype(np.int32), ply.astype(np.int8), who)

    def __len__(self) -> int:
        return len(self.game)

    def __getitem__(self, rows: Rows) -> Self:
        return replace(self, game=self.game[rows], ply=self.ply[rows], who=self.who[rows])

    @property
    def column(self) -> NDArray[np.int8]:
        return self.grid[self.game, self.ply]

    @property
    def previous_column(self) -> NDArray[np.int8]:
        """`NO_MOVE` at the start of a game."""
        return np.where(self.ply > 0, self.grid[self.game, self.ply - 1], np.int8(NO_MOVE))

    def by_agent(self, agent: str) -> NDArray[np.bool_]:
        return np.array([mover.agent == agent for mover in self.movers], np.bool_)[self.who]

    def by_player(self, player: str) -> NDArray[np.bool_]:
        return np.array([mover.player == player for mover in self.movers], np.bool_)[self.who]

    def by_people_unaided(self) -> NDArray[np.bool_]:
        """The rows that count as human behaviour: no agent's, and none from an assisted game."""
        assisted = np.array([game.assisted for game in self.games], np.bool_)
        return self.by_agent(HUMAN) & ~assisted[self.game]

    def boards(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The mover's discs and all discs before each row's move."""
        mover, occupied = np.zeros((2, CELLS, len(self.grid)), np.int64)
        # Past the end of a game this plays on in column 1, which no row looks at.
        columns = np.maximum(self.grid.T, 0).astype(np.int64)
        for ply in range(CELLS - 1):
            mover[ply + 1] = mover[ply] ^ occupied[ply]
            occupied[ply + 1] = occupied[ply] | bitboard.landing_cell(occupied[ply], columns[ply])
        return mover[self.ply, self.game], occupied[self.ply, self.game]

    def positions(self) -> Batch:
        """What each row's mover saw."""
        seen = np.arange(CELLS) < self.ply[:, None]
        history = np.where(seen, self.grid[self.game], np.int8(NO_MOVE))
        return Batch(history, self.ply.astype(np.int64), *self.boards())
