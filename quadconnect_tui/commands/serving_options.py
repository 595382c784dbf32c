"""Options of the commands that can show their screen in a window or a browser."""

from typing import Annotated

import typer

_PANEL = "In a window or a browser"

Window = Annotated[
    bool,
    typer.Option(
        "--window",
        help="Open full screen in a window of its own. Needs Chromium, Chrome or Edge.",
        rich_help_panel=_PANEL,
    ),
]
Serve = Annotated[
    bool,
    typer.Option(
        "--serve", help="Print a private link and a QR code for browsers.", rich_help_panel=_PANEL
    ),
]
Host = Annotated[
    str | None,
    typer.Option(
        "--host",
        metavar="ADDRESS",
        help="Where --serve listens. Default: this computer only; 0.0.0.0 lets tablets in.",
        rich_help_panel=_PANEL,
    ),
]
Port = Annotated[
    int | None,
    typer.Option(
        "--port",
        metavar="PORT",
        min=0,
        max=65535,
        help="Default: 8440 for the kiosk and 8441 for the dashboard; 0 takes any free one.",
        rich_help_panel=_PANEL,
    ),
]
NewLink = Annotated[
    bool,
    typer.Option(
        "--new-link", help="Make a new link; the old one stops working.", rich_help_panel=_PANEL
    ),
]
Launcher = Annotated[
    bool,
    typer.Option(
        "--install-launcher",
        help="Write a desktop launcher and an autostart entry for this command, and stop.",
        rich_help_panel=_PANEL,
    ),
]
