from typing import TYPE_CHECKING, Annotated

import typer

from quadconnect_tui.commands.options import Json

if TYPE_CHECKING:
    from storage.records import Game

SHORTEST_ID = 4


def command(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help="last, a stored game's id or its start, or moves such as 4453."
        ),
    ],
    as_json: Json = False,
) -> None:
    """Show what every column was worth at each move of a game, and where the game turned.

    Example: qc review last
    """
    from engine.errors import QuadConnectError
    from engine.position import COLUMN_NAMES, Position
    from engine.review import review_game
    from quadconnect_tui.console import out, print_json, progress_bar
    from quadconnect_tui.reports.review import review_json, review_report

    typed = "".join(game.replace(",", " ").split()).lower()
    stored = None if typed and set(typed) <= set(COLUMN_NAMES) else _stored_game(typed)
    try:
        position = Position.parse(stored.moves if stored else typed)
    except QuadConnectError as error:
        raise QuadConnectError(f"{typed} is not a game: {error}.") from error
    with progress_bar() as progress:
        review = review_game(position, progress=progress)
    if as_json:
        print_json(review_json(review, position, stored))
    else:
        out.print(review_report(review, position, stored))


def _stored_game(typed: str) -> "Game | None":
    """None for digits that start no id: those are mistyped moves."""
    from engine.errors import QuadConnectError
    from storage.store import Store

    if typed == "last":
        games = Store.open().games()
        if not games:
            raise QuadConnectError("No game is stored yet. Play one with `qc play`.")
        return games[-1]
    games = Store.open().games(include_excluded=True) if len(typed) >= SHORTEST_ID else []
    found = [game for game in games if game.id.startswith(typed)]
    if len(found) > 1:
        raise QuadConnectError(
            f"The ids of {len(found)} games start with {typed}. Give more of it."
        )
    if not found and not typed.isdecimal():
        raise QuadConnectError(
            f"There is no game {typed!r}. Give last, a game_id from `qc export`, "
            "or moves such as 4453."
        )
    return found[0] if found else None
