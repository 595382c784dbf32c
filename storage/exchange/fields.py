"""The columns of a file of games."""

import re
from typing import NamedTuple

FORMAT_VERSION = 1
NAME_FIELDS = ("player_name", "name_status", "nickname")


class Row(NamedTuple):
    """One move, or with `moves` a whole game, as text. A cell that a file lacks is empty."""

    game_id: str = ""
    ply: str = ""
    column: str = ""
    agent: str = ""
    player: str = ""
    event: str = ""
    think_ms: str = ""
    played_at: str = ""
    model_version: str = ""
    device: str = ""
    opponent: str = ""
    assisted: str = ""
    undone: str = ""
    excluded: str = ""
    replaces: str = ""
    format_version: str = ""
    player_name: str = ""
    name_status: str = ""
    nickname: str = ""
    moves: str = ""


_SPELLINGS = {field.replace("_", ""): field for field in Row._fields} | {
    "game": "game_id",
    "movenumber": "ply",
    "col": "column",
    "playerid": "player",
    "timestamp": "played_at",
}


def field_named(heading: str) -> str | None:
    """The field that a heading such as `Game ID` stands for."""
    return _SPELLINGS.get(re.sub(r"[\W_]", "", heading.casefold()))
