"""Where the kiosk keeps its own files: settings, PIN, log and locks."""

from pathlib import Path


def kiosk_folder(home: Path) -> Path:
    folder = home / "kiosk"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
