"""The colours of every screen. Each also falls on a good one of a 256-colour terminal's."""

from textual.theme import Theme

NIGHT = "#0a0f24"
BLUE = "#1f5fdb"
RED = "#f82f2f"
YELLOW = "#ffd22e"
WHITE = "#f4f6ff"
MUTED = "#98a4cf"
GREEN = "#58dc8c"

THEME = Theme(
    name="quadconnect",
    primary=BLUE,
    secondary=RED,
    accent=YELLOW,
    foreground=WHITE,
    background=NIGHT,
    surface="#161f47",
    panel="#222e68",
    success=GREEN,
    warning=YELLOW,
    error=RED,
    variables={"red": RED, "yellow": YELLOW, "board": BLUE, "muted": MUTED},
)
