"""`qc dashboard`."""

from typing import Annotated

import typer

from quadconnect_tui.commands import options, serving_options


def command(
    events: options.Events = None,
    follow: Annotated[
        str | None,
        typer.Option(
            metavar="TARGET",
            help="Keep fetching the fleet's games from this shared store. Default: the last one.",
        ),
    ] = None,
    local: Annotated[
        bool, typer.Option("--local", help="Fetch nothing: show this store alone.")
    ] = False,
    lock: Annotated[
        bool, typer.Option("--lock", help="Ask for the operator's PIN before quitting.")
    ] = False,
    window: serving_options.Window = False,
    serve: serving_options.Serve = False,
    host: serving_options.Host = None,
    port: serving_options.Port = None,
    new_link: serving_options.NewLink = False,
    launcher: serving_options.Launcher = False,
) -> None:
    """Show live analytics on a second screen.

    Example: qc dashboard --event smd2021
    """
    from threading import Thread

    from engine.errors import QuadConnectError
    from quadconnect_tui.console import err, progress_bar
    from quadconnect_tui.dashboard import start
    from quadconnect_tui.kiosk.first_start import ensure_pin
    from quadconnect_tui.kiosk.lock import PinLock
    from quadconnect_tui.kiosk.supervision.log import start_logging
    from quadconnect_tui.serving.access import Access
    from quadconnect_tui.terminal import require_terminal
    from storage.records import event_name
    from storage.store import Store

    access = Access.chosen(window, serve, host, port, new_link)
    events = list(dict.fromkeys(map(event_name, events or ())))
    if local and follow is not None:
        raise QuadConnectError("--local fetches nothing, so it cannot go with --follow.")
    if access is None and not launcher:
        require_terminal()
    store = Store.open()
    if lock:
        ensure_pin(PinLock(store.home))
    if follow is not None:
        # In plain sight this once, so that a mistyped target is told. A launcher holds no target,
        # as that may hold a password: it follows the remembered one.
        with progress_bar() as progress:
            start.fetch(store, follow, events, remember=launcher, progress=progress)
    if launcher:
        from quadconnect_tui.serving.launcher import install_launcher

        flags = ["--lock"] * lock + ["--local"] * local + (access.arguments if access else [])
        arguments = ["dashboard", *(f"--event={event}" for event in events), *flags]
        for path in install_launcher("dashboard", arguments, terminal=not window):
            err.print(f"Wrote {path}")
        return
    start_logging(store.home)
    if not local:
        Thread(target=start.keep_fetching, args=(store, follow, events), daemon=True).start()
    start.show(store, events, access, locked=lock)
