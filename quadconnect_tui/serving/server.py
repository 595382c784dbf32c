"""Serves a Textual program until the operator ends it."""

import asyncio
import logging
import signal
import socket
import threading
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from aiohttp import web

from engine.errors import QuadConnectError
from quadconnect_tui.serving import link
from quadconnect_tui.serving.access import Access
from quadconnect_tui.serving.site import Look, Site
from quadconnect_tui.serving.window import find_browser, show_window

log = logging.getLogger(__name__)

LOOKS = {
    "kiosk": Look("QuadConnect", columns=120, rows=44),
    "dashboard": Look("QuadConnect dashboard", columns=160, rows=48),
}
PORTS = {"kiosk": 8440, "dashboard": 8441}
STOP_POLL_SECONDS = 0.25
REOPEN_SECONDS = 1
SHUTDOWN_SECONDS = 10


def serve(
    screen_argv: Sequence[str],
    access: Access,
    name: str,
    *,
    quit_code: int | None = None,
    stop: threading.Event | None = None,
    on_crash: Callable[[str], None] = log.error,
) -> None:
    """Run `screen_argv` once for each browser, until `stop`, Ctrl+C or an exit with `quit_code`.

    After any other exit the page reconnects. Given a `quit_code`, closing the window is no way
    out either: it opens again.
    """
    over = stop or threading.Event()
    browser = find_browser() if access.window else None

    def on_exit(status: int) -> None:
        if status == quit_code:
            over.set()
        elif status:
            on_crash(f"A screen stopped with status {status} and is being restarted.")

    usual_port = PORTS[name] if access.serve else 0
    with _listen(access.host, usual_port if access.port is None else access.port) as listener:
        address, port = listener.getsockname()[:2]
        hosts = link.reachable_hosts(address)
        secret = link.lasting_secret(name, access.new_link) if access.serve else link.new_secret()
        site = Site(screen_argv, LOOKS[name], secret, on_exit)
        endings = [_until(over)]
        if browser:
            url = link.link_to(hosts[-1], port, secret)
            endings.append(_keep_window(browser, url, site, reopen=quit_code is not None))
        with _signals_set(over):
            if access.serve:
                link.announce(hosts, port, secret)
            asyncio.run(_run(site, listener, endings))


async def _run(
    site: Site, listener: socket.socket, endings: Sequence[Coroutine[None, None, None]]
) -> None:
    """Serve until the first of `endings` returns or raises."""
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        tasks = [asyncio.create_task(ending) for ending in endings]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        done.pop().result()
    finally:
        await runner.cleanup()


async def _keep_window(browser: str, url: str, site: Site, *, reopen: bool) -> None:
    while True:
        last_words = await show_window(browser, url)
        if not site.was_visited:
            raise QuadConnectError(
                "The window did not open. It needs a desktop; without one, use --serve.\n"
                f"{browser} said: {last_words}"
            )
        if not reopen:
            return
        await asyncio.sleep(REOPEN_SECONDS)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise QuadConnectError(
            f"Cannot listen on {host}, port {port}: {reason}. Choose another --host or --port."
        ) from error


async def _until(event: threading.Event) -> None:
    while not event.is_set():
        await asyncio.sleep(STOP_POLL_SECONDS)


@contextmanager
def _signals_set(event: threading.Event) -> Iterator[None]:
    with ExitStack() as undo:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if number := getattr(signal, name, None):
                undo.callback(signal.signal, number, signal.signal(number, lambda *_: event.set()))
        yield
