from datetime import UTC, datetime

import pytest

from engine.errors import QuadConnectError
from storage import amending
from storage.files import NewerFormatError
from storage.records import Mover, Selection
from storage.sync import transfer
from tests.games import make_game
from tests.postgres import PASSWORD, query
from tests.storage.store.steps import HOUR, files_in, game_at, mentions, standings, sync

DRAW = "656173566152215676422337377473141445425321"


def test_an_analyst_can_query_games_and_moves(store, database):
    odd = "'); drop table games; --\\ 李"
    store.add(
        [
            make_game("7171717", id="a", event=odd),
            make_game("17171727", id="b"),
            make_game(DRAW, id="c"),
            game_at(9, id="d", second=Mover("xgb", version="v1"), think_ms=(900, None)),
        ]
    )
    sync(store, database)
    assert query(database, "SELECT event, result FROM games ORDER BY game_id") == [
        (odd, "first"),
        ("expo", "second"),
        ("expo", "draw"),
        ("expo", "unfinished"),
    ]
    nine = datetime(1970, 1, 1, 9, tzinfo=UTC)
    assert query(database, "SELECT * FROM moves WHERE game_id = 'd' ORDER BY ply") == [
        ("d", 1, 4, "human", "p1", None, 900, nine),
        ("d", 2, 4, "xgb", None, "v1", None, nine.replace(microsecond=1000)),
    ]
    assert query(database, "SELECT count(*) FROM moves") == [(7 + 8 + 42 + 2,)]


def test_the_tables_follow_corrections_whichever_arrives_first(store, other, database):
    def tables():
        rows = query(database, "SELECT game_id, event, excluded FROM games")
        return {game_id: tuple(standing) for game_id, *standing in rows}

    store.add([game_at(8), game_at(9)])
    other.add([game_at(7)])
    sync(store, database)
    amending.rename(store, "expo", "fair")
    amending.amend(store, "exclude", Selection(until=9 * HOUR))
    sync(store, database), sync(other, database)
    assert tables() == standings(other)
    assert sorted(tables().values()) == [("fair", False), ("fair", True), ("fair", True)]
    amending.undo(other)
    sync(other, database)
    assert set(tables().values()) == {("fair", False)}


@pytest.mark.parametrize("order", [1, -1])
def test_the_tables_hold_only_the_longest_record_of_a_game(store, other, database, order):
    store.add([make_game("44", id="same"), make_game("11", id="short")])
    other.add([make_game("4453", id="same"), make_game("112", id="long", replaces=("short",))])
    for kiosk in (store, other)[::order]:
        sync(kiosk, database)
    assert query(database, "SELECT moves FROM games ORDER BY 1") == [("112",), ("4453",)]
    assert query(database, "SELECT count(*) FROM moves") == [(7,)]


def test_a_password_is_neither_printed_nor_saved(qc, store, database, monkeypatch):
    done = qc("sync", database)
    assert PASSWORD not in done.stdout + done.stderr
    as_option = f"{database.replace(f':{PASSWORD}', '')}?sslmode=disable&password={PASSWORD}"
    assert PASSWORD not in sync(store, as_option).target
    assert not mentions(files_in(store.home), PASSWORD)

    with pytest.raises(QuadConnectError, match="PGPASSWORD"):
        transfer.sync(store)
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    assert not transfer.sync(store).started


def test_a_wrong_password_is_not_repeated(store, server):
    with pytest.raises(QuadConnectError, match="authentication failed") as refusal:
        sync(store, server.url("postgres", "hunter2"))
    assert "hunter2" not in str(refusal.value)


def test_a_malformed_url_is_refused_without_being_tried_or_repeated(store, server, monkeypatch):
    monkeypatch.setattr("psycopg.connect", lambda *_, **__: pytest.fail("it was tried"))
    good = server.url("postgres", "hunter2")
    mistyped = [good.replace("hunter2", f"a{sign}hunter2") for sign in "@/?%"]
    mistyped += [
        good.partition("@")[0],
        good.replace("://", ":/"),
        good.replace("postgresql", "pg"),
    ]
    for url in mistyped:
        with pytest.raises(QuadConnectError, match="URL like") as refusal:
            sync(store, url)
        assert "hunter2" not in str(refusal.value)


def test_a_database_with_other_games_in_it_is_left_alone(store, database):
    query(database, "CREATE TABLE games (title text)")
    with pytest.raises(QuadConnectError, match="something else"):
        sync(store, database)
    assert query(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [
        ("games",)
    ]


def test_a_database_made_with_no_encoding_works_too(store, other, server):
    query(server.url("postgres"), "CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    store.add([make_game("4", event="李")])
    sync(store, server.url("plain")), sync(other, server.url("plain"))
    assert other.games() == store.games()


def test_a_newer_database_is_refused(store, database):
    sync(store, database)
    query(database, "UPDATE quadconnect_store SET format = 2")
    with pytest.raises(NewerFormatError):
        sync(store, database)
