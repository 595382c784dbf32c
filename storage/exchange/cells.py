"""What the text of one cell means."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from storage.exchange.faults import BadGameError, quoted
from storage.validation import MAX_MILLISECONDS, MAX_TEXT_LENGTH

MAX_NUMBER = 2**31 - 1

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "-"})
_YES = frozenset({"1", "1.0", "true", "yes"})
_NO = frozenset({"0", "0.0", "false", "no"}) | _MISSING
_SPREADSHEET_DIGITS = 15


def text(field: str, cell: str) -> str:
    words = " ".join(cell.split())
    if len(words) > MAX_TEXT_LENGTH:
        raise BadGameError(f"{field} is longer than {MAX_TEXT_LENGTH} characters")
    if not words.isprintable():
        raise BadGameError(f"{field} {quoted(words)} holds an unprintable character")
    return words


def is_missing(cell: str) -> bool:
    """Whether the cell is empty, or holds what R, pandas and databases write for nothing."""
    return cell.strip().lower() in _MISSING


@lru_cache(maxsize=1 << 16)
def whole_number(field: str, cell: str) -> int:
    match = re.fullmatch(r"([0-9]{1,10})([.,]00?)?", cell.strip())
    if not match or int(match[1]) > MAX_NUMBER:
        found = quoted(cell) if cell.strip() else "empty"
        raise BadGameError(f"{field} is {found}, but must be a whole number such as 4")
    return int(match[1])


def think_ms(cell: str) -> int | None:
    return None if is_missing(cell) else whole_number("think_ms", cell)


def flag(field: str, cell: str) -> bool:
    word = cell.strip().lower()
    if word not in _YES | _NO:
        raise BadGameError(f"{field} is {quoted(cell)}, but must be 1 or 0")
    return word in _YES


def played_at(cell: str) -> int | None:
    """Milliseconds since 1970. A time with no zone is in UTC."""
    written = cell.strip()
    if written.isascii() and written.isdigit() and len(written) in (10, 13):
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
    return (_EPOCH + milliseconds * _MILLISECOND).isoformat(timespec="milliseconds")[:-6] + "Z"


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
