"""What the search has proved: a floor and a ceiling for the score of each position.

An entry is one word, so threads share the table without locks, and it holds the whole key, so a
match is never false:

    | key: 49 bits | ceiling: 6 bits | floor: 6 bits |

Early positions are few and dear; they go to one large part that all threads share. Late ones are
many and cheap; each thread keeps those in a part of its own that fits its core's cache.
"""

from typing import Any

import numba
import numpy as np

from engine.bitboard import board_key, mirrored
from engine.compiled import inlined
from engine.lanes import Lanes, gather, minimum, where

EARLY_BITS = 22
LATE_BITS = 16
LATE_PLY = 23
MAX_THREADS = 16
MIRROR_PLY = 14
"""Later than this, a search seldom meets a position's mirror image."""
CLAIM_PLY = 20
"""Later than this, a search is too short to be worth keeping other threads out of."""
CLAIMS = 1 << 12

SCORE_BITS = 6
SCORE_MASK = (1 << SCORE_BITS) - 1
UNKNOWN = 1 << (SCORE_BITS - 1)
"""Beyond every score. Bounds are kept as distances from it, so that zero bits claim nothing."""
SCATTER = 0x1E3779B97F4A7C15

LAYOUT = np.dtype(
    [
        ("entries", np.int64, (1 << EARLY_BITS) + (MAX_THREADS << LATE_BITS)),
        ("claims", np.int64, CLAIMS),
    ]
)
TABLE = numba.from_dtype(LAYOUT)


def new_table() -> Any:
    """Its pages take memory only once they are written to."""
    return np.zeros(1, LAYOUT)[0]


@inlined
def keys_of(movers: Lanes, boards: Lanes, ply: int) -> Lanes:
    keys = board_key(movers, boards)
    if ply <= MIRROR_PLY:
        keys = minimum(keys, board_key(mirrored(movers), mirrored(boards)))
    return keys


@inlined
def slots_of(keys: Lanes, ply: int, thread: int) -> Lanes:
    bits, start = EARLY_BITS, 0
    if ply >= LATE_PLY:
        bits, start = LATE_BITS, (1 << EARLY_BITS) + (thread << LATE_BITS)
    return start + ((keys * SCATTER) >> (64 - bits))


@inlined
def look_up(table: Any, slots: Lanes, keys: Lanes) -> tuple[Lanes, Lanes]:
    """The floors and the ceilings. An entry that belongs to another key tells nothing."""
    entries = gather(table.entries, slots)
    known = where((entries >> 2 * SCORE_BITS) ^ keys, 0, entries)
    return (known & SCORE_MASK) - UNKNOWN, UNKNOWN - (known >> SCORE_BITS & SCORE_MASK)


@inlined
def store(table: Any, slot: int, key: int, floor: int, ceiling: int) -> None:
    table.entries[slot] = (key << SCORE_BITS | UNKNOWN - ceiling) << SCORE_BITS | floor + UNKNOWN


@inlined
def claim(table: Any, slot: int, key: int, ply: int) -> None:
    """Tell other threads that this one is searching `key`; 0 withdraws the claim."""
    if ply <= CLAIM_PLY:
        table.claims[slot & (CLAIMS - 1)] = key


@inlined
def unclaimed(table: Any, slots: Lanes, keys: Lanes) -> Lanes:
    """Not zero for the keys that no thread is searching."""
    differences: Lanes = gather(table.claims, slots & (CLAIMS - 1)) ^ keys
    return differences
