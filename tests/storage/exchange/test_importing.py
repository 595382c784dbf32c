import pytest

from storage import amending
from storage.exchange.exporting import as_csv
from storage.exchange.faults import BadGameError
from storage.records import players_of
from storage.store import Store
from storage.sync.scope import Scope
from storage.sync.transfer import EVERYTHING, sync
from tests.storage.exchange.files import numbered, table


def moves_in(store):
    return sorted(game.moves for game in store.games())


def plain(*games):
    return "\n".join(games)


def sync_all(stick, *stores, scope=EVERYTHING):
    for store in stores * 2:
        sync(store, stick, scope, may_start=True)


def test_ids_stay_what_earlier_releases_made_them(read):
    (game,) = read(numbered("4453")).games
    assert game.id == "223eb3b2e71e4a7baa0ac6846446b186"
    assert game.movers[0].player == "f6cb18386790d2ae33b9fb3a9eb2cdcd"


def test_a_file_imported_twice_counts_once(bring_in, store):
    assert bring_in(numbered("4453", "33")).new == 2
    assert bring_in(numbered("4453", "33"), event="EXPO").new == 0
    assert moves_in(store) == ["33", "4453"]


@pytest.mark.parametrize("content", [numbered("4453", "4453"), "4453\n4453\n"])
def test_two_games_with_the_same_moves_are_two(bring_in, store, content):
    for _ in range(2):
        bring_in(content, agents=("human",))
    assert moves_in(store) == ["4453", "4453"]


def test_two_files_that_both_number_from_one_keep_every_game(bring_in, store):
    """Even where one's game happens to begin like the other's."""
    for _ in range(2):
        bring_in(numbered("44", "1212121", "3355"))
        bring_in(numbered("4453", "7171717", "33"))
    assert moves_in(store) == ["1212121", "33", "3355", "44", "4453", "7171717"]


@pytest.mark.parametrize("form", [numbered, plain])
def test_a_grown_file_adds_its_new_games_and_carries_on_its_unfinished_ones(bring_in, store, form):
    versions = [form("1212121", "4"), form("1212121", "445", "2"), form("1212121", "44536", "2")]
    outcomes = [bring_in(each, agents=("human",)) for each in versions + versions]
    assert [(each.new, each.grown) for each in outcomes] == [(2, 0), (1, 1), (0, 1)] + [(0, 0)] * 3
    assert moves_in(store) == ["1212121", "2", "44536"]


def test_a_long_game_is_carried_on_even_beside_another_file(bring_in, store):
    bring_in(numbered("7171717"))
    bring_in(numbered("44336271"))
    bring_in(numbered("4433627122"))
    assert moves_in(store) == ["4433627122", "7171717"]


def test_a_game_is_carried_on_from_a_copy_that_broke_off_inside_a_row(bring_in, store):
    bring_in(numbered("443362712")[:-3])
    bring_in(numbered("4433627122"))
    assert moves_in(store) == ["4433627122"]


def test_an_older_copy_of_a_file_adds_nothing(bring_in, store):
    bring_in(numbered("1212121", "4453", "33"))
    assert bring_in(numbered("1212121", "44")).new == 0


def test_a_file_imported_on_two_machines_that_then_sync_counts_once(bring_in, store, other, stick):
    bring_in(numbered("1212121", "44"))
    for each in (store, other):
        bring_in(numbered("1212121", "4453"), into=each)
    sync_all(stick, store, other)
    assert moves_in(store) == moves_in(other) == ["1212121", "4453"]


@pytest.mark.parametrize("form", [numbered, plain])
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0), (0, 2, 1)])
def test_machines_that_imported_a_file_at_different_lengths_count_it_once(
    bring_in, tmp_path, stick, form, order
):
    versions = [form("1212121", "4"), form("1212121", "445", "2"), form("1212121", "44536", "22")]
    stores = [Store.open(tmp_path / str(number)) for number in order]
    for number, store in zip(order, stores, strict=True):
        bring_in(versions[number], into=store, agents=("human",))
    sync_all(stick, *stores)
    assert moves_in(stores[0]) == ["1212121", "22", "44536"]
    assert stores[0].games() == stores[1].games() == stores[2].games()
    assert sync(Store.open(tmp_path / "newcomer"), stick).received.games == 3


@pytest.mark.parametrize("form", [numbered, plain])
def test_a_sync_keeps_different_games_that_begin_alike(bring_in, store, other, stick, form):
    bring_in(form("44", "1212121"), agents=("human",))
    bring_in(form("4453", "7171717"), into=other, agents=("human",))
    sync_all(stick, store, other)
    assert moves_in(store) == moves_in(other) == ["1212121", "44", "4453", "7171717"]


def test_a_short_game_is_retired_even_if_both_were_only_pushed_at_first(
    bring_in, store, other, stick
):
    bring_in(numbered("1212121", "44"), into=other)
    bring_in(numbered("1212121", "4453"))
    sync_all(stick, store, other, scope=Scope(receive=False))
    sync_all(stick, store, other)
    assert moves_in(store) == moves_in(other) == ["1212121", "4453"]


def test_a_file_counts_once_after_its_event_was_renamed(bring_in, store):
    bring_in(numbered("1212121", "44"), event="wbe")
    amending.rename(store, "wbe", "web")
    assert bring_in(numbered("1212121", "4453", "33"), event="web").new == 1
    assert sorted(game.moves for game in store.games(["web"])) == ["1212121", "33", "4453"]
    assert len(players_of(store.games())) == 1


def test_a_file_that_another_event_holds_is_pointed_out(bring_in):
    bring_in(numbered("44", "33"), event="casual")
    assert bring_in(numbered("71"), event="club").also_under == []
    assert bring_in(numbered("44", "33"), event="web").also_under == ["casual"]


def test_importing_again_repairs_what_the_first_import_stored(bring_in, store):
    bring_in(numbered("44", "33"))
    next(store.home.glob("games/*/*")).write_bytes(b"")
    assert bring_in(numbered("44", "33")).new == 2
    assert store.archive.damaged() == []


def test_a_player_is_found_by_the_name_in_the_file_and_is_one_person_across_files(bring_in, store):
    bring_in(table({"a": "44"}))
    bring_in(table({"b": "33"}))
    assert {game.movers[0].player for game in store.games()} == {store.players.resolve("zoë")}


@pytest.mark.parametrize("event", ["expo", "another"])
def test_importing_again_does_not_bring_back_a_forgotten_name(bring_in, store, event):
    bring_in(numbered("44"))
    exported = as_csv(store.games(), store.players)
    store.players.forget(store.players.resolve("Zoë"))
    bring_in(numbered("44", "33"), event=event)
    bring_in(exported, event=event)
    assert store.players.named() == []


def test_a_namesake_in_another_file_and_event_is_not_forgotten(bring_in, store):
    bring_in(numbered("44"))
    store.players.forget(store.players.resolve("Zoë"))
    bring_in(numbered("71"), event="another")
    assert [player.typed for player in store.players.named()] == ["Zoë"]


def test_one_bad_game_stops_all_unless_it_may_be_skipped(bring_in, store):
    content = numbered("44", "48")
    with pytest.raises(BadGameError, match=r"(?s)Line 5, game '2'.*--skip-bad"):
        bring_in(content)
    assert (store.games(), store.players.named()) == ([], [])
    assert len(bring_in(content, skip_bad=True).skipped) == 1
    assert bring_in(numbered("44", "47")).new == 1
