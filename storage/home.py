"""Where this user's games, settings and models live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_home() -> Path:
    """`QC_HOME`, or else the user's data folder."""
    chosen = os.environ.get("QC_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("quadconnect", appauthor=False)
