"""What can be wrong with a file of games."""

from typing import NamedTuple

from engine.errors import QuadConnectError


class UnreadableFileError(QuadConnectError):
    """No game of the file can be trusted, so skipping bad games is no remedy."""


class BadGameError(QuadConnectError):
    """One game is wrong; the others stand."""


class Fault(NamedTuple):
    line: int
    game: str
    """What the file calls the game, if anything."""
    reason: str

    def __str__(self) -> str:
        game = f", game {quoted(self.game)}" if self.game else ""
        return f"Line {self.line}{game}: {self.reason}."


def quoted(cell: str) -> str:
    """A user's text, short and with no control characters, for a message."""
    return repr(cell if len(cell) <= 50 else cell[:49] + "…")
