"""Times as operators type and read them, on this machine's clock."""

from datetime import date, datetime, time, timedelta

from engine.errors import QuadConnectError
from storage.validation import MAX_MILLISECONDS


def parse_moment(typed: str, *, end_of_day: bool = False) -> int:
    """Milliseconds since 1970. A bare time is today's; a bare date, that day's start or end."""
    try:
        moment = round(_parse(typed.strip(), end_of_day).timestamp() * 1000)
    except (ValueError, OverflowError, OSError):
        moment = -1
    if not 0 <= moment <= MAX_MILLISECONDS:
        raise QuadConnectError(
            f"{typed!r} is not a time. Write 09:30, 2021-10-18 or '2021-10-18 09:30'."
        )
    return moment


def local_time(moment: int | None) -> str:
    return "" if moment is None else f"{datetime.fromtimestamp(moment / 1000):%Y-%m-%d %H:%M}"


def _parse(typed: str, end_of_day: bool) -> datetime:
    if ":" not in typed:
        return datetime.combine(date.fromisoformat(typed) + timedelta(days=end_of_day), time())
    day, _, clock = typed.replace("T", " ").rpartition(" ")
    clock = f"0{clock}" if clock.find(":") == 1 else clock
    return datetime.fromisoformat(f"{day.strip() or date.today()}T{clock}")
