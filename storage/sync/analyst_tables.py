"""The `games` and `moves` tables, kept in step with the packs in the same transaction."""

from collections.abc import Sequence
from typing import Any

import msgspec
import psycopg

from storage.corrections import Corrections
from storage.records import Game
from storage.versions import Latest, rank

Connection = psycopg.Connection[Any]

SCHEMA = """
CREATE TABLE games (
    game_id text COLLATE "C" PRIMARY KEY,
    event text NOT NULL,
    excluded boolean NOT NULL,
    assisted boolean NOT NULL,
    result text NOT NULL,
    moves text NOT NULL,
    opponent text,
    device text,
    started_at timestamptz
);
CREATE TABLE moves (
    game_id text COLLATE "C",
    ply smallint,
    "column" smallint NOT NULL,
    agent text NOT NULL,
    player text,
    model_version text,
    think_ms bigint,
    played_at timestamptz,
    PRIMARY KEY (game_id, ply)
);
-- What each game was recorded as; null once a longer game has replaced it.
CREATE TABLE quadconnect_recorded (game_id text COLLATE "C" PRIMARY KEY, recorded text);
"""

_INSERT = """
WITH arrived AS (
    SELECT * FROM json_to_recordset(%s::json) AS game(
        id text, event text, excluded boolean, assisted boolean, result text, moves text,
        opponent text, device text, started_at bigint,
        movers text[], turns integer[], think_ms bigint[], played_at bigint[]
    )
), _ AS (
    INSERT INTO games
    SELECT id, event, excluded, assisted, result, moves, nullif(opponent, ''), nullif(device, ''),
        to_timestamp(started_at::float8 / 1000)
    FROM arrived
)
INSERT INTO moves
SELECT id, ply, substr(moves, ply::integer, 1)::smallint,
    movers[turn + 1][1], nullif(movers[turn + 1][2], ''), nullif(movers[turn + 1][3], ''),
    think, to_timestamp(moment::float8 / 1000)
FROM arrived, unnest(turns, think_ms, played_at) WITH ORDINALITY AS move(turn, think, moment, ply)
"""
_REMEMBER = """
INSERT INTO quadconnect_recorded SELECT * FROM json_each_text(%s::json)
ON CONFLICT (game_id) DO UPDATE SET recorded = excluded.recorded
"""
_CORRECT = """
UPDATE games SET event = now.event, excluded = now.excluded
FROM json_to_recordset(%s::json) AS now(id text, event text, excluded boolean)
WHERE game_id = now.id
"""


class _Recorded(msgspec.Struct, array_like=True):
    rank: tuple[int, ...]
    event: str
    excluded: bool
    device: str
    started_at: int | None
    spared: tuple[str, ...]


_decode = msgspec.json.Decoder(_Recorded).decode


def add_games(database: Connection, games: Sequence[Game], corrections: Corrections) -> None:
    arrived = Latest(games)
    held = dict(
        database.execute(
            "SELECT game_id, recorded FROM quadconnect_recorded WHERE game_id = ANY(%s)",
            [list(arrived.games)],
        )
    )
    winners = [
        game
        for game in arrived.games.values()
        if game.id not in held or (held[game.id] and rank(game) > _decode(held[game.id]).rank)
    ]
    if outdated := [game.id for game in winners if game.id in held] + list(arrived.replaced):
        database.execute("DELETE FROM games WHERE game_id = ANY(%s)", [outdated])
        database.execute("DELETE FROM moves WHERE game_id = ANY(%s)", [outdated])
    recorded = {game.id: _recorded(game) for game in winners}
    database.execute(_REMEMBER, [_json(recorded | dict.fromkeys(arrived.replaced))])
    shown = [corrections.applied_to(game) for game in winners if game.moves]
    database.execute(_INSERT, [_json(_rows(shown))])


def correct(database: Connection, corrections: Corrections) -> None:
    changes = [
        {"id": game_id, **standing._asdict()}
        for game_id, recorded, event, excluded in database.execute(
            "SELECT game_id, recorded, event, excluded "
            "FROM games JOIN quadconnect_recorded USING (game_id)"
        )
        if (standing := corrections.standing(_decode(recorded))) != (event, excluded)
    ]
    database.execute(_CORRECT, [_json(changes)])


def _recorded(game: Game) -> _Recorded:
    order = tuple(map(int, rank(game)))
    return _Recorded(order, game.event, game.excluded, game.device, game.started_at, game.spared)


def _rows(games: Sequence[Game]) -> list[dict[str, object]]:
    # A sync with nothing new need not wait for NumPy.
    import numpy as np

    from engine.batch import Batch

    ends = Batch.from_text([game.moves for game in games])
    results = np.select(
        [ends.is_won & (ends.plies % 2 == 1), ends.is_won, ends.is_over],
        ["first", "second", "draw"],
        "unfinished",
    )
    return [
        msgspec.structs.asdict(game) | {"result": result, "started_at": game.started_at}
        for game, result in zip(games, results.tolist(), strict=True)
    ]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
