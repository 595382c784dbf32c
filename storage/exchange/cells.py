"""What the text of one cell means."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from storage.exchange.faults import BadGameError, quoted
from storage.players import MAX_NAME_LENGTH
from storage.validation import MAX_MILLISECONDS, MAX_TEXT_LENGTH

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_MISSING = frozenset({"", "-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None"})
_YES = frozenset({"1", "1.0", "true", "yes"})
_NO = frozenset({"0", "0.0", "false", "no"})
_SPREADSHEET_DIGITS = 15


def words(cell: str) -> str:
    """What a reader sees in the cell: no stray spaces, and nothing invisible."""
    if not cell.isprintable():
        cell = "".join(each for each in cell if each.isprintable() or each.isspace())
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def text(field: str, cell: str) -> str:
    if len(found := words(cell)) > MAX_TEXT_LENGTH:
        raise BadGameError(f"{field} is longer than {MAX_TEXT_LENGTH} characters")
    return found


def name(cell: str) -> str:
    """As much of a name as a store keeps. No game is refused for what its player is called."""
    return words(cell)[:MAX_NAME_LENGTH].rstrip()


def is_missing(cell: str) -> bool:
    """Whether the cell is empty, or holds what R, pandas and databases write for nothing."""
    return cell.strip() in _MISSING


@lru_cache(maxsize=1 << 16)
def whole_number(field: str, cell: str) -> int:
    if not (match := re.fullmatch(r"(\d{1,12})([.,]00?)?", cell.strip())):
        found = quoted(cell) if cell.strip() else "empty"
        raise BadGameError(f"{field} is {found}, but must be a plain whole number")
    return int(match[1])


def think_ms(cell: str) -> int | None:
    if cell.isdecimal() and len(cell) < 10:
        return int(cell)
    if is_missing(cell):
        return None
    # `4.873` is refused, for in much of the world it means 4873.
    if re.fullmatch(r"(?![1-9]\d{0,2}[.,]\d{3}$)\d{1,9}[.,]\d+", cell.strip()):
        return round(float(cell.replace(",", ".")))
    return whole_number("think_ms", cell)


def flag(field: str, cell: str) -> bool:
    word = cell.strip().lower()
    if word not in _YES | _NO and not is_missing(cell):
        raise BadGameError(f"{field} is {quoted(cell)}, but must be 1 or 0")
    return word in _YES


def played_at(cell: str) -> int | None:
    """Milliseconds since 1970. A time with no zone is in UTC."""
    written = cell.strip()
    if len(written) in (10, 13) and written.isdecimal():
        return int(written.ljust(13, "0"))
    try:
        time = datetime.fromisoformat(written)
    except ValueError:
        if is_missing(written):
            return None
        raise BadGameError(
            f"played_at is {quoted(cell)}, but must be written like 2021-10-18T14:30:00Z"
        ) from None
    moment = ((time if time.tzinfo else time.replace(tzinfo=UTC)) - _EPOCH) // _MILLISECOND
    if not 0 <= moment <= MAX_MILLISECONDS:
        raise BadGameError(f"played_at is {quoted(cell)}, but must lie between 1970 and 3000")
    return moment


def time_text(milliseconds: int) -> str:
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{_minute_text(minutes)}:{rest // 1000:02}.{rest % 1000:03}Z"


@lru_cache(maxsize=64)
def _minute_text(minutes: int) -> str:
    return f"{_EPOCH + timedelta(minutes=minutes):%Y-%m-%dT%H:%M}"


def move_digits(cell: str) -> str:
    """The digits of `4453`, or of `4 4 5 3` and the like."""
    written = cell.strip().strip("[]")
    rounded = len(written) > _SPREADSHEET_DIGITS and re.fullmatch(r"[1-9]{15}0+", written)
    if rounded or re.fullmatch(r"\d([.,]\d+)?[eE]\+?\d+", written):
        raise BadGameError(
            f"a spreadsheet turned the moves into the number {written[:50]}, and digits were lost; "
            "format the column as text and enter them again"
        )
    if match := re.fullmatch(r"([0-9]{2,})\.0+|[0-9]+|[0-9]([\s,;-]+[0-9])+[\s,;]*", written):
        return match[1] or re.sub(r"[^0-9]", "", written)
    if not written:
        raise BadGameError("it has no moves")
    raise BadGameError(f"{quoted(written)} is not a list of columns such as 4453")
