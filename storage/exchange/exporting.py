"""Writes games one move a row, in a form that import reads back without loss."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import starmap

import msgspec

from engine.progress import Progress, unwatched
from storage.exchange.cells import time_text
from storage.exchange.fields import FORMAT_VERSION, NAME_FIELDS, Row
from storage.exchange.spreadsheet import shielded
from storage.players import Players
from storage.records import Game, Mover

PROGRESS_STEP = 1024

Cells = tuple[str | int | None, ...]


def as_csv(
    games: Sequence[Game],
    names: Players | None,
    progress: Progress = unwatched,
    delimiter: str = ",",
) -> bytes:
    """Players' names are left out unless `names` is given."""
    data = io.BytesIO()
    text = io.TextIOWrapper(data, encoding="utf-8", newline="")
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerow(_header(names))
    writer.writerows(_rows(games, names, cache(shielded), progress))
    text.flush()
    return data.getvalue()


def as_json_lines(
    games: Sequence[Game], names: Players | None, progress: Progress = unwatched
) -> bytes:
    record = msgspec.defstruct("Record", _header(names), gc=False)
    rows = _rows(games, names, str, progress)
    return msgspec.json.Encoder().encode_lines(starmap(record, rows))


def _header(names: Players | None) -> list[str]:
    unwanted = {"moves", *(() if names else NAME_FIELDS)}
    return [field for field in Row._fields if field not in unwanted]


def _rows(
    games: Sequence[Game], names: Players | None, safe: Callable[[str], str], progress: Progress
) -> Iterator[Cells]:
    @cache
    def mover_cells(mover: Mover) -> tuple[Cells, Cells]:
        who = safe(mover.agent), safe(mover.player), safe(mover.version)
        if names is None:
            return who, ()
        player = names.get(mover.player)
        status = "given" if player.given and player.status == "approved" else player.status
        return who, (safe(player.typed), status if player.typed else "", safe(player.generated))

    for done, game in enumerate(games):
        if done % PROGRESS_STEP == 0:
            progress("Writing", done, len(games))
        label, event = safe(game.id), safe(game.event)
        facts = (
            safe(game.device),
            safe(game.opponent),
            int(game.assisted),
            safe(" ".join(game.undone)),
            int(game.excluded),
            safe(" ".join(game.replaces)),
            FORMAT_VERSION,
        )
        movers = [mover_cells(mover) for mover in game.movers]
        unknown = (None,) * len(game.moves)
        moves = zip(
            game.moves, game.turns, game.think_ms or unknown, game.played_at or unknown, strict=True
        )
        for ply, (column, turn, think_ms, played_at) in enumerate(moves, 1):
            (agent, player, version), named = movers[turn]
            time = None if played_at is None else time_text(played_at)
            yield (
                *(label, ply, int(column), agent, player, event, think_ms, time, version),
                *facts,
                *named,
            )
