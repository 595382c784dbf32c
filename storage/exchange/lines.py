"""A file as lines of text, within the size limits."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from storage.exchange.faults import UnreadableFileError

MAX_BYTES = 1_000_000_000
MAX_LINES = 5_000_000
DEFAULT_ENCODING = "utf-8"
STDIN = Path("-")


def too_large(limit: str) -> UnreadableFileError:
    return UnreadableFileError(f"The file holds more than {limit}. Import it in parts.")


class Lines:
    """Read from the top at each use, so that the file need not fit in memory."""

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self.count = sum(1 for _ in islice(self, MAX_LINES + 1))
        if self.count > MAX_LINES:
            raise too_large(f"{MAX_LINES:,} lines")

    def __iter__(self) -> Iterator[str]:
        self._text.seek(0)
        return chain([self._text.readline().removeprefix("\ufeff")], self._text)


@contextmanager
def open_lines(path: Path, encoding: str) -> Iterator[Lines]:
    with sys.stdin.buffer if path == STDIN else path.open("rb") as file:
        # A pipe can be read only once.
        source = file if file.seekable() else io.BytesIO(file.read(MAX_BYTES + 1))
        if source.seek(0, os.SEEK_END) > MAX_BYTES:
            raise too_large("1 GB")
        try:
            lines = Lines(io.TextIOWrapper(source, encoding))
        except LookupError:
            raise UnreadableFileError(
                f"{encoding!r} is no encoding. Try utf-16 or cp1252."
            ) from None
        except UnicodeError:
            raise UnreadableFileError(
                f'The file is not {encoding.upper()} text. Save it as "CSV UTF-8", '
                "or name its encoding, such as --encoding cp1252 or --encoding utf-16."
            ) from None
        yield lines
