"""The log file, where every error goes instead of the screen."""

import faulthandler
import logging
import os
import sys
from contextlib import suppress
from pathlib import Path

from quadconnect_tui.kiosk.folder import kiosk_folder

MAX_BYTES = 2_000_000


def log_path(home: Path) -> Path:
    return kiosk_folder(home) / "kiosk.log"


def start_logging(home: Path) -> None:
    path = log_path(home)
    with suppress(OSError):
        if path.stat().st_size > MAX_BYTES:
            path.replace(path.with_suffix(".old.log"))
    logging.raiseExceptions = False
    logging.basicConfig(filename=path, format="%(asctime)s [%(process)d] %(message)s")
    logging.getLogger("quadconnect_tui").setLevel(logging.INFO)


def log_all_errors(home: Path) -> None:
    """Also catch what Python and native libraries write to stderr as they die."""
    start_logging(home)
    with log_path(home).open("ab") as log:
        os.dup2(log.fileno(), sys.stderr.fileno())
    faulthandler.enable()
