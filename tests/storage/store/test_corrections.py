import json
from datetime import UTC, date, datetime, time

import pytest

from engine.errors import QuadConnectError
from storage import amending
from storage.moments import parse_moment
from storage.records import Selection, now_ms
from storage.store import UnknownEventError
from tests.games import make_game
from tests.storage.store.steps import HOUR, files_in, game_at, play, standings, sync


def test_a_rename_takes_games_and_guesses_and_can_be_undone(store):
    store.add([make_game("4", event="smd2012")])
    store.add_guess("smd2012", was_human=True, said_human=False)
    assert amending.rename(store, "SMD2012", "SMD2021").games == 1
    assert len(store.games(["smd2021"])) == len(store.guesses(["smd2021"])) == 1
    amending.undo(store)
    assert len(store.games(["smd2012"])) == len(store.guesses(["smd2012"])) == 1


def test_a_rename_spares_later_games(store):
    play(store.begin("casual"), "1").close()
    amending.rename(store, "casual", "expo")
    play(store.begin("casual"), "2").close()
    store.add([make_game("3", event="casual")])
    assert {game.moves for game in store.games(["casual"])} == {"2", "3"}


def test_a_rename_takes_games_from_a_kiosk_that_had_not_heard_of_it(store, other, stick):
    for kiosk in (store, other):
        play(kiosk.begin("smd2012"), "4").close()
    amending.rename(store, "smd2012", "smd2021")
    for kiosk in (store, other, store):
        sync(kiosk, stick, events=["smd2012"])
    assert len(store.games(["smd2021"])) == len(other.games(["smd2021"])) == 2


def test_a_game_that_grows_stays_where_it_was_moved(store):
    store.add([short := make_game("44")])
    amending.rename(store, "expo", "fair")
    store.add([make_game("4453", replaces=(short.id,))])
    assert [(game.event, game.moves) for game in store.games()] == [("fair", "4453")]


def test_games_are_chosen_by_time_and_device(store):
    store.add(game_at(hour, id=f"{on}{hour}", device=on) for hour in (8, 9, 10) for on in "ab")
    store.add([make_game("4", id="timeless", device="a")])
    amending.amend(store, "exclude", Selection(device="a", until=9 * HOUR))
    amending.amend(store, "move", Selection(since=9 * HOUR, until=10 * HOUR), "fair")
    assert {key: now for key, now in standings(store).items() if now != ("expo", False)} == {
        "a8": ("expo", True),
        "a9": ("fair", False),
        "b9": ("fair", False),
    }


def test_rehearsal_games_are_excluded_until_restored(store):
    play(store.begin("expo", excluded=True), "4").close()
    with pytest.raises(UnknownEventError, match="restore"):
        store.games(["expo"])
    amending.amend(store, "restore", Selection(event="expo"))
    play(store.begin("expo", excluded=True), "5").close()
    assert [game.moves for game in store.games()] == ["4"]


def test_corrections_are_ordered_without_the_clock(store, other, stick, monkeypatch):
    store.add([make_game("4")])
    amending.amend(store, "exclude", Selection(event="expo"))
    sync(store, stick), sync(other, stick)
    monkeypatch.setattr(amending, "now_ms", lambda: 0)
    amending.amend(other, "restore", Selection(event="expo"))
    sync(other, stick), sync(store, stick)
    assert len(store.games()) == 1


def test_a_follower_hears_of_corrections(store):
    store.add([make_game("4"), make_game("5", event="web")])
    follower = store.follow()
    follower.poll()
    amending.rename(store, "expo", "fair")
    assert [game.event for game in follower.poll().changed] == ["fair"]


@pytest.mark.parametrize(
    ("mistake", "remedy"),
    [
        (lambda store: amending.rename(store, "nope", "x"), "Known events: expo, web"),
        (lambda store: amending.rename(store, "expo", "web"), "qc events merge"),
        (lambda store: amending.merge(store, "expo", "wbe"), "Known events"),
        (lambda store: amending.amend(store, "exclude", Selection()), "Say which games"),
        (lambda store: amending.amend(store, "exclude", Selection(device="x")), "no game"),
        (lambda store: amending.undo(store), "no correction"),
        (lambda store: amending.selection("expo", "", None, None), "device"),
        (lambda store: amending.selection(None, None, "18/10", None), "not a time"),
    ],
)
def test_a_mistake_is_refused_with_its_remedy(store, home, mistake, remedy):
    store.add([make_game("4"), make_game("5", event="web")])
    before = standings(store)
    with pytest.raises(QuadConnectError, match=remedy):
        mistake(store)
    assert standings(store) == before
    assert store.corrections().history == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9:30", datetime.combine(date.today(), time(9, 30))),
        ("2021-10-18", datetime(2021, 10, 19)),
        (" 2021-10-18 9:30 ", datetime(2021, 10, 18, 9, 30)),
        ("2021-10-18T09:30:15Z", datetime(2021, 10, 18, 9, 30, 15, tzinfo=UTC)),
    ],
)
def test_the_end_of_a_range_is_read_as_people_type_it(typed, meant):
    assert parse_moment(typed, end_of_day=True) == meant.timestamp() * 1000


def test_excluding_since_a_time_spares_what_an_offline_kiosk_records_later(store, other, stick):
    store.add([game_at(9)])
    amending.amend(store, "exclude", Selection(since=9 * HOUR))
    other.add([game_at(10), later := game_at(now_ms() // HOUR + 2)])
    sync(other, stick), sync(store, stick)
    assert store.games() == [later]


def test_an_event_is_still_known_to_a_sync_by_its_old_name(store):
    store.add([make_game("4")])
    amending.rename(store, "expo", "fair")
    store.require_events(["expo", "FAIR"])
    with pytest.raises(QuadConnectError, match="Known events: fair"):
        store.require_events(["fare"])


def test_an_operator_mends_events_from_the_command_line(qc, store, home):
    store.add([game_at(8, event="casual"), game_at(9, event="casual"), game_at(9, event="[red]x")])
    qc("events", "merge", "[RED]x", "casual")
    before = files_in(home)
    chosen = ("--since", "1970-01-01 09:00", "--to", "[/")
    assert "Would move 2 games" in qc("events", "move", *chosen, "--dry-run", TZ="UTC").stdout
    assert files_in(home) == before
    qc("events", "move", *chosen, TZ="UTC")
    qc("events", "exclude", "--event", "casual")

    listed = json.loads(qc("events", "--json").stdout)["events"]
    assert [(row["name"], row["games"], row["excluded"]) for row in listed] == [
        ("[/", 2, 0),
        ("casual", 0, 1),
    ]
    first = qc("events", "history").stdout.splitlines()[1]
    assert "[red]x" in first
    qc("events", "undo", first.split()[0])
    assert "(undone)" in qc("events", "history").stdout
