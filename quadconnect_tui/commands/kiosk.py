"""`qc kiosk`."""

from typing import Annotated

import typer

from quadconnect_tui.commands import options, serving_options


def command(
    event: Annotated[
        str | None,
        typer.Option(
            "--event",
            metavar="EVENT",
            help="The event to store games under. Default: QC_EVENT, the last one, or casual.",
            autocompletion=options.complete_event,
        ),
    ] = None,
    new_pin: Annotated[
        bool, typer.Option("--new-pin", help="Choose the operator's PIN, and stop.")
    ] = False,
    window: serving_options.Window = False,
    serve: serving_options.Serve = False,
    host: serving_options.Host = None,
    port: serving_options.Port = None,
    new_link: serving_options.NewLink = False,
    launcher: serving_options.Launcher = False,
) -> None:
    """Run an unattended booth. Ctrl+Q and the operator's PIN open the settings, and Quit.

    Example: qc kiosk --event smd2021
    """
    from quadconnect_tui.console import err
    from quadconnect_tui.kiosk.first_start import ask_for_pin, ensure_pin
    from quadconnect_tui.kiosk.lock import PinLock
    from quadconnect_tui.kiosk.settings import SettingsFile
    from quadconnect_tui.kiosk.supervision.supervisor import supervise
    from quadconnect_tui.serving.access import Access
    from storage.home import data_home

    access = Access.chosen(window, serve, host, port, new_link)
    home = data_home().absolute()
    if new_pin:
        ask_for_pin(PinLock(home))
        return
    settings = SettingsFile(home)
    started_as = settings.starting_event(event)
    ensure_pin(PinLock(home))
    if (changed := settings.read().event_for(started_as)) != started_as:
        err.print(f"The event is {changed}: the panel put it in place of {started_as}.")
    if launcher:
        from quadconnect_tui.serving.launcher import install_launcher

        arguments = ["kiosk", f"--event={started_as}", *(access.arguments if access else [])]
        for path in install_launcher("kiosk", arguments, terminal=not window):
            err.print(f"Wrote {path}")
    else:
        supervise(home, started_as, access)
