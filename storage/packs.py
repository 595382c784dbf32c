"""Packs: TinyDB files of records that never change, named by their hash.

{"quadconnect": {"1": {"format": 1}}, "_default": {"1": RECORD, "2": RECORD, ...}}
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from engine.errors import QuadConnectError
from storage import validation
from storage.files import FORMAT, NewerFormatError
from storage.records import Correction, Forgotten, Game, Guess, Name

Record = TypeVar("Record", bound=msgspec.Struct)

HEADER = {"quadconnect": {"1": {"format": FORMAT}}}
FULL_PACK_BYTES = 1_000_000
MAX_PACK_BYTES = 16_000_000
PACK_NAME = re.compile(r"[a-z]+/([0-9a-f])/\1[0-9a-f]{31}\.json")


class DamagedFileError(QuadConnectError):
    """Says what is wrong with a file, without naming it."""


@dataclass(frozen=True)
class Kind(Generic[Record]):
    folder: str
    record: type[Record]
    fault_in: Callable[[Sequence[Record]], str | None]


GAMES = Kind("games", Game, validation.fault_in_games)
GUESSES = Kind("guesses", Guess, validation.fault_in_guesses)
CORRECTIONS = Kind("corrections", Correction, validation.fault_in_corrections)
NAMES = Kind("names", Name, validation.fault_in_names)
FORGOTTEN = Kind("forgotten", Forgotten, validation.fault_in_markers)
KINDS: tuple[Kind[Any], ...] = (FORGOTTEN, CORRECTIONS, GAMES, GUESSES, NAMES)


@dataclass(frozen=True)
class Pack(Generic[Record]):
    name: str
    data: bytes
    records: Sequence[Record]


class _Version(msgspec.Struct):
    format: int


class _Header(msgspec.Struct):
    quadconnect: dict[str, _Version]


class _File(_Header, Generic[Record]):
    records: dict[str, Record] = msgspec.field(name="_default")


def packs_of(kind: Kind[Record], records: Iterable[Record]) -> Iterator[Pack[Record]]:
    """The records, once each, in as few packs as hold them."""
    held: dict[bytes, Record] = {}
    size = 0
    for record in records:
        document = _document(record)
        held[document] = record
        size += len(document)
        if size >= FULL_PACK_BYTES:
            yield _pack(kind, held)
            held, size = {}, 0
    if held:
        yield _pack(kind, held)


def unpack(kind: Kind[Record], name: str, data: bytes, *, trusted: bool = False) -> list[Record]:
    """The records of a pack. A `trusted` one was checked on its way in: its hash is enough."""
    if name != _name_of(kind, data):
        refuse_newer(name, data)
        raise DamagedFileError("it is empty, cut off, altered or too large")
    return parse(kind, name, data, trusted=trusted)


def parse(kind: Kind[Record], name: str, data: bytes, *, trusted: bool = False) -> list[Record]:
    try:
        file = msgspec.json.decode(data, type=_File[kind.record])  # type: ignore[name-defined]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        refuse_newer(name, data)
        raise DamagedFileError(f"it is not a whole file of {kind.folder}") from error
    _check_version(name, file)
    records: list[Record] = list(file.records.values())
    if not trusted and (fault := kind.fault_in(records)):
        raise DamagedFileError(fault)
    return records


def refuse_newer(name: object, data: bytes) -> None:
    try:
        header = msgspec.json.decode(data, type=_Header)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return
    _check_version(name, header)


def digest(record: msgspec.Struct) -> int:
    """A short stand-in for a record: stores compare these to learn what the other lacks."""
    return int.from_bytes(hashlib.sha256(msgspec.json.encode(record)).digest()[:8])


def _check_version(name: object, header: _Header) -> None:
    for version in header.quadconnect.values():
        if version.format > FORMAT:
            raise NewerFormatError(name, version.format)


def _document(record: msgspec.Struct) -> bytes:
    document = msgspec.json.encode(record)
    # A plain TinyDB reads in the system's encoding, and only ASCII is the same in all of them.
    return document if document.isascii() else json.dumps(msgspec.to_builtins(record)).encode()


def _pack(kind: Kind[Record], held: dict[bytes, Record]) -> Pack[Record]:
    table = {str(number): msgspec.Raw(document) for number, document in enumerate(held, 1)}
    data = msgspec.json.encode({**HEADER, "_default": table})
    return Pack(_name_of(kind, data), data, list(held.values()))


def _name_of(kind: Kind[Record], data: bytes) -> str:
    # FAT32 holds only about 16,000 long names a folder, hence sixteen folders.
    hashed = hashlib.sha256(data).hexdigest()[:32]
    return f"{kind.folder}/{hashed[0]}/{hashed}.json"
