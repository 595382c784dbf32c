"""One browser's connection, and the process that draws for it."""

import asyncio
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from contextlib import suppress

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

MAX_CELLS = 500
"""Across or down. Drawing takes memory for every cell that a browser claims to have."""
EXIT_SECONDS = 5
_PASTE_END = "\x1b[201~"


class Session(AppService):
    """Unlike textual-serve's own, it starts no shell, opens no link and offers no download."""

    def __init__(self, argv: Sequence[str], socket: web.WebSocketResponse) -> None:
        super().__init__(
            argv[0],
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=self._hang_up,
            download_manager=DownloadManager(),
        )
        self._argv = argv
        self._socket = socket

    async def play(self, width: object, height: object) -> int | None:
        """Relay until either end stops. Gives the exit status if the program stopped first."""
        await self.start(_cells(width), _cells(height))
        assert self._process
        assert self._task
        process, relay = self._process, asyncio.create_task(self._relay_input())
        try:
            await asyncio.wait([relay, self._task], return_when=asyncio.FIRST_COMPLETED)
            browser_left = relay.done()
        finally:
            relay.cancel()
            # Ending its input lets the program save its game and leave.
            self.stdin.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), EXIT_SECONDS)
            with suppress(ProcessLookupError):
                process.kill()
        status = await process.wait()
        return None if browser_left else status

    async def on_data(self, payload: bytes) -> None:
        # The program's output must go on being read, or it would block before it could exit.
        with suppress(ConnectionError):
            await super().on_data(payload)

    async def on_meta(self, data: bytes) -> None:
        """Drops requests to open links and deliver files. An exit shows as the output's end."""

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        environment = self._build_environment(width, height)
        environment["TEXTUAL_DRIVER"] = "quadconnect_tui.serving.driver:ServedDriver"
        # That is a wish about the server's terminal, not about this browser.
        environment.pop("NO_COLOR", None)
        self._process = await asyncio.create_subprocess_exec(
            *self._argv,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=environment,
            start_new_session=True,
        )
        self._stdin = self._process.stdin
        return self._process

    async def _hang_up(self) -> None:
        await self._socket.close()

    async def _relay_input(self) -> None:
        async for message in self._socket:
            with suppress(ValueError, RecursionError):
                match message.json() if message.type is WSMsgType.TEXT else None:
                    case ["stdin", str(keys)]:
                        # A paste that was opened and never closed would swallow all later keys.
                        closing = _PASTE_END if "~" in keys else ""
                        await self.send_bytes((keys + closing).encode())
                    case ["resize", {"width": width, "height": height}]:
                        await self.set_terminal_size(_cells(width), _cells(height))
                    case ["focus"]:
                        await self.focus()


def _cells(claimed: object) -> int:
    text = str(claimed)[:9]
    return max(1, min(int(text), MAX_CELLS)) if text.isdecimal() else 80
