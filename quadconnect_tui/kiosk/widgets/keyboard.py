"""Keys on the screen, for a kiosk that has no others. They run the screen's `type` and `erase`."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from quadconnect_tui.kiosk.widgets.tile import Tile

LETTERS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", (*"ZXCVBNM", "Space", "Delete"))
DIGITS = ("123", "456", "789", ("Cancel", "0", "Delete"), ("Unlock",))
ACTIONS = {"Space": "type(' ')", "Delete": "erase", "Cancel": "cancel", "Unlock": "submit"}


class Keycap(Tile, can_focus=False):
    """Takes no focus: whoever has a real keyboard types on that."""

    SPARE_LINES = 0

    def __init__(self, label: str) -> None:
        if label in ACTIONS:
            super().__init__(label, ACTIONS[label], classes=label.lower())
        else:
            super().__init__(label, f"type({label.lower()!r})", word=label)

    @property
    def words_alike(self) -> list[str]:
        return [self.word, "W"]


class Keyboard(Vertical):
    DEFAULT_CSS = """
    Keyboard {
        align: center middle;
        Horizontal { height: 3; }
        .space, .delete { min-width: 9; }
        .space { width: 2fr; }
        .unlock { background: $primary; border: inner $primary; }
    }
    .-tall Keyboard Horizontal { height: 5; }
    .-towering Keyboard Horizontal { height: 9; }
    """
    SCOPED_CSS = False

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        super().__init__()
        self._rows = rows

    def compose(self) -> ComposeResult:
        for row in self._rows:
            yield Horizontal(*map(Keycap, row))
