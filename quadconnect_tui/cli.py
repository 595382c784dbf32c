"""The `qc` command."""

import io
import re
import sys
from typing import Any, NoReturn

import typer

from engine.errors import QuadConnectError
from quadconnect_tui.commands import (
    agents,
    dashboard,
    doctor,
    eval,
    events,
    export,
    import_,
    kiosk,
    match,
    paper,
    play,
    players,
    predict,
    review,
    solve,
    stats,
    sync,
    train,
)

SECTIONS = {
    "Play": (play, kiosk, review),
    "See": (stats, dashboard, agents, events, players),
    "Clone": (train, eval, match, paper),
    "Move games": (sync, import_, export, doctor),
    "Scripts": (predict, solve),
}
_PASSWORD = re.compile(r"(:/+[^\s:/@]*:).*(?=@)|(password=)\S+")

app = typer.Typer(
    help="Connect Four that learns to play like the people who play it.",
    epilog="Example: qc play --opponent minimax:4",
)
for section, modules in SECTIONS.items():
    for module in modules:
        name = module.__name__.rpartition(".")[2].rstrip("_")
        if isinstance(module.command, typer.Typer):
            app.add_typer(module.command, name=name, rich_help_panel=section)
        else:
            app.command(name, rich_help_panel=section)(module.command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    root = typer.main.get_command(app)
    _show_flags_bare(root)
    try:
        sys.exit(root(sys.argv[1:] or ["--help"], prog_name="qc", standalone_mode=False))
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        path = context.command_path if context else "qc"
        _refuse(f"{error.format_message()}\nSee `{path} --help`.", error.exit_code)
    except typer.Abort:
        _refuse("Stopped.")
    except QuadConnectError as error:
        _refuse(str(error))
    except OSError as error:
        _refuse(f"{error.filename}: {error.strerror}." if error.filename else str(error))


def _refuse(message: str, status: int = 1) -> NoReturn:
    """A message may repeat an argument, and that may be a database's URL in the wrong place."""
    print(_PASSWORD.sub(r"\1\2***", message), file=sys.stderr)
    sys.exit(status)


def _show_flags_bare(command: Any) -> None:
    """Typer's help writes `<bool>` after a flag, as if it took a value."""
    for parameter in command.get_params(typer.Context(command)):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    for subcommand in getattr(command, "commands", {}).values():
        _show_flags_bare(subcommand)
