"""What browsers can ask for. Every path lies behind the link's secret."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler

from quadconnect_tui import theme
from quadconnect_tui.serving.session import Session

MAX_BROWSERS = 8
MAX_MESSAGE_BYTES = 65_536
HEARTBEAT_SECONDS = 15
PAGE = files(__package__) / "page"
TERMINAL = files("textual_serve") / "static"

# Where WebGL fails it takes the canvas renderer with it, and discs are drawn full of gaps.
# The other add-on would turn a name such as http://… into a way out.
_UNWANTED_ADD_ONS = re.compile(
    r"this\.(webgl|weblinks)Addon=new \w+\.\w+,this\.terminal\.loadAddon\(this\.\1Addon\),"
)

# Nothing is loaded from elsewhere; the sandbox allows no pop-up, download or form.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; "
    "img-src data:; connect-src 'self' ws://{host}; frame-ancestors 'none'; "
    "sandbox allow-scripts allow-same-origin"
)


@dataclass(frozen=True, slots=True)
class Look:
    title: str
    columns: int
    rows: int
    """The page takes the largest type that gives it this many columns and rows."""


async def _terminal_script(request: web.Request) -> web.Response:
    script = (TERMINAL / "js" / "textual.js").read_text("utf-8")
    return web.Response(text=_UNWANTED_ADD_ONS.sub("", script), content_type="text/javascript")


class Site:
    def __init__(
        self, argv: Sequence[str], look: Look, secret: str, on_exit: Callable[[int], None]
    ) -> None:
        self.was_visited = False
        self._argv = argv
        self._look = look
        self._secret = secret
        self._on_exit = on_exit
        self._sockets: set[web.WebSocketResponse] = set()

    def application(self) -> web.Application:
        root = f"/{self._secret}"
        app = web.Application(middlewares=[self._guard])
        app.add_routes(
            [
                web.get(root, self._add_slash),
                web.get(f"{root}/", self._page),
                web.get(f"{root}/screen", self._screen),
                web.get(f"{root}/terminal.js", _terminal_script),
                web.static(f"{root}/page", str(PAGE)),
                web.static(f"{root}/terminal", str(TERMINAL)),
            ]
        )
        app.on_shutdown.append(self._close_all)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        offered = request.raw_path.partition("?")[0].removeprefix("/").partition("/")[0]
        if not (offered.isascii() and secrets.compare_digest(offered, self._secret)):
            raise web.HTTPNotFound
        return await handler(request)

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(f"/{self._secret}/")

    async def _page(self, request: web.Request) -> web.Response:
        self._refuse_if_full()
        self.was_visited = True
        html = Template((PAGE / "index.html").read_text("utf-8")).substitute(
            title=self._look.title,
            columns=self._look.columns,
            rows=self._look.rows,
            background=theme.NIGHT,
            foreground=theme.MUTED,
        )
        headers = {
            "Content-Security-Policy": _POLICY.format(host=request.host),
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store",
        }
        return web.Response(text=html, content_type="text/html", headers=headers)

    async def _screen(self, request: web.Request) -> web.WebSocketResponse:
        if request.headers.get("Origin") != f"http://{request.host}":
            raise web.HTTPForbidden
        self._refuse_if_full()
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES)
        self._sockets.add(socket)
        try:
            await socket.prepare(request)
            session = Session(self._argv, socket)
            status = await session.play(request.query.get("width"), request.query.get("height"))
        finally:
            self._sockets.remove(socket)
        if status is not None:
            self._on_exit(status)
        return socket

    def _refuse_if_full(self) -> None:
        if len(self._sockets) >= MAX_BROWSERS:
            raise web.HTTPServiceUnavailable(
                text=f"All {MAX_BROWSERS} screens are in use. This page opens when one is free.",
                headers={"Refresh": "5"},
            )

    async def _close_all(self, app: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close(drain=False)
