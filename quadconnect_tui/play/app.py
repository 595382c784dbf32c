"""`qc play`: the picker, and the game screen with every key that a player at home gets."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from quadconnect_tui.play.game_screen import GameScreen
from quadconnect_tui.play.help import Help
from quadconnect_tui.play.key_bar import Key
from quadconnect_tui.play.picker import Pick, Picker
from quadconnect_tui.play.review_screen import ReviewScreen
from quadconnect_tui.play.sitting import First, Sitting
from quadconnect_tui.terminal import QuadApp


class PlayScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n,N", "new_game"),
        Binding("r,R", "review"),
        Binding("o,O,escape", "app.pick"),
    ]

    def keys(self) -> list[Key]:
        over = self.sitting.position.is_over
        return [
            *super().keys(),
            *([Key("R", "Review", "review")] if over else []),
            Key("N", "Rematch" if over else "New game", "new_game"),
            Key("O", "Opponent", "app.pick"),
            Key("?", "Help", "app.help"),
            Key("Q", "Quit", "app.quit"),
        ]

    def action_new_game(self) -> None:
        self.new_game()

    def action_review(self) -> None:
        if self.sitting.position.is_over:
            self.app.push_screen(ReviewScreen(self.sitting))
        else:
            self.say("The review opens once the game is over.")


class PlayApp(QuadApp):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q,Q", "quit"),
        Binding("ctrl+c,ctrl+q,ctrl+d", "quit", priority=True),
        Binding("question_mark,f1", "help"),
    ]

    def __init__(self, seat: Callable[[Pick], Sitting], opponent: str | None, first: First) -> None:
        """`seat` sets up a sitting. Without an `opponent`, the player is asked for one."""
        super().__init__()
        self._seat, self._opponent, self._first = seat, opponent, first

    def on_mount(self) -> None:
        if self._opponent is None:
            self.action_pick()
        else:
            self._sit_down(Pick(self._opponent, self._first))

    def action_pick(self) -> None:
        if not isinstance(self.screen, Picker):
            self.push_screen(Picker(self._first, self._opponent), self._sit_down)

    def action_help(self) -> None:
        self.push_screen(Help())

    def _sit_down(self, pick: Pick | None) -> None:
        if pick is None:
            return
        self._opponent, self._first = pick
        if isinstance(self.screen, PlayScreen):
            self.screen.sit_down(self._seat(pick))
        else:
            self.push_screen(PlayScreen(self._seat(pick)))
