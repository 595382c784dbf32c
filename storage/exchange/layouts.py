"""Tells a table from JSON Lines and from plain move strings, and reads each as rows."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, islice, tee
from operator import itemgetter
from typing import NamedTuple

import msgspec

from storage.exchange.faults import Fault, UnreadableFileError
from storage.exchange.fields import Row, field_named
from storage.exchange.lines import Lines
from storage.exchange.spreadsheet import unshielded

DELIMITERS = ",;\t|"
MAX_TITLE_LINES = 100
_EMPTY_OR_COMMENT = re.compile(r"""[\s,;|"]*$|\s*(#(?!\d+[,;\t|])|//|```)""")
_WORD = re.compile(r"[^\W\d]{3}")
_TITLE = re.compile(rf"\D*?{_WORD.pattern}")
MOVE_FIELDS = ("game_id", "ply", "column")

Entry = tuple[int, Row | Fault]
"""A line's number, and what it holds."""


class Header(NamedTuple):
    line: int
    delimiter: str
    fields: list[str | None]


def entries(lines: Lines) -> Iterator[Entry]:
    top = [line.strip()[:10_000] for line in islice(filter(_has_content, lines), MAX_TITLE_LINES)]
    if re.match(r"\[\s*\{", "".join(top[:2])):
        raise UnreadableFileError(
            "The file is one JSON array. Write it as JSON Lines, one object a line: jq -c '.[]'."
        )
    if any(re.match(r'\{\s*"', line) for line in top):
        return _json_entries(lines)
    if header := _find_header(lines):
        return _table_entries(lines, header)
    is_prose = all(_WORD.search(line.partition("#")[0]) for line in top)
    return iter(()) if is_prose else _plain_entries(lines)


def _has_content(line: str) -> bool:
    return line[:1].isalnum() or _EMPTY_OR_COMMENT.match(line) is None


def _find_header(lines: Lines) -> Header | None:
    """The line near the top, split in the way, that names the most fields."""
    headers = [
        Header(number, delimiter, [field_named(cell) for cell in cells])
        for number, line in enumerate(islice(lines, MAX_TITLE_LINES), 1)
        for delimiter in DELIMITERS
        for cells in csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True)
    ]
    best = max(headers, key=lambda header: len(set(header.fields) - {None}), default=None)
    named = Counter(filter(None, best.fields if best else ()))
    if best is None or (len(named) < 2 and "moves" not in named):
        return None
    if twice := [field for field, count in named.items() if count > 1]:
        raise UnreadableFileError(f"Line {best.line}: two columns are {twice[0]}. Remove one.")
    missing = [field for field in MOVE_FIELDS if field not in named]
    if missing and "moves" not in named:
        raise UnreadableFileError(
            f"Line {best.line}: the header lacks {' and '.join(missing)}. "
            "It needs game_id, ply and column (one move a row) or moves (one game a row)."
        )
    return best


def _table_entries(lines: Lines, header: Header) -> Iterator[Entry]:
    width = len(header.fields)
    one_move_a_row = all(field in header.fields for field in MOVE_FIELDS)
    unused = ("moves",) if one_move_a_row else ("ply", "column")
    pick = _picker([None if field in unused else field for field in header.fields])
    body = islice(lines, header.line - 1, None)
    heading = next(body)
    written, to_split = tee(body)
    reader = csv.reader(to_split, delimiter=header.delimiter, skipinitialspace=True)
    number = header.line + 1
    try:
        for cells in reader:
            line, following = next(written), header.line + reader.line_num + 1
            if following > number + 1:
                line += "".join(islice(written, following - number - 1))
                if line.count('"') % 2:
                    raise csv.Error
            if _has_content(line) and line != heading:
                if "'" in line:
                    cells = [unshielded(cell) for cell in cells]
                row = Row._make(pick(cells + [""] * max(1, width + 1 - len(cells))))
                if len(cells) > width and "".join(cells[width:]).strip():
                    reason = f"it has {len(cells)} cells, but the header has {width}"
                    yield number, Fault(number, row.game_id.strip(), reason)
                else:
                    yield number, row
            number = following
    except csv.Error:
        raise UnreadableFileError(
            f"Line {number}: a quotation mark is never closed, or a cell is far too long."
        ) from None


def _picker(fields: Sequence[str | None]) -> Callable[[list[str]], tuple[str, ...]]:
    """Puts cells in the order of a `Row`. A missing field takes an extra, empty, last cell."""
    places = {field: place for place, field in enumerate(fields)}
    return itemgetter(*(places.get(field, len(fields)) for field in Row._fields))


def _json_entries(lines: Lines) -> Iterator[Entry]:
    decode = msgspec.json.Decoder(dict[str, object]).decode
    picker_for = lru_cache(maxsize=256)(lambda keys: _picker([*map(field_named, keys)]))
    for number, line in enumerate(lines, 1):
        if not _has_content(line):
            continue
        try:
            record = decode(line.strip())
        except (msgspec.DecodeError, RecursionError) as error:
            yield number, Fault(number, "", f"it is no JSON object ({error})")
            continue
        cells = [
            each if type(each) is str else str(each) if type(each) is int else _json_text(each)
            for each in record.values()
        ]
        yield number, Row._make(picker_for(tuple(record))([*cells, ""]))


def _json_text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def _plain_entries(lines: Lines) -> Iterator[Entry]:
    numbered = ((number, line) for number, line in enumerate(lines, 1) if _has_content(line))
    for number, line in dropwhile(lambda each: _TITLE.match(each[1]), numbered):
        yield number, Row(moves=line.partition("#")[0].strip().strip("\"'" + DELIMITERS))
