"""What a sync did."""

from dataclasses import astuple, dataclass, field


@dataclass(frozen=True)
class Counts:
    games: int = 0
    guesses: int = 0
    corrections: int = 0
    names: int = 0
    forgotten: int = 0

    def __bool__(self) -> bool:
        return any(astuple(self))


@dataclass(frozen=True)
class SyncReport:
    target: str
    """Never holds a password."""
    sent: Counts
    received: Counts
    waiting: Counts
    """Here and not there, because the sync's scope left them out."""
    not_received: Counts
    """There and not here, likewise."""
    in_progress: int = 0
    """Games being played, which go once they end."""
    started: bool = False
    """The target was empty, and is a shared store from now on."""
    dry_run: bool = False
    damaged: dict[str, str] = field(default_factory=dict)
    """Files at the target that were set aside, each with its fault."""
    repaired: list[str] = field(default_factory=list)
    """Damaged local files whose every record is back."""
    devices: dict[str, int] = field(default_factory=dict)
    """When each device last synced with the target, in milliseconds since 1970."""
