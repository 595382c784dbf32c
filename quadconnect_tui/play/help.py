"""The rules and the keys, on one card."""

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Static

RULES = """\
Take turns to drop a disc. The first to get [b]four in a row[/], across,
up or on a diagonal, wins. Red’s discs are solid and Yellow’s are
rings. A dot marks the last move, and diamonds the winning line.
"""
KEYS = {
    "1 to 7": "Drop a disc in that column, or click or tap it",
    "← → Enter": "Aim, then drop",
    "U": "Undo your last move",
    "H": "Hint: how each column ends with best play",
    "R": "Review a finished game, move by move",
    "N": "New game against the same opponent",
    "O": "Choose another opponent, or who starts",
    "Q": "Quit",
}
RECORDING = """
[$muted]Every move is saved on this computer. A game with undo or hints is
marked assisted, and stays out of statistics and training.[/]\
"""


class Help(ModalScreen[None], inherit_bindings=False):
    DEFAULT_CSS = """
    Help {
        align: center middle;
        Static {
            width: auto; max-width: 100%; padding: 1 3; background: $surface;
            border: round $board; border-title-color: $accent; border-title-style: bold;
            border-subtitle-color: $muted;
        }
    }
    """

    def compose(self) -> ComposeResult:
        keys = (f"[b $accent]{key:>9}[/]  {meaning}" for key, meaning in KEYS.items())
        card = Static("\n".join([RULES, *keys, RECORDING]))
        card.border_title, card.border_subtitle = "How to play", "Any key closes this"
        yield card

    def on_key(self, event: events.Key) -> None:
        self._close(event)

    def on_click(self, event: events.Click) -> None:
        self._close(event)

    def _close(self, event: events.Event) -> None:
        event.stop()
        if self.is_active:
            self.dismiss()
