import pytest

from benchmarks.simulated import simulated_games
from quadconnect_tui.kiosk.lock import PinLock
from storage.records import Mover
from storage.store import Store
from storage.sync.transfer import sync
from tests.conftest import QC
from tests.games import MINIMAX, PERSON, make_game
from tests.postgres import PASSWORD, find_binaries, running_server
from tests.serving.servers import serving
from tests.serving.tablet import Tablet
from tests.terminal import ENTER, RIGHT, Terminal

PANELS = [
    "previous move → next move",
    "Playing now: 1",
    "Leaderboard",
    "People ·",
    "[red]x ·",
    "How people fare",
    "Games over time",
    "How near is the clone?",
]


def test_an_empty_dashboard_comes_alive_as_a_game_is_played():
    store = Store.open()
    with Terminal.qc("dashboard", "--event", "[/", size=(120, 40)) as terminal:
        terminal.wait_for("The paper's visitors, as published")
        store.players.set_generated(PERSON.player, "[b]Zoë 李")
        store.add([make_game("1212121", second=Mover("[red]x"), event="[/")])
        with store.begin("[/", opponent="minimax:4") as live:
            live.record(3, PERSON, 1)
            terminal.wait_for("2 games · 8 moves")
            terminal.wait_for(lambda: all(title in terminal.text for title in PANELS))
            terminal.wait_for("1 [b]Zoë 李")
            live.record(3, MINIMAX, 1)
            terminal.wait_for("2 games · 9 moves")
            for size in ((12, 4), (240, 67), (50, 70), (80, 24)):
                terminal.resize(*size)
                terminal.read(0.2)
            terminal.wait_for("Page 1/3")
            terminal.send(RIGHT)
            terminal.wait_for("Playing now: 1")
            terminal.click_on("Page 2/3")
            terminal.wait_for("How people fare")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0


def test_a_locked_dashboard_follows_the_fleet_and_quits_only_for_the_pin(home, tmp_path):
    kiosk, shared = Store.open(tmp_path / "kiosk"), tmp_path / "shared"
    shared.mkdir()
    kiosk.add(simulated_games(20))
    sync(kiosk, str(shared), may_start=True)
    Store.open().add([make_game("44")])
    PinLock(home).choose("2468")
    with Terminal.qc("dashboard", "--lock", "--follow", shared) as terminal:
        terminal.wait_for("21 games")
        terminal.wait_for(f"Synced: {kiosk.device}")
        kiosk.add([make_game("45")])
        assert not sync(kiosk).received
        terminal.wait_for("22 games")
        terminal.send("\x1a\x1c\x03")
        terminal.wait_for("PIN")
        terminal.send("1111" + ENTER)
        terminal.wait_for("That is not the PIN")
        terminal.send("2468" + ENTER)
        assert terminal.wait_for_exit() == 0


@pytest.mark.long
@pytest.mark.skipif(not find_binaries(), reason="needs PostgreSQL")
def test_a_database_is_followed_through_an_outage_and_its_password_is_kept_nowhere(home, tmp_path):
    kiosk = Store.open(tmp_path / "kiosk")
    kiosk.add([make_game("44")])

    with running_server() as server:
        url = server.new_database()
        sync(kiosk, url, may_start=True)
        with Terminal.qc("dashboard", "--follow", url) as terminal:
            terminal.wait_for(f"Synced: {kiosk.device}")
            terminal.wait_for("1 game ·")
            server.stop()
            terminal.wait_for(
                lambda: any(b"cannot fetch" in log.read_bytes() for log in home.rglob("*.log"))
            )
            server.start()
            kiosk.add([make_game("45")])
            sync(kiosk, url)
            terminal.wait_for("2 games ·")
    written = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    assert not any(PASSWORD.encode() in each for each in (terminal.output, *written))


def test_a_mistyped_target_is_told_at_once(tmp_path):
    with Terminal.qc("dashboard", "--follow", tmp_path / "nowhere", size=(200, 24)) as terminal:
        assert terminal.wait_for_exit() == 1
        assert "nowhere" in terminal.text


@pytest.mark.long
def test_a_browser_sees_the_dashboard_and_cannot_quit_it(browser):
    store = Store.open()
    store.add([make_game("44")])
    with serving([*QC, "dashboard", "--serve", "--port", "0"]) as (server, link):
        tablet = Tablet(browser, link)
        tablet.wait_until(lambda: tablet.shows("1 game · 2 moves"))
        tablet.page.keyboard.press("q")
        store.add([make_game("45")])
        tablet.wait_until(lambda: tablet.shows("2 games · 4 moves"))
        assert (server.poll(), tablet.connections, tablet.shows("Quit")) == (None, 1, False)
