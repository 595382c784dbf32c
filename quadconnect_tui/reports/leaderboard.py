"""The leaderboard, as the kiosk, the dashboard and the HTML report show it."""

from collections.abc import Callable, Sequence

from rich.table import Table
from rich.text import Text

from agents.behaviour.leaderboard import Standing
from quadconnect_tui.theme import YELLOW

MEDALS = {1: f"bold {YELLOW}", 2: "bold #d5dcf0", 3: "bold #e8a06a"}


def leaderboard_table(
    standings: Sequence[Standing], label: Callable[[str], str], title_of: Callable[[str], str] = str
) -> Table:
    """It fills the width that it is given. `label` gives the public name of a player's id."""
    table = Table(box=None, pad_edge=False, collapse_padding=True, header_style="dim", expand=True)
    table.add_column("", justify="right", width=2)
    table.add_column("player", no_wrap=True, ratio=1)
    table.add_column("beat", no_wrap=True, max_width=14)
    table.add_column("wins", justify="right", no_wrap=True)
    for place, standing in enumerate(standings, 1):
        medal = MEDALS.get(place, "")
        name = Text(label(standing.player), medal)
        table.add_row(
            Text(str(place), medal), name, Text(title_of(standing.beat)), f"{standing.wins:,}"
        )
    return table
