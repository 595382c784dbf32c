from itertools import count

import pytest

from agents.behaviour.results import Record
from agents.behaviour.tally import Tally
from benchmarks.simulated import simulated_games
from quadconnect_tui.live.feed import ENDED_GAME_SECONDS, Feed
from quadconnect_tui.live.scene import Flow, ShownGame
from storage.archive import Archive
from storage.packs import CORRECTIONS
from storage.records import Correction, Mover, Selection, new_id
from storage.store import Store
from tests.games import MINIMAX, PERSON, make_game


@pytest.fixture
def store():
    return Store.open()


def test_a_game_is_followed_from_its_first_move_until_a_while_after_it_is_left(store):
    feed = Feed(store, ["expo"], clock=count().__next__)
    with store.begin("expo", opponent="minimax:4") as live:
        live.record(3, PERSON, 1)
        scene = feed.poll()
        assert (scene.playing, scene.just_played) == (1, Flow(0, 3))
        assert scene.on_show == [ShownGame("4", "A visitor", "Thinker 4")]
        live.record(2, MINIMAX, 1)
        live.record(6, PERSON, 1)
        scene = feed.poll()
        assert (scene.tally.games, scene.tally.moves, scene.just_played) == (1, 3, Flow(3, 6))
        assert scene.results.pairings() == []
    scene = feed.poll()
    assert (scene.playing, len(scene.on_show)) == (0, 1)
    assert scene.results.record("human", "minimax:4") == Record(0, 0, 0, 1)
    later = [feed.poll() for _ in range(ENDED_GAME_SECONDS)][-1]
    assert (later.on_show, later.just_played) == ([], None)


def test_a_game_that_is_over_counts_at_once_though_it_is_kept_open_for_undo(store):
    feed = Feed(store, [])
    with store.begin("expo") as live:
        for ply in range(7):
            live.record(ply % 2, (PERSON, MINIMAX)[ply % 2], 1)
            scene = feed.poll()
        assert (scene.playing, scene.on_show[0].moves) == (0, "1212121")
        assert scene.results.record("human", "minimax:4") == Record(1, 0, 0, 0)
        live.undo(1)
        assert feed.poll().playing == 1


def test_rehearsals_and_other_events_are_not_shown(store):
    with store.begin("expo", excluded=True) as rehearsal, store.begin("fair") as elsewhere:
        for live in (rehearsal, elsewhere):
            live.record(3, PERSON, 1)
        scene = Feed(store, ["expo"]).poll()
    assert (scene.tally.games, scene.playing, scene.other_events) == (0, 0, ["fair"])


def test_the_running_count_equals_a_recount_through_undo_and_corrections(store):
    feed, games = Feed(store, ["web"]), simulated_games(90)

    def agrees():
        return feed.poll().tally == Tally.of(store.games(["web"]))

    def correct(**fields):
        store.archive.add(CORRECTIONS, [Correction(id=new_id(), counter=1, **fields)])

    for some in (games[:60], games[60:]):
        store.add(some)
        assert agrees()
    with store.begin("web") as live:
        for column in (1, 2, 3):
            live.record(column, PERSON, 1)
            assert agrees()
        live.undo(2)
        assert agrees()
        live.undo(1)
        assert agrees()
    correct(action="exclude", games=Selection(device="booth-a"))
    assert agrees()
    correct(action="move", games=Selection(event="smd2021"), target="web")
    assert agrees()


def test_a_pack_is_read_only_once(store, monkeypatch):
    store.add(simulated_games(30))
    feed, loaded, load = Feed(store, []), [], Archive.load
    feed.poll()
    store.add([make_game("44")])
    monkeypatch.setattr(Archive, "load", lambda *given: loaded.append(given) or load(*given))
    assert [feed.poll().tally.games for _ in range(3)] == [31] * 3
    assert len(loaded) == 1


def test_a_typed_name_is_shown_only_while_it_is_approved(store):
    visitor = Mover("human", new_id())
    store.add([make_game("1212121", visitor)])
    store.players.set_generated(visitor.player, "Brave Otter")
    store.players.set_typed(visitor.player, "Zoë")
    feed = Feed(store, [])

    def shown():
        scene = feed.poll()
        return {*scene.names.values(), scene.recent[0].first}

    assert shown() == {"Brave Otter"}
    store.players.approve(visitor.player)
    assert shown() == {"Zoë"}
    store.players.hide(visitor.player)
    assert shown() == {"Brave Otter"}
    store.players.forget(visitor.player)
    assert not shown() & {"Zoë", "Brave Otter"}
