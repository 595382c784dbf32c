import json

import pytest

from engine.errors import QuadConnectError
from storage.players import UnknownPlayerError
from storage.records import Mover
from storage.store import Store
from tests.games import make_game
from tests.storage.store.steps import files_in, mentions, shared_files, sync


def install_clone(store, name, player):
    card = store.home / "models" / name / "card.json"
    card.parent.mkdir(parents=True)
    card.write_text(json.dumps({"player": player}))
    return card.parent


def test_a_typed_name_is_public_only_while_approved(store):
    players = store.players
    players.set_generated("p1", "Brave Otter")
    players.set_typed("p1", "Zoë")
    assert players.label("p1") == "Brave Otter"
    assert [player.typed for player in players.pending()] == ["Zoë"]
    players.approve("p1")
    assert (players.label("p1"), players.pending()) == ("Zoë", [])
    assert players.label("p1", typed_names=False) == "Brave Otter"
    players.hide("p1")
    assert (players.label("p1"), players.pending()) == ("Brave Otter", [])


def test_approval_does_not_carry_over_to_a_new_name(store):
    store.players.set_typed("p1", "Nice")
    store.players.approve("p1")
    store.players.set_typed("p1", "Rude")
    assert store.players.label("p1") == "Player p1"


def test_a_name_on_the_command_line_keeps_its_id(store, home):
    player = store.players.id_for("Zoë")
    again = Store.open(home).players
    assert again.id_for(" ZOE\u0308") == again.id_for(player) == again.resolve("zoë") == player
    assert again.resolve(player[:8]) == again.id_for(player[:8]) == player


def test_a_name_typed_at_a_kiosk_is_never_a_login(store):
    store.players.set_typed("visitor", "Ann")
    store.players.approve("visitor")
    assert store.players.id_for("Ann") != "visitor"
    with pytest.raises(UnknownPlayerError, match="2 players"):
        store.players.resolve("Ann")
    played = [make_game("4", first=Mover("human", "visitor"))]
    assert store.players.resolve("Ann", among=played) == "visitor"


@pytest.mark.parametrize("name", ["", "  ", "x" * 81, "a\x1b[2J"])
def test_an_unusable_name_is_refused(store, name):
    with pytest.raises(QuadConnectError, match="printable"):
        store.players.id_for(name)


def test_typed_names_leave_only_when_asked_to(store, other, target):
    store.players.set_generated("p1", "Brave Otter")
    store.players.set_typed("p1", "Annabel")
    store.players.approve("p1")
    assert sync(store, target).waiting.names == 1
    sync(other, target)
    assert not mentions(shared_files(target), "Annabel")
    assert other.players.label("p1") == "Brave Otter"

    sync(store, target, names=True), sync(other, target)
    assert other.players.label("p1") == "Annabel"


def test_names_imported_on_two_machines_are_the_same_names(store, other, stick):
    for kiosk in (store, other):
        kiosk.players.set_names({"p1": "Annabel"}, "given")
    sync(store, stick, names=True)
    report = sync(other, stick)
    assert report.received.names == report.waiting.names == 0


def test_a_name_is_hidden_elsewhere_even_by_a_sync_without_names(store, other, stick):
    player = store.players.id_for("Rude")
    sync(store, stick, names=True), sync(other, stick)
    store.players.hide(player)
    sync(store, stick), sync(other, stick)
    assert other.players.get(player).status == "hidden"


def test_one_events_sync_takes_only_its_own_players_names(store, stick):
    store.add([make_game("4"), make_game("4", first=Mover("human", "p2"), event="home")])
    store.players.set_names({"p1": "Annabel", "p2": "Bertram"}, "given")
    sync(store, stick, events=["expo"], names=True)
    assert mentions(files_in(stick), "Annabel")
    assert not mentions(files_in(stick), "Bertram")


def test_forgetting_erases_name_and_clone_wherever_a_sync_reaches(store, other, target):
    store.add([make_game("4")])
    store.players.set_names({"p1": "Annabel", "p2": "Bertram"}, "given")
    sync(store, target, names=True), sync(other, target)
    clones = [install_clone(each, "ann", "p1") for each in (store, other)]
    kept = install_clone(other, "bert", "p2")

    store.players.forget("p1")
    sync(store, target), sync(other, target, receive=False, names=True)
    for files in (files_in(store.home), shared_files(target), files_in(other.home)):
        assert not mentions(files, "Annabel")
        assert mentions(files, "Bertram")
    assert kept.exists()
    assert not any(clone.exists() for clone in clones)
    assert len(other.games()) == 1


def test_an_old_stick_or_file_never_brings_a_name_back(store, stick):
    store.players.set_typed("p1", "Annabel")
    sync(store, stick, names=True)
    old = files_in(stick)
    store.players.forget("p1")
    for _ in range(2):
        for path, data in old.items():
            path.write_bytes(data)
        sync(store, stick)
        store.players.set_typed("p1", "Annabel")
        assert not mentions(files_in(store.home) | files_in(stick), "Annabel")


def test_forgetting_reaches_a_damaged_file(store, home):
    store.players.set_typed("p1", "Annabel")
    [path] = home.glob("names/*/*")
    path.write_bytes(path.read_bytes()[:-2])
    Store.open(home).players.forget("p1")
    assert not mentions(files_in(home), "Annabel")


def test_an_operator_manages_names_from_the_command_line(qc, store):
    store.add([make_game("44")])
    store.players.set_typed("p1", "[red]李")
    assert qc("players").stdout.splitlines()[1].split() == ["p1", "1", "1", "pending", "[red]李"]
    assert "as [red]李." in qc("players", "approve", "p1").stdout
    qc("players", "forget", "[red]李")
    listed = json.loads(qc("players", "--json").stdout)
    assert (listed["players"][0]["typed"], listed["forgotten"]) == ("", ["p1"])
    assert "qc players" in qc("players", "hide", "[red]李", ok=False).stderr
