"""The screen on which games are played. `qc play` and the kiosk each add their own keys to it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.message import Message

from engine.bitboard import COLUMNS
from engine.errors import QuadConnectError
from quadconnect_tui.play import commentary
from quadconnect_tui.play.analysis import ANALYST, value_notes
from quadconnect_tui.play.board import Board
from quadconnect_tui.play.key_bar import Key, KeyBar
from quadconnect_tui.play.sitting import Sitting
from quadconnect_tui.play.table import TableScreen

RETRY_SECONDS = 1
TURN = "turn"
"""The group of the workers that belong to one position, and are dropped with it."""


class GameScreen(TableScreen):
    # Enter never starts a game, so that holding it down cannot run on past a result.
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(column + 1), f"drop({column})") for column in range(COLUMNS)),
        Binding("left", "aim(-1)"),
        Binding("right", "aim(1)"),
        Binding("enter,space,down", "drop"),
        Binding("u,U,backspace", "undo"),
        Binding("h,H", "hint"),
    ]

    @dataclass
    class Finished(Message):
        """The last disc of a game has landed."""

        sitting: Sitting

    def keys(self) -> list[Key]:
        """The buttons under the board, asked for after each change."""
        if not self.sitting.aids:
            return []
        undo = Key("U", "Undo", "undo")
        return [undo] if self.sitting.position.is_over else [undo, Key("H", "Hint", "hint")]

    def on_mount(self) -> None:
        self.sit_down(self.sitting)

    def on_unmount(self) -> None:
        self.sitting.close()

    def sit_down(self, sitting: Sitting) -> None:
        """Leave the present sitting for another."""
        self.sitting.close()
        self.sitting = sitting
        self._jump()
        self.call_after_refresh(self._get_ready)

    def new_game(self) -> None:
        self.sitting.next_game()
        self._jump()

    def action_aim(self, step: int) -> None:
        self.board.cursor = (self.board.cursor + step) % COLUMNS

    def on_board_chosen(self, chosen: Board.Chosen) -> None:
        self.action_drop(chosen.column)

    def action_drop(self, column: int | None = None) -> None:
        sitting, board = self.sitting, self.board
        board.cursor = column = board.cursor if column is None else column
        # Between two people, a key that comes during a fall is most likely the same hand's.
        if not sitting.awaits_person or (sitting.opponent.is_person and board.is_falling):
            return
        if column not in sitting.position.legal_columns:
            self.say(f"Column {column + 1} is full. Try another.")
        elif self._stored(lambda: sitting.play(column)):
            board.drop(sitting.position)
            self._begin_turn()

    def action_undo(self) -> None:
        if self.sitting.can_undo and self._stored(self.sitting.undo):
            self._jump()

    def action_hint(self) -> None:
        if self.sitting.aids and self.sitting.awaits_person:
            self._hint()

    def _jump(self) -> None:
        self.warn("")
        self.board.show(self.sitting.position)
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.workers.cancel_group(self, TURN)
        self.board.notes, self.board.banner, self.board.waiting = (), "", None
        self._take_turn()

    @work(group=TURN)
    async def _take_turn(self) -> None:
        sitting = self.sitting
        if sitting.awaits_agent:
            self._describe()
            await self._let_agent_move()
        await self.board.landed()
        sitting.start_clock()
        self._describe()
        if sitting.position.is_over:
            self.post_message(self.Finished(sitting))

    async def _let_agent_move(self) -> None:
        sitting = self.sitting
        try:
            reply = await sitting.opponent.reply(sitting.position)
        except QuadConnectError as error:
            self.warn(str(error))
            return
        await self.board.landed()
        while not self._stored(lambda: sitting.answer(reply)):
            await asyncio.sleep(RETRY_SECONDS)
        self.board.drop(sitting.position)

    @work(group="loading")
    async def _get_ready(self) -> None:
        if not self.sitting.opponent.is_ready:
            try:
                await self.sitting.opponent.get_ready()
            except QuadConnectError as error:
                self.warn(str(error))
            else:
                self._show_seats()

    @work(group=TURN)
    async def _hint(self) -> None:
        position = self.sitting.position
        await self.board.landed()
        self.say("Working out every column…")
        scores = await ANALYST.column_scores(position)
        if self._stored(self.sitting.mark_assisted):
            self.board.notes = value_notes(scores, position.ply)
        self._describe()

    def _stored(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except QuadConnectError as error:
            self.warn(f"{error} The board is unchanged.")
            return False
        self.warn("")
        return True

    def _describe(self) -> None:
        sitting, board = self.sitting, self.board
        board.waiting = sitting.position.side_to_move if sitting.awaits_person else None
        board.banner = commentary.banner(sitting)
        self.say(commentary.HINT_LEGEND if board.notes else commentary.status(sitting))
        self._show_seats()
        self.query_one(KeyBar).keys = self.keys()

    def _show_seats(self) -> None:
        position = self.sitting.position
        active = position.winner if position.is_over else position.side_to_move
        self.show_seats(active, partial(commentary.state, self.sitting))
