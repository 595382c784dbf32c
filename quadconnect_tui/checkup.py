"""Every check of `qc doctor`: the store's own, and those of the models and the terminal."""

from collections.abc import Callable

from rich.console import Console

from agents.clones import library
from engine.errors import QuadConnectError
from engine.progress import Progress
from storage import doctor
from storage.doctor import Finding
from storage.store import Store

SMALLEST_TERMINAL = (80, 24)
_COLOURS: dict[str | None, str] = {"truecolor": "all", "256": "256", None: "no"}


def check_booth(store: Store, terminal: Console, progress: Progress) -> dict[str, Finding]:
    checks: dict[str, Callable[[], Finding]] = {
        "store": lambda: doctor.check_store(store, progress),
        "space": lambda: doctor.check_space(store),
        "clock": lambda: doctor.check_clock(store),
        "models": check_models,
        "terminal": lambda: check_terminal(terminal),
        "sync": lambda: doctor.check_sync(store),
    }
    findings = {}
    for done, (name, check) in enumerate(checks.items()):
        progress(f"Checking the {name}", done, len(checks))
        try:
            findings[name] = check()
        except (QuadConnectError, OSError) as error:
            findings[name] = Finding("fail", str(error))
    return findings


def check_models() -> Finding:
    """Loading a model replays the positions on its card."""
    names, faults = library.names(), []
    for name in names:
        try:
            library.load(name)
        except (QuadConnectError, OSError) as error:
            faults.append(str(error))
    if missing := sorted(library.SHIPPED_NAMES.difference(names)):
        faults.append(f"Missing: {', '.join(missing)}. Install QuadConnect again.")
    if faults:
        return Finding("fail", "\n".join(faults))
    return Finding("ok", f"Each gives the answers on its card: {', '.join(names)}.")


def check_terminal(terminal: Console) -> Finding:
    if not terminal.is_terminal or terminal.is_dumb_terminal:
        return Finding(
            "warn",
            "This is no terminal that a board can be drawn in.",
            "Run this where the kiosk will run, or use `qc kiosk --window`.",
        )
    columns, rows = SMALLEST_TERMINAL
    colours = "no" if terminal.no_color else _COLOURS.get(terminal.color_system, "16")
    detail = f"{terminal.width}×{terminal.height}, {colours} colours, {terminal.encoding}."
    if not terminal.encoding.startswith("utf"):
        return Finding("fail", detail, "Discs need UTF-8: set LANG=C.UTF-8.")
    if terminal.width < columns or terminal.height < rows:
        return Finding("warn", detail, f"Make it at least {columns}×{rows}.")
    if colours in ("no", "16"):
        return Finding("warn", detail, "It plays, but `qc kiosk --window` looks far better.")
    return Finding("ok", detail)
