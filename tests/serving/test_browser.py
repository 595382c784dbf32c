"""The real kiosk and dashboard, in real Chromium."""

import re
import shutil
import subprocess

import psutil
import pytest

from quadconnect_tui.kiosk.lock import PinLock
from storage.store import Store
from tests.conftest import QC
from tests.games import make_game
from tests.serving.servers import serving, wait_until
from tests.serving.tablet import Tablet

PIN = "2468"
KIOSK = [*QC, "kiosk", "--event", "expo"]
SERVE = ["--serve", "--port", "0"]
COLUMN_NUMBERS = re.compile(r"\W+".join("1234567"))
INVITATION = "Tap an opponent"


@pytest.fixture(autouse=True)
def booth(home, monkeypatch):
    monkeypatch.setenv("TEXTUAL_ANIMATIONS", "none")
    PinLock(home).choose(PIN)


def stored():
    return sorted(game.moves for game in Store.open().games())


def column_point(tablet, column):
    """On the column's number under the board."""
    tablet.wait_until(lambda: tablet.shows("Your turn"))
    numbers = tablet.wait_until(lambda: next(filter(COLUMN_NUMBERS.search, tablet.lines), None))
    return tablet.point_at(numbers.index(str(column)), tablet.lines.index(numbers))


def screens_of(server):
    children = psutil.Process(server.pid).children()
    return [child for child in children if "screen_process" in " ".join(child.cmdline())]


@pytest.mark.parametrize("count", [1, pytest.param(4, marks=pytest.mark.long)])
def test_tablets_play_at_once_by_touch_and_nothing_is_lost(browser, count):
    with serving(KIOSK + SERVE) as (server, link):
        tablets = [Tablet(browser, link) for _ in range(count)]
        stranger = Tablet(browser, link[:-2] + "/")
        for tablet in tablets:
            tablet.tap(INVITATION)
        for turn in range(3):
            for first, tablet in enumerate(tablets, 1):
                tablet.page.touchscreen.tap(**column_point(tablet, first + turn))
            answered = [2 * turn + 2] * count
            tablet.wait_until(lambda plies=answered: list(map(len, stored())) == plies)
    assert server.returncode == 0
    assert [moves[::2] for moves in stored()] == ["123", "234", "345", "456"][:count]
    assert (stranger.status, stranger.connections) == (404, 0)
    for tablet in tablets:
        assert [url for url in tablet.requests if not url.startswith(link)] == []
        assert tablet.errors == []
        assert tablet.page.locator(".xterm-screen canvas").count() > 0
        assert len(tablet.lines[0]) >= 120


@pytest.mark.long
def test_a_slow_and_shaky_touch_drops_one_disc(browser):
    with serving(KIOSK + SERVE) as (_, link):
        tablet = Tablet(browser, link)
        tablet.tap(INVITATION)
        point = column_point(tablet, 6)
        finger = tablet.page.context.new_cdp_session(tablet.page)
        slipped = {"x": point["x"] + 20, "y": point["y"] - 20}
        for step, points in (("touchStart", [point]), ("touchMove", [slipped]), ("touchEnd", [])):
            finger.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": points})
        tablet.wait_until(stored)
    assert [moves[::2] for moves in stored()] == ["6"]


@pytest.mark.long
def test_a_page_comes_back_after_a_crash_of_its_screen_or_of_the_server(browser):
    with serving(KIOSK + SERVE) as (server, link):
        tablet = Tablet(browser, link)
        tablet.tap(INVITATION)
        tablet.page.touchscreen.tap(**column_point(tablet, 2))
        tablet.wait_until(stored)
        screens_of(server)[0].kill()
        tablet.wait_until(lambda: tablet.connections == 2 and tablet.shows(INVITATION))
        server.kill()
    with serving([*KIOSK, "--serve", "--port", link.split(":")[2].split("/")[0]]):
        tablet.wait_until(lambda: tablet.connections == 3 and tablet.shows(INVITATION))
    assert stored()[0].startswith("2")


@pytest.mark.long
def test_a_served_dashboard_follows_the_store(browser):
    Store.open().add([make_game("4453")])
    with serving([*QC, "dashboard", *SERVE]) as (_, link):
        tablet = Tablet(browser, link)
        tablet.wait_until(lambda: tablet.shows("4 moves"))
        Store.open().add([make_game("333")])
        tablet.wait_until(lambda: tablet.shows("7 moves"))


@pytest.fixture
def xdotool(monkeypatch):
    """A desktop of the test's own, and a hand on its keyboard."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    argv = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, text=True) as desktop:
        monkeypatch.setenv("DISPLAY", f":{desktop.stdout.readline().strip()}")
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        yield lambda *words: subprocess.run(["xdotool", *words], capture_output=True).stdout.split()
        desktop.terminate()


@pytest.mark.long
def test_the_window_plays_and_no_shortcut_or_closing_leads_out(chromium, xdotool):
    def windows():
        return xdotool("search", "--onlyvisible", "--class", "chrom|edge")

    def play_until(games):
        wait_until(lambda: xdotool("key", "1") or len(stored()) == games)

    with subprocess.Popen([*KIOSK, "--window"]) as kiosk:
        try:
            opened = wait_until(windows)
            xdotool("mousemove", "200", "200")
            play_until(games=1)
            screens = screens_of(kiosk)
            shortcuts = [*"wntrposuhjl", *(f"shift+{key}" for key in "wnijb")]
            xdotool("key", *(f"ctrl+{key}" for key in shortcuts), "F1", "F5", "F11", "F12")
            xdotool("key", "alt+Left", "alt+Home", "shift+Escape", "n")
            play_until(games=2)
            assert (windows(), screens_of(kiosk)) == (opened, screens)

            xdotool("windowkill", opened[0])
            wait_until(lambda: not screens[0].is_running())
            play_until(games=3)
        finally:
            left = psutil.Process(kiosk.pid).children()
            kiosk.terminate()
    assert psutil.wait_procs(left, timeout=30)[1] == []
