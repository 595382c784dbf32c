"""Numbers as every report words them."""

from agents.behaviour.rate import Rate
from storage.records import HUMAN

UNKNOWN = "–"


def percent(share: float | None, decimals: int = 0) -> str:
    return UNKNOWN if share is None else f"{share:.{decimals}%}"


def interval(rate: Rate) -> str:
    return UNKNOWN if rate.interval is None else percent_span(rate.interval)


def percent_span(shares: tuple[float, float], decimals: int = 0) -> str:
    low, high = shares
    return f"{low * 100:.{decimals}f}–{high:.{decimals}%}"


def distance(between_tables: float | None) -> str:
    return UNKNOWN if between_tables is None else f"{between_tables:.3f}"


def rate_json(rate: Rate) -> dict[str, object]:
    return {"count": rate.hits, "of": rate.chances, "share": rate.share, "interval": rate.interval}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def abridged(number: int) -> str:
    """In at most four characters."""
    if number < 10_000:
        return str(number)
    return f"{number / 1e3:.0f}k" if number < 999_500 else f"{number / 1e6:.2g}M"


def agent_title(agent: str, player: str | None = None) -> str:
    """`player` is the name of the one person whom a report is about."""
    return (player or "People") if agent == HUMAN else agent


def out_of(rate: Rate) -> str:
    """Such as `341 of 478 (71%)`."""
    return f"{rate.hits:,} of {rate.chances:,} ({percent(rate.share)})"
