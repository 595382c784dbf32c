"""How the operator wants a screen to be reached."""

from dataclasses import dataclass
from typing import Self

from engine.errors import QuadConnectError

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True, slots=True)
class Access:
    window: bool = False
    serve: bool = False
    """Browsers that have the link are let in."""
    host: str = LOOPBACK
    port: int | None = None
    new_link: bool = False

    @classmethod
    def chosen(
        cls, window: bool, serve: bool, host: str | None, port: int | None, new_link: bool
    ) -> Self | None:
        """From the command line's options. None means the terminal."""
        if not serve and (host is not None or new_link or (port is not None and not window)):
            raise QuadConnectError("--host, --port and --new-link go with --serve.")
        return cls(window, serve, host or LOOPBACK, port, new_link) if window or serve else None

    @property
    def arguments(self) -> list[str]:
        """The options that give the same access at a later start."""
        return [
            *(["--window"] if self.window else []),
            *(["--serve"] if self.serve else []),
            *(["--host", self.host] if self.host != LOOPBACK else []),
            *(["--port", str(self.port)] if self.port is not None else []),
        ]
