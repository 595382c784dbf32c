import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import QuadConnectError
from storage import amending, archive
from storage.records import Selection
from storage.store import Store
from tests.games import make_game
from tests.storage.store.steps import HOUR, files_in, mentions, sync

KIOSKS = 3
events = st.sampled_from(["a", "b", "c"])
hours = st.integers(0, 3)
players = st.sampled_from(["p1", "p2"])
selections = st.builds(
    Selection,
    event=events | st.just(""),
    device=st.sampled_from(["", "kiosk0"]),
    since=st.none() | hours.map(HOUR.__mul__),
)
scopes = st.fixed_dictionaries(
    {"events": st.lists(events, max_size=1), "names": st.booleans(), "receive": st.booleans()}
)
deeds = st.one_of(
    st.tuples(st.just("add"), st.integers(0, 5), st.integers(1, 4), events, hours),
    st.tuples(st.just("sync"), st.integers(0, 1), scopes),
    st.tuples(
        st.just("amend"), st.sampled_from(["move", "exclude", "restore"]), selections, events
    ),
    st.tuples(st.just("undo")),
    st.tuples(st.just("name"), players, st.sampled_from(["One", "Two"])),
    st.tuples(st.sampled_from(["approve", "hide", "forget"]), players),
)
histories = st.lists(st.tuples(st.integers(0, KIOSKS - 1), hours, deeds), min_size=12, max_size=30)


def do(store, sticks, deed):
    match deed:
        case ("add", number, plies, event, hour):
            fields = {
                "event": event,
                "device": store.home.name,
                "played_at": (hour * HOUR,) * plies,
            }
            store.add([make_game("4453"[:plies], id=f"g{number}", **fields)])
        case ("sync", stick, scope):
            sync(store, sticks[stick], **scope)
        case ("amend", action, games, event):
            with suppress(QuadConnectError):
                amending.amend(store, action, games, event)
        case ("undo",) if store.corrections().in_force:
            amending.undo(store)
        case ("name", player, name):
            store.players.set_typed(player, f"Secret {player} {name}")
        case ("approve" | "hide" as verdict, player) if store.players.get(player).typed:
            getattr(store.players, verdict)(player)
        case ("forget", player):
            store.players.forget(player)


def check_convergence(history, order):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(archive, "MAX_SMALL_PACKS", 3)
        stores = [Store.open(Path(folder, f"kiosk{number}")) for number in range(KIOSKS)]
        sticks = [tempfile.mkdtemp(dir=folder) for _ in range(2)]
        for kiosk, wrong_hour, deed in history:
            patch.setattr(amending, "now_ms", (wrong_hour * HOUR).__int__)
            do(stores[kiosk], sticks, deed)
        for kiosk in order * 2:
            for stick in sticks:
                sync(stores[kiosk], stick, names=True)

        views = [
            (store.games(include_excluded=True), set(store.players.named())) for store in stores
        ]
        assert views == views[:1] * KIOSKS
        done = [deed for _, _, deed in history]
        added = sorted((f"g{deed[1]}", deed[2]) for deed in done if deed[0] == "add")
        assert sorted((game.id, len(game.moves)) for game in views[0][0]) == [*dict(added).items()]
        for deed in done:
            assert deed[0] != "forget" or not mentions(files_in(folder), f"Secret {deed[1]}")


@settings(max_examples=8)
@given(histories, st.permutations(range(KIOSKS)))
def test_stores_end_up_alike_in_whatever_order_they_meet(history, order):
    check_convergence(history, order)


@pytest.mark.long
@settings(max_examples=300)
@given(histories, st.permutations(range(KIOSKS)))
def test_stores_end_up_alike_after_many_more_histories(history, order):
    check_convergence(history, order)
