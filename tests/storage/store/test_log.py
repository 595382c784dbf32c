import shutil
from contextlib import nullcontext

import pytest
from msgspec.structs import replace
from tinydb import TinyDB

from engine.position import IllegalMoveError, Position
from storage import archive
from storage.archive import InvalidRecordError
from storage.files import NewerFormatError
from storage.packs import GAMES
from storage.records import Mover, now_ms
from storage.store import Store, UnknownEventError
from tests.games import MINIMAX, PERSON, make_game
from tests.storage.store.steps import files_in, game_packs, play


def test_each_move_is_on_disk_with_its_details_before_the_game_ends(store, home):
    before = now_ms()
    live = store.begin("Expo", opponent="xgb")
    live.record(3, PERSON, 1200)
    live.record(0, Mover("xgb", version="ab12"), 4)

    [game] = Store.open(home).games()
    assert (game.event, game.moves, game.device) == ("expo", "41", store.device)
    assert [game.movers[turn] for turn in game.turns] == [PERSON, Mover("xgb", version="ab12")]
    assert game.think_ms == (1200, 4)
    assert before <= game.played_at[0] <= game.played_at[1] <= now_ms()


def test_every_file_of_games_opens_with_a_plain_tinydb(store, home):
    play(store.begin("李"), "44").close()
    live = play(store.begin("expo"), "123")

    documents = []
    for path in [*game_packs(store), *home.glob("live/*.json")]:
        with TinyDB(path, encoding="ascii") as database:
            documents += database.all()
            assert database.table("quadconnect").all() == [{"format": 1}]
    assert [(each["event"], each["moves"]) for each in documents] == [("李", "44"), ("expo", "123")]
    assert len(store.games()) == 2, "opening them changed nothing"
    live.close()


def test_a_game_without_a_move_is_not_stored(store, home):
    with store.begin("expo") as live:
        live.mark_assisted()
    assert not game_packs(store)
    assert not list(home.glob("live/*"))


def test_undo_marks_the_game_assisted_and_keeps_what_was_shown(store):
    with play(store.begin("expo"), "4453") as live:
        live.undo(3)
        assert live.game.movers == (PERSON,)
        play(live, "1")
    [game] = store.games()
    assert (game.moves, game.undone, game.assisted) == ("41", ("4453",), True)
    assert len(game.think_ms) == len(game.played_at) == 2


def test_an_illegal_move_changes_nothing(store):
    with play(store.begin("expo"), "444444") as live, pytest.raises(IllegalMoveError):
        live.record(3, PERSON, 1)
    assert store.games()[0].moves == "444444"


def test_reading_creates_nothing(store, home):
    assert store.games() == store.guesses() == store.players.named() == []
    assert store.follow().poll().changed == []
    assert not home.exists()


def test_event_names_ignore_letter_case(store):
    play(store.begin("SMD2021"), "4").close()
    play(store.begin("smd2021"), "4").close()
    assert len(store.games(["Smd2021"])) == 2


def test_an_unknown_event_lists_the_known_ones(store):
    with pytest.raises(UnknownEventError, match="qc import"):
        store.games(["web"])
    store.add([make_game("4")])
    with pytest.raises(UnknownEventError, match="Known events: expo"):
        store.games(["expo", "web"])


def test_adding_again_changes_nothing_and_equal_moves_are_still_two_games(store, home):
    games = [make_game("4453"), make_game("4453")]
    assert store.add(games) == 2
    before = files_in(home)
    assert store.add(games) == 0
    assert files_in(home) == before


@pytest.mark.parametrize("order", [1, -1])
def test_the_longer_record_of_a_game_counts_whichever_came_first(store, order):
    for moves in ["44", "4453"][::order]:
        store.add([make_game(moves, id="one")])
    assert [game.moves for game in store.games()] == ["4453"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_replaced_game_never_returns(store, order):
    short = make_game("44")
    for game in [short, make_game("4453", replaces=(short.id,))][::order]:
        store.add([game])
    assert [game.moves for game in store.games(include_excluded=True)] == ["4453"]


@pytest.mark.parametrize(
    "bad",
    [
        make_game("4444444"),
        make_game("12121213"),
        make_game("408"),
        make_game("4" * 43),
        replace(make_game("44"), turns=(0, 2)),
        make_game("44", think_ms=(1,)),
        make_game("44", played_at=(-5, 10**20)),
        make_game("4", event="Expo"),
        make_game("4", device="\x1b[2J"),
        make_game("4", first=Mover("x" * 500)),
    ],
)
def test_one_invalid_game_stops_them_all(store, bad):
    with pytest.raises(InvalidRecordError):
        store.add([make_game("7171717"), bad])
    assert store.games() == []


def test_the_store_takes_exactly_the_games_that_the_rules_allow(rng):
    for _ in range(500):
        moves = "".join(rng.choice(list("1234567"), size=rng.integers(1, 30)))
        fault = GAMES.fault_in([make_game(moves)])
        with pytest.raises(IllegalMoveError) if fault else nullcontext():
            Position.parse(moves)


def test_small_packs_are_merged(store):
    for _ in range(archive.MAX_SMALL_PACKS + 2):
        play(store.begin("expo"), "4").close()
    assert len(game_packs(store)) == 3
    assert len(store.games()) == archive.MAX_SMALL_PACKS + 2


def test_a_reader_finds_games_that_are_merged_away_while_it_reads(store, home, monkeypatch):
    for _ in range(5):
        store.add([make_game("4")])
    reading = store.archive.read(GAMES)
    ids = {next(reading).id}
    monkeypatch.setattr(archive, "MAX_SMALL_PACKS", 2)
    Store.open(home).add([make_game("5")])
    assert len(game_packs(store)) == 1
    assert len(ids | {game.id for game in reading}) == 6


DAMAGE = {
    "emptied": lambda data: b"",
    "cut off": lambda data: data[: len(data) // 2],
    "altered": lambda data: data.replace(b"4453", b"4458"),
    "overwritten": lambda data: b"\xff" * len(data),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("folder", ["games", "live"])
def test_a_damaged_file_is_named_and_set_aside_and_the_rest_works(
    store, home, caplog, folder, damage
):
    live = play(store.begin("expo"), "4453")
    if folder == "games":
        live.close()
    [path] = (home / folder).rglob("*.json")
    path.write_bytes(damaged := damage(path.read_bytes()))
    store.add([good := make_game("1")])

    caplog.clear()
    assert Store.open(home).games() == [good]
    assert path.name in caplog.text, "it is named for as long as it waits for repair"
    assert (home / "damaged" / path.relative_to(home)).read_bytes() == damaged


def test_a_newer_format_is_refused_and_left_untouched(store, home):
    store.add([make_game("4")])
    [path] = game_packs(store)
    path.write_bytes(b'{"quadconnect": {"1": {"format": 2}}, "_default": [1]}')
    before = files_in(home)
    with pytest.raises(NewerFormatError, match="Upgrade"):
        store.games()
    assert files_in(home) == before


def test_a_device_keeps_its_name_but_a_copy_takes_another(store, home, tmp_path):
    name = store.device
    shutil.copytree(home, tmp_path / "copy")
    assert Store.open(home).device == name != Store.open(tmp_path / "copy").device


def test_a_follower_reports_each_change_once(store):
    follower = store.follow()
    store.add([old := make_game("1")])
    assert follower.poll().changed == [old]

    live = play(store.begin("expo"), "44")
    update = follower.poll()
    assert update.changed == update.live == [live.game]
    assert follower.poll().changed == []

    live.undo(2)
    assert follower.poll().removed == [live.game.id]
    live.record(0, MINIMAX, 1)
    live.close()
    store.add_guess("expo", was_human=True, said_human=True)
    update = follower.poll()
    assert (update.changed, update.live) == ([live.game], [])
    assert [guess.is_right for guess in update.guesses] == [True]

    store.add([make_game("12", replaces=(old.id,))])
    assert follower.poll().removed == [old.id]
    assert set(follower.games.values()) == set(store.games())


def test_a_follower_reads_no_pack_twice(store):
    store.add([make_game("1")])
    follower = store.follow()
    follower.poll()
    game_packs(store)[0].write_bytes(b"")
    assert follower.poll().changed == []
    assert store.archive.damaged() == []
