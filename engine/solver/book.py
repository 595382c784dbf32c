"""The opening book of `bitbully-databases` (MIT, Markus Thill): scores of positions of 12 discs.

Its file is a sorted run of five-byte entries: a board as a signed big-endian integer, then a signed
byte that is 0 for a draw, or 100 less the plies left, negated if the second player wins. It holds
one of each pair of mirror images, and leaves out some boards that are about to be won.
"""

from functools import cache
from typing import Any

import numba
import numpy as np
from bitbully_databases import BitBullyDatabases

from engine.bitboard import COLUMNS, cell, mirrored
from engine.compiled import inlined, kernel
from engine.scores import win_score

BOOK_PLY = 12
ENTRIES = 4_200_899
NOT_IN_BOOK = 99
LAYOUT = np.dtype([("entries", np.uint8, (ENTRIES, 5))])
BOOK = numba.from_dtype(LAYOUT)


@cache
def open_book() -> Any:
    """Mapped, so only the pages that are looked at take memory."""
    return np.memmap(BitBullyDatabases.get_database_path("12-ply-dist"), LAYOUT, mode="c")[0]


@inlined
def board_code(first_player: int, occupied: int) -> int:
    """Column by column from the bottom: 10 and 11 for the two sides' discs, then a 0."""
    code = 0
    for column in range(COLUMNS):
        disc = cell(column, 0)
        while disc & occupied:
            code = code << 2 | (0b10 if disc & first_player else 0b11)
            disc <<= 1
        code <<= 1
    return code << 1


@inlined
def code_at(book: Any, index: int) -> int:
    code = 0
    for byte in range(4):
        code = code << 8 | book.entries[index, byte]
    return code


@kernel(numba.int64(BOOK, numba.int64, numba.int64))
def book_score(book: Any, mover: int, occupied: int) -> int:
    """The score of a position of `BOOK_PLY` discs, or `NOT_IN_BOOK`."""
    for code in board_code(mover, occupied), board_code(mirrored(mover), mirrored(occupied)):
        low, high = 0, ENTRIES - 1
        while low < high:
            middle = (low + high) >> 1
            if np.int32(code_at(book, middle)) < np.int32(code):
                low = middle + 1
            else:
                high = middle
        if code_at(book, low) == code:
            value = np.int8(book.entries[low, 4])
            plies_left = 100 - abs(int(value))
            return int(np.sign(value)) * win_score(BOOK_PLY + plies_left - 1)
    return NOT_IN_BOOK
