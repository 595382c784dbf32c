"""A file as lines of text, within the size limits."""

import os
import sys
from pathlib import Path

from storage.exchange.faults import UnreadableFileError

MAX_BYTES = 1_000_000_000
MAX_LINES = 5_000_000
DEFAULT_ENCODING = "utf-8"
STDIN = Path("-")


def too_large(limit: str) -> UnreadableFileError:
    return UnreadableFileError(f"The file holds more than {limit}. Import it in parts.")


def read_lines(path: Path, encoding: str) -> list[str]:
    with sys.stdin.buffer if path == STDIN else path.open("rb") as file:
        fits = os.fstat(file.fileno()).st_size <= MAX_BYTES
        if not fits or len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise too_large("1 GB")
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise UnreadableFileError(f"{encoding!r} is no encoding. Try utf-16 or cp1252.") from None
    except UnicodeError:
        raise UnreadableFileError(
            f'The file is not {encoding.upper()} text. Save it as "CSV UTF-8", '
            "or name its encoding, such as --encoding cp1252 or --encoding utf-16."
        ) from None
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n", MAX_LINES + 1)
    if len(lines) > MAX_LINES + 1:
        raise too_large(f"{MAX_LINES:,} lines")
    return lines
