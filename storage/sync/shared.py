"""What a shared store must offer."""

from typing import Protocol

from engine.errors import QuadConnectError
from storage.shelf import Shelf


class UnreachableError(QuadConnectError):
    """The target is offline, unplugged or not the expected store. A later try may work."""


class SharedStore(Shelf, Protocol):
    @property
    def address(self) -> str:
        """Safe to print and to save: it holds no password."""

    def ids(self) -> set[str]:
        """Empty until the store is started; more than one if two kiosks started it at once."""

    def start(self) -> None: ...


def went_away(address: str) -> UnreachableError:
    return UnreachableError(
        f"{address} went away during the sync. Nothing is lost: sync again once it is back."
    )
