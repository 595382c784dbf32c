"""Keys on the screen, for a kiosk that has no others. They run the screen's `type` and `erase`."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from quadconnect_tui.kiosk.widgets.tile import Tile

ERASE, SPACE = "Delete", "Space"
LETTERS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", (*"ZXCVBNM", SPACE, ERASE))
DIGITS = ("123", "456", "789")


class Keycap(Tile, can_focus=False):
    """Takes no focus: whoever has a real keyboard types on that."""

    def __init__(self, label: str, action: str = "") -> None:
        typed = " " if label == SPACE else label.lower()
        super().__init__(
            label, action or ("erase" if label == ERASE else f"type({typed!r})"), word=label
        )
        self.set_class(len(label) > 1, "-word")

    @property
    def words_alike(self) -> list[str]:
        return [ERASE if len(self.title) > 1 else "W"]


class Keyboard(Vertical):
    DEFAULT_CSS = """
    Keyboard Horizontal { height: 1fr; }
    Keyboard .-word { width: 1.5fr; }
    """

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        super().__init__()
        self._rows = rows

    def compose(self) -> ComposeResult:
        for row in self._rows:
            yield Horizontal(*map(Keycap, row))
