"""Keeps text as text in a spreadsheet, with the apostrophe that spreadsheets use for that."""

import re

# Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
_FORMULA_START = re.compile(r"(^|;)(?=\s*[=+\-@'\"])")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
_NUMBER_OR_DATE = re.compile(
    rf"true|false|#.*|(?=.*\d)([\d\s.,:/%$€£()+-]|e(?=[\d+-])|[ap]m|{_MONTH})+", re.IGNORECASE
)


def shielded(text: str) -> str:
    """`text` in a form that no spreadsheet takes for a formula, a number or a date."""
    safe = _FORMULA_START.sub(r"\1'", text)
    return f"'{safe}" if _NUMBER_OR_DATE.fullmatch(safe) else safe


def unshielded(cell: str) -> str:
    return cell.removeprefix("'").replace(";'", ";")
