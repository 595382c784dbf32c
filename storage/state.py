"""Small files of what this machine remembers, which can start afresh if they are damaged."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from storage.files import FORMAT, NewerFormatError, write_atomically


class State(msgspec.Struct):
    format: int = FORMAT


Remembered = TypeVar("Remembered", bound=State)


def load_state(path: Path, shape: type[Remembered]) -> Remembered:
    with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeError):
        data = path.read_bytes()
        if (version := msgspec.json.decode(data, type=State).format) > FORMAT:
            raise NewerFormatError(path, version)
        return msgspec.json.decode(data, type=shape)
    return shape()


def save_state(path: Path, state: State) -> None:
    write_atomically(path, msgspec.json.encode(state))
