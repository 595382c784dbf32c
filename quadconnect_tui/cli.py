"""The `qc` command."""

import sys
from importlib import import_module
from importlib.util import find_spec

import typer

from engine.errors import QuadConnectError

COMMANDS = {
    "Play": ("play", "kiosk", "review"),
    "See": ("stats", "dashboard", "events", "players", "agents"),
    "Clone": ("train", "eval", "match", "paper"),
    "Move games": ("sync", "import", "export", "doctor"),
    "Scripts": ("predict", "solve"),
}

app = typer.Typer(
    name="qc",
    help="Connect Four that learns to play like the people who play it.",
    epilog="Example: qc play --opponent minimax:4",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


@app.callback()
def _root() -> None:
    pass


for panel, names in COMMANDS.items():
    for name in names:
        module = (
            f"quadconnect_tui.commands.{name}_"
            if name == "import"
            else f"quadconnect_tui.commands.{name}"
        )
        if find_spec(module) is None:
            continue
        command = import_module(module).command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=panel)
        else:
            app.command(name, rich_help_panel=panel)(command)


def main() -> None:
    try:
        app(prog_name="qc")
    except QuadConnectError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
