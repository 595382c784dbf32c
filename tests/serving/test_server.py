import re
import socket
from contextlib import AsyncExitStack, suppress

import aiohttp
import psutil
import pytest
import segno
from yarl import URL

from engine.errors import QuadConnectError
from quadconnect_tui.serving import link as links
from quadconnect_tui.serving.access import Access
from quadconnect_tui.serving.server import serve
from tests.serving.servers import CAP, ECHO_SERVER, SHELL_BAIT, serving, wait_until


@pytest.fixture
def served():
    with serving(ECHO_SERVER) as server_and_link:
        yield server_and_link


@pytest.fixture
async def client():
    async with aiohttp.ClientSession() as session:
        yield session


def connect(client, link):
    return client.ws_connect(f"{link}screen?width=200&height=9", origin=str(URL(link).origin()))


async def shown(connection, pattern):
    """Fails on any message that is not for the screen."""
    drawn = ""
    while not (found := re.search(pattern, drawn)):
        drawn += (await connection.receive_bytes()).decode()
    return found


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


async def test_nothing_is_given_without_the_link_or_to_another_origin(served, client):
    server, link = served
    assert URL(link).host == "127.0.0.1"
    root, near_miss = f"{URL(link).origin()}/", f"{link[:-2]}/"
    for base in (root, near_miss, f"{root}ü/"):
        for path in ("", "screen", "ws", "page/page.js", "terminal.js", "terminal/css/xterm.css"):
            async with client.get(base + path) as answer:
                assert answer.status == 404
    for origin in (None, "null", "http://127.0.0.1:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{link}screen", origin=origin)
    assert psutil.Process(server.pid).children() == []
    async with client.get(link.rstrip("/")) as answer:
        assert "<title>QuadConnect" in await answer.text()
    async with client.get(f"{link}terminal.js") as answer:
        assert "this.weblinksAddon" not in await answer.text()


async def test_a_screen_gets_no_shell_opens_no_link_and_outlasts_nonsense(served, client):
    async with connect(client, served[1]) as connection:
        await shown(connection, re.escape(SHELL_BAIT))
        for nonsense in ("{", "[]", '["stdin", 1]', '["stdin", "\\ud800"]', '["resize", {}]'):
            await connection.send_str(nonsense)
        await connection.send_json(["resize", {"width": 10**9, "height": 3}])
        await connection.send_json(["stdin", "\x1b[200~a paste that never ends"])
        for key in "la":
            await connection.send_json(["stdin", key])
            await shown(connection, f"key={key}")


async def test_browsers_past_the_cap_wait_until_one_leaves(served, client):
    _, link = served
    async with AsyncExitStack() as stack:
        held = [await stack.enter_async_context(connect(client, link)) for _ in range(CAP)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await connect(client, link)
        await held[0].close()
        while (await client.head(link)).status != 200:
            pass


async def test_a_crash_is_reported_and_only_the_quit_code_ends_the_server(served, client):
    server, link = served
    for key in "xq":
        async with connect(client, link) as connection:
            await shown(connection, "pid=")
            await connection.send_json(["stdin", key])
            async for _ in connection:
                pass
    assert server.wait() == 0
    assert "stopped with status 3" in server.stderr.read()


async def test_no_screen_outlives_a_server_that_is_killed(served, client):
    server, link = served
    async with connect(client, link) as connection:
        pid = int((await shown(connection, r"pid=(\d+) "))[1])
        server.kill()
        wait_until(lambda: has_ended(pid))


def test_the_link_lasts_until_it_is_renewed_and_only_its_owner_can_read_it(home):
    first = links.lasting_secret("kiosk", renew=False)
    assert len(first) >= 22
    assert links.lasting_secret("kiosk", renew=False) == first
    assert links.lasting_secret("dashboard", renew=False) != first
    assert links.lasting_secret("kiosk", renew=True) != first
    assert (home / "links").stat().st_mode & 0o077 == 0


def test_the_qr_code_shows_every_module_of_the_link():
    link = links.link_to("192.0.2.1", 8440, links.new_secret())
    lines = links.qr_code(link).plain.splitlines()
    rows = [[int(cell in dark) for cell in line] for line in lines for dark in ("▀█", "▄█")]
    matrix = [list(row) for row in segno.make_qr(link, error="l").matrix]
    assert [row[2:-2] for row in rows[2:-3]] == matrix


def test_a_link_never_names_the_wildcard_address():
    assert links.reachable_hosts("0.0.0.0")[-1] == "127.0.0.1"
    assert links.link_to("::1", 80, "s") == "http://[::1]:80/s/"


def test_mistakes_get_a_remedy(monkeypatch):
    with pytest.raises(QuadConnectError, match="go with --serve"):
        Access.chosen(True, False, "0.0.0.0", None, False)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        access = Access(serve=True, port=taken.getsockname()[1])
        with pytest.raises(QuadConnectError, match="Choose another --host or --port"):
            serve([], access, "kiosk")
    monkeypatch.setenv("QC_BROWSER", "no-such-browser")
    with pytest.raises(QuadConnectError, match="needs Chromium, Chrome or Edge"):
        serve([], Access(window=True), "kiosk")
    monkeypatch.setenv("QC_BROWSER", "false")
    with pytest.raises(QuadConnectError, match="The window did not open"):
        serve([], Access(window=True), "kiosk", quit_code=1)
