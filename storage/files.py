"""Files that are whole or absent after a crash, and that say which format they are in."""

import errno
import os
import time
import uuid
from contextlib import suppress
from pathlib import Path

from engine.errors import QuadConnectError

FORMAT = 1
SCRAP_SUFFIX = ".tmp"
_RENAME_PAUSES = (0.01, 0.05, 0.2, 0.5)


class WriteError(QuadConnectError):
    """A file could not be saved. Whatever it held before is unharmed."""

    def __init__(self, path: Path, cause: OSError) -> None:
        if cause.errno in (errno.ENOSPC, errno.EDQUOT):
            message = f"The disk is full, so nothing can be saved in {path}. Free some space."
        else:
            message = f"Nothing can be saved in {path}: {cause.strerror}."
        super().__init__(message)


class NewerFormatError(QuadConnectError):
    def __init__(self, source: object, version: int) -> None:
        super().__init__(
            f"{source} is in format {version}, from a newer QuadConnect, and was left untouched. "
            "Upgrade QuadConnect to open it."
        )


def write_atomically(path: Path, data: bytes, *, within: Path | None = None) -> None:
    """Once this returns, `data` survives a power cut; until then, the old content does.

    Missing folders are made, but never `within` itself, which may be a stick that was pulled.
    """
    scrap = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}{SCRAP_SUFFIX}")
    try:
        make_folder(path.parent, within=within)
        with scrap.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(scrap, path)
        sync_folder(path.parent)
    except OSError as error:
        raise WriteError(path.parent, error) from error
    finally:
        with suppress(OSError):
            scrap.unlink()


def make_folder(folder: Path, *, within: Path | None = None) -> None:
    if folder == within or folder.is_dir():
        return
    if folder.parent != folder:
        make_folder(folder.parent, within=within)
    folder.mkdir(exist_ok=True)
    sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename durable. Windows and some network shares cannot, and do not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _rename(scrap: Path, path: Path) -> None:
    # Windows refuses for as long as a reader holds the old file.
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            scrap.replace(path)
            return
        time.sleep(pause)
    scrap.replace(path)
