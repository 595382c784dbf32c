"""One suite for both kinds of shared store."""

import shutil

import pytest

from engine.errors import QuadConnectError
from storage import amending, packs
from storage.files import NewerFormatError
from storage.store import Store
from storage.sync import side, transfer
from storage.sync.report import Counts
from storage.sync.targets import last_syncs, open_target
from tests.games import make_game
from tests.postgres import query
from tests.storage.store.steps import files_in, game_packs, play, shared_files, sync


def test_games_and_guesses_go_both_ways_and_a_repeat_changes_nothing(store, other, target):
    store.add([make_game("4"), make_game("45")])
    play(other.begin("李"), "123").close()
    other.add_guess("expo", was_human=True, said_human=True)

    first = sync(store, target)
    assert (first.started, first.sent, first.received) == (True, Counts(games=2), Counts())
    second = sync(other, target)
    assert (second.sent, second.received) == (Counts(games=1, guesses=1), Counts(games=2))
    assert sync(store, target).received == Counts(games=1, guesses=1)
    assert (store.games(), store.guesses()) == (other.games(), other.guesses())

    before = shared_files(target), game_packs(store)
    again = sync(store, target)
    assert not any([again.started, again.sent, again.received, again.waiting])
    assert (shared_files(target), game_packs(store)) == before
    assert again.devices == last_syncs(store)
    assert again.devices.keys() == {store.device, other.device}


def test_a_sync_reads_only_what_is_new(store, other, target, monkeypatch):
    store.add([make_game("4")])
    sync(store, target), sync(other, target)
    store.add([new := make_game("5")])
    sync(store, target)

    read = []
    unpack = packs.unpack

    def noting(*pack, **how):
        records = unpack(*pack, **how)
        read.extend(records)
        return records

    monkeypatch.setattr(packs, "unpack", noting)
    sync(other, target), sync(other, target)
    assert read == [new]


def test_games_travel_onward(store, other, tmp_path, target):
    (relay := tmp_path / "relay").mkdir()
    store.add([make_game("4")])
    sync(store, relay), sync(other, relay), sync(other, target)
    sync(office := Store.open(tmp_path / "office"), target)
    assert office.games() == store.games()


def test_games_added_on_two_machines_count_once(store, other, target):
    for kiosk in (store, other):
        kiosk.add([make_game("44", id="one", device=kiosk.device), make_game("5", id="two")])
    sync(store, target), sync(other, target), sync(store, target)
    assert len(store.games()) == 2
    assert store.games() == other.games()


def test_a_game_in_progress_waits_until_it_ends(store, other, target):
    live = play(store.begin("expo"), "44")
    report = sync(store, target)
    assert (report.sent.games, report.in_progress, transfer.unsynced(store)) == (0, 1, 1)
    play(live, "53").close()
    sync(store, target), sync(other, target)
    assert [game.moves for game in other.games()] == ["4453"]
    assert transfer.unsynced(store) == 0


def test_a_store_copied_whole_in_the_middle_of_a_game_causes_no_clash(store, other, target):
    store.add([make_game("1")])
    sync(store, target)
    live = play(store.begin("expo"), "44")
    shutil.copytree(store.home, other.home)
    play(other.begin("expo"), "7").close()
    play(live, "53").close()
    sync(other, target), sync(store, target), sync(other, target)
    assert sorted(game.moves for game in store.games()) == ["1", "4453", "7"]
    assert store.games() == other.games()


def test_one_event_can_be_synced_alone(store, other, target):
    store.add([make_game("1"), make_game("2", event="home")])
    other.add([make_game("3"), make_game("4", event="web")])
    sync(other, target)
    report = sync(store, target, events=["EXPO"])
    assert report.sent == report.received == report.waiting == report.not_received == Counts(1)
    assert sync(store, target, events=["expo"]).waiting == Counts(games=1)

    amending.merge(store, "home", "expo")
    assert sync(store, target, events=["expo"]).sent == Counts(games=1, corrections=1)
    assert sync(store, target).received == Counts(games=1)


def test_push_only_receives_nothing(store, other, target):
    store.add([make_game("1")])
    other.add([make_game("2")])
    sync(other, target)
    report = sync(store, target, receive=False)
    assert (report.sent.games, report.not_received.games, len(store.games())) == (1, 1, 1)
    assert sync(store, target).received.games == 1


def test_a_dry_run_foretells_the_sync_and_changes_nothing(store, other, target):
    store.players.set_typed("p1", "Annabel")
    store.add([make_game("1")])
    assert sync(store, target, dry_run=True).sent.games == 1
    with open_target(target) as shared:
        assert not shared.ids()

    other.add([make_game("2")])
    other.players.forget("p1")
    sync(other, target)
    before = files_in(store.home), shared_files(target)
    draft = sync(store, target, dry_run=True)
    assert (files_in(store.home), shared_files(target)) == before
    real = sync(store, target)
    assert (draft.sent, draft.received, draft.waiting) == (real.sent, real.received, real.waiting)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:70], lambda data: data.replace(b"53", b"54")]
)
def test_a_damaged_shared_file_is_set_aside_and_sent_again(store, other, target, damage):
    store.add([make_game("4453")])
    sync(store, target)
    [(name, data)] = [each for each in shared_files(target).items() if "games" in each[0]]
    overwrite(target, name, damage(data))

    assert list(sync(other, target).damaged) == [name]
    assert other.games() == []
    assert sync(store, target).sent.games == sync(other, target).received.games == 1


def test_a_well_named_file_of_illegal_games_is_not_let_in(store, other, target):
    sync(other, target)
    [pack] = packs.packs_of(packs.GAMES, [make_game("12121213")])
    overwrite(target, pack.name, pack.data)
    assert "breaks the rules" in sync(store, target).damaged[pack.name]
    assert store.games() == []


def test_a_damaged_local_file_is_repaired_if_the_target_has_its_games(store, target):
    store.add([synced := make_game("1")])
    sync(store, target)
    store.add([make_game("2")])
    for path in game_packs(store):
        path.write_bytes(b"")
    assert store.games() == []

    report = sync(store, target, send=False)
    assert store.games() == [synced]
    assert len(report.repaired) == len(store.archive.damaged()) == 1


def test_a_newer_shared_file_stops_the_sync_before_anything_moves(store, other, target):
    sync(other, target)
    overwrite(target, f"names/0/{'0' * 32}.json", b'{"quadconnect": {"1": {"format": 2}}}')
    store.add([make_game("1")])
    before = shared_files(target)
    with pytest.raises(NewerFormatError):
        sync(store, target)
    assert shared_files(target) == before


def test_more_than_the_limit_is_refused_unread(store, other, target, monkeypatch):
    other.add([make_game("1")])
    sync(other, target)
    monkeypatch.setattr(side, "MAX_ARRIVING_BYTES", 10)
    with pytest.raises(QuadConnectError, match="at most"):
        sync(store, target)
    assert store.games() == []


def overwrite(target, name, data):
    """Behind the product's back."""
    if target.startswith("postgresql:"):
        query(target, "DELETE FROM quadconnect_files WHERE name = %s", [name])
        query(target, "INSERT INTO quadconnect_files VALUES (%s, %s)", [name, data])
    else:
        with open_target(target) as shared:
            shared.put(name, data)
