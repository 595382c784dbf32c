"""A full-screen window with nothing else in it, lent by an installed browser."""

import asyncio
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from engine.errors import QuadConnectError

EXIT_SECONDS = 5
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
_MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
_WINDOWS_APPS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_FLAGS = (
    "--kiosk",
    "--edge-kiosk-type=fullscreen",
    "--no-first-run",
    "--no-default-browser-check",
    "--noerrdialogs",
    "--disable-pinch",
    "--disable-extensions",
    "--disable-features=Translate,OverscrollHistoryNavigation",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--password-store=basic",
    "--use-mock-keychain",
)


def find_browser() -> str:
    if browser := next(filter(None, map(shutil.which, _candidates())), None):
        return browser
    raise QuadConnectError(
        "--window needs Chromium, Chrome or Edge, and none was found. "
        "Install one, name it in QC_BROWSER, or use --serve with any browser."
    )


async def show_window(browser: str, link: str) -> str:
    """Returns once the window is closed, with the browser's last words."""
    # A profile of its own keeps the operator's tabs, history and passwords out of reach.
    with TemporaryDirectory(prefix="quadconnect-", ignore_cleanup_errors=True) as profile:
        log = Path(profile, "browser.log")
        with log.open("wb") as output:
            process = await asyncio.create_subprocess_exec(
                browser,
                *_arguments(link, profile),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            await process.wait()
        finally:
            with suppress(ProcessLookupError, TimeoutError):
                process.terminate()
                await asyncio.wait_for(process.wait(), EXIT_SECONDS)
            with suppress(ProcessLookupError):
                process.kill()
        # Complaints about D-Bus are never the cause.
        said = [
            line for line in log.read_text("utf-8", "replace").splitlines() if "dbus" not in line
        ]
        return said[-1].rpartition("] ")[2] if said else "nothing"


def _arguments(link: str, profile: str) -> list[str]:
    # Chromium's sandbox refuses to run as root.
    is_root = sys.platform == "linux" and os.geteuid() == 0
    return [
        *_FLAGS,
        *(["--no-sandbox", "--test-type"] if is_root else []),
        f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {urlsplit(link).hostname}",
        f"--user-data-dir={profile}",
        # Only in an app window can the page swallow shortcuts such as Ctrl+W and Ctrl+N.
        f"--app={link}?window",
    ]


def _candidates() -> Iterator[str]:
    if chosen := os.environ.get("QC_BROWSER"):
        yield chosen
        return
    yield from _COMMANDS
    yield from (f"/Applications/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if folder := os.environ.get(variable):
            yield from (str(Path(folder, app)) for app in _WINDOWS_APPS)
