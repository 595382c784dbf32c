import shutil

from quadconnect_tui.kiosk import syncing
from quadconnect_tui.kiosk.shift import OPERATOR_QUIT
from storage.store import Store
from storage.sync.transfer import sync
from tests.games import make_game
from tests.kiosk.visitor import ATTRACT, EVENT, TURN


def games_on(stick, tmp_path):
    reader = Store.open(tmp_path / "reader")
    sync(reader, str(stick))
    return sorted(game.event for game in reader.games())


def new_stick(store, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    sync(store, str(stick), may_start=True)
    return stick


async def test_only_the_right_pin_opens_the_panel_and_it_can_be_tapped_in(kiosk, pin):
    async with kiosk() as visitor:
        await visitor.tap("Staff")
        await visitor.sees("PIN")
        await visitor.press(*"0000", "enter")
        await visitor.sees("That is not the PIN")
        for label in (*pin, "Unlock"):
            await visitor.tap_key(label)
        await visitor.tap("Quit")
        assert visitor.app.return_code == OPERATOR_QUIT


async def test_a_panel_that_is_left_open_locks_itself(kiosk):
    async with kiosk() as visitor:
        await visitor.unlock()
        await visitor.idle_until(0)
        await visitor.sees(ATTRACT)


async def test_what_is_set_in_the_panel_outlasts_a_restart(kiosk, store):
    async with kiosk() as visitor:
        await visitor.unlock()
        for words in ("Undo and hints", "+", "Easy", "Today’s", "Expert", "Perfect", "Thinker"):
            await visitor.tap(words)
        await visitor.sees("at least one opponent")
        await visitor.tap("Event")
        await visitor.sees("The event for new games")
        await visitor.pilot.press(*"[red]Fx", "backspace", "enter")
        await visitor.sees("Sync now")
    async with kiosk() as visitor:
        assert visitor.text.startswith(" [red]f ")
        assert "Easy" not in visitor.text
        await visitor.press("enter")
        await visitor.sees("Undo")
        await visitor.play("4")
    [game] = store.games()
    assert (game.event, game.opponent) == ("[red]f", "minimax:5")


async def test_rehearsal_shows_a_banner_excludes_its_games_and_ends_at_a_restart(kiosk, store):
    async with kiosk() as visitor:
        await visitor.unlock()
        await visitor.tap("Rehearsal")
        await visitor.press("escape", "1")
        await visitor.sees(TURN)
        assert "REHEARSAL" in visitor.text
        await visitor.play("4")
    async with kiosk() as visitor:
        assert "REHEARSAL" not in visitor.text
    assert [game.excluded for game in store.games(include_excluded=True)] == [True]


async def test_a_name_can_be_approved_and_hidden_by_keyboard(kiosk, store):
    store.players.set_typed("p1", "[red]x")
    async with kiosk() as visitor:
        await visitor.unlock()
        await visitor.press("left", "left", "left", "enter")
        await visitor.sees("pending")
        await visitor.press("tab", "enter")
        await visitor.sees("approved; shown as [red]x")
        await visitor.press("right", "enter")
        await visitor.sees("hidden; shown as Player")


async def test_the_panel_syncs_and_says_when_the_stick_can_be_pulled(kiosk, store, tmp_path):
    stick = new_stick(store, tmp_path)
    store.add([make_game("4453"), make_game("4", event="older")])
    async with kiosk() as visitor:
        await visitor.unlock()
        await visitor.tap("Sync now")
        await visitor.sees("You can pull the stick now. Sent: 2 games.")
        store.add([make_game("11")])
        syncing.sync_in_background(store, {EVENT})
        assert games_on(stick, tmp_path) == [EVENT, "older"]
        shutil.rmtree(stick)
        await visitor.tap("Sync now")
        await visitor.sees("Not synced.")


def test_the_background_sync_sends_only_its_own_event_and_reports_trouble(store, tmp_path):
    stick = new_stick(store, tmp_path)
    store.add([make_game("4453"), make_game("4", event="private")])
    syncing.sync_in_background(store, {EVENT})
    assert games_on(stick, tmp_path) == [EVENT]
    assert syncing.status(store).endswith(str(stick))
    shutil.rmtree(stick)
    syncing.sync_in_background(store, {EVENT})
    assert not syncing.status(store).endswith(f"\n{stick}")
