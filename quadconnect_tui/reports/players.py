"""The operator's list of players."""

from collections.abc import Sequence, Set

from rich.table import Table

from quadconnect_tui.reports.events import listing
from storage.overview import PlayerTally
from storage.players import SHORT_ID_LENGTH


def players_table(rows: Sequence[PlayerTally], forgotten: Set[str]) -> Table:
    table = listing("id", ["games", "moves"], ["status"])
    table.columns[0].no_wrap = True
    table.add_column("typed name", overflow="fold")
    table.add_column("generated name", overflow="fold")
    for row in rows:
        player = row.player
        status = "forgotten" if player.id in forgotten else player.status.replace("none", "")
        table.add_row(
            player.id[:SHORT_ID_LENGTH],
            f"{row.games:,}",
            f"{row.moves:,}",
            status,
            player.typed,
            player.generated,
            style="yellow" if status == "pending" else None,
        )
    return table
