"""The game itself, with a visitor's ways out of it."""

import asyncio
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quadconnect_tui.kiosk.booth import Booth
from quadconnect_tui.kiosk.widgets.top_bar import TopBar
from quadconnect_tui.play.background import in_background
from quadconnect_tui.play.game_screen import GameScreen
from quadconnect_tui.play.key_bar import Key

WINNING_LINE_SECONDS = 2


class KioskGameScreen(GameScreen):
    DEFAULT_CSS = "KioskGameScreen #event { visibility: hidden; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.show('opponents')"),
        Binding("n,N", "app.next_player"),
    ]

    def __init__(self, booth: Booth) -> None:
        super().__init__(booth.sitting)
        self.booth = booth
        self._uncovered = asyncio.Event()

    def compose(self) -> ComposeResult:
        yield TopBar(self.booth)
        yield from super().compose()

    def keys(self) -> list[Key]:
        return [
            *([] if self.sitting.position.is_over else super().keys()),
            Key("Esc", "Other opponent", "app.show('opponents')"),
            Key("N", "Next player", "app.next_player"),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "undo" and self.sitting.position.is_over)

    def arrive(self) -> None:
        self.sit_down(self.booth.sitting)

    def leave(self) -> None:
        self.workers.cancel_node(self)
        self.sitting.close()
        if self.sitting.position.is_over:
            visit = self.booth.visit
            visit.remember(self.sitting)
            # A winner who walks off before the result screen needs a name too.
            self.app.run_worker(in_background(lambda: self.booth.name_visitor(visit)))

    def action_drop(self, column: int | None = None) -> None:
        """A tap that was still on its way when the visitor left must not reopen the game."""
        if self is self.app.screen:
            super().action_drop(column)

    def on_screen_resume(self) -> None:
        self._uncovered.set()

    def on_screen_suspend(self) -> None:
        self._uncovered.clear()

    def on_game_screen_finished(self) -> None:
        self._move_on()

    @work(exclusive=True, group="ending")
    async def _move_on(self) -> None:
        if self.app.animation_level != "none":
            await asyncio.sleep(WINNING_LINE_SECONDS)
        await self._uncovered.wait()
        self.app.call_next(self._show_result)

    async def _show_result(self) -> None:
        if self in self.app.screen_stack and self.sitting.position.is_over:
            await self.app.run_action("show('result')")
