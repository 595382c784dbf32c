"""A desktop launcher and an autostart entry for a `qc` command."""

import os
import plistlib
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from storage.files import write_atomically
from storage.home import data_home


def install_launcher(
    name: str, qc_arguments: Sequence[str], *, terminal: bool = False
) -> list[Path]:
    """The files that were written. Deleting them undoes this."""
    argv = [sys.executable, "-P", "-m", "quadconnect_tui", *qc_arguments]
    # A desktop starts programs without the shell's variables.
    home = str(data_home().absolute()) if os.environ.get("QC_HOME") else None
    files_for = {"win32": windows_files, "darwin": mac_files}.get(sys.platform, linux_files)
    files = files_for(name, argv, home, terminal)
    for path, content in files.items():
        write_atomically(path, content)
        path.chmod(0o644 if path.suffix == ".plist" else 0o755)
    return list(files)


def linux_files(name: str, argv: list[str], home: str | None, terminal: bool) -> dict[Path, bytes]:
    entry = (
        "[Desktop Entry]\n"
        "Type=Application\n"
        f"Name=QuadConnect {name}\n"
        f"Exec={' '.join(map(_desktop_quoted, _at_home(argv, home)))}\n"
        f"Terminal={str(terminal).lower()}\n"
        "Icon=applications-games\n"
        "Categories=Game;BoardGame;\n"
    )
    folders = (
        platformdirs.user_data_path() / "applications",
        platformdirs.user_config_path() / "autostart",
    )
    return {folder / f"quadconnect-{name}.desktop": entry.encode() for folder in folders}


def mac_files(name: str, argv: list[str], home: str | None, terminal: bool) -> dict[Path, bytes]:
    command = _at_home(argv, home)
    script = Path.home() / "Applications" / f"QuadConnect {name}.command"
    agent = {
        "Label": f"quadconnect.{name}",
        "ProgramArguments": ["/usr/bin/open", str(script)] if terminal else command,
        "RunAtLoad": True,
    }
    return {
        script: f"#!/bin/sh\nexec {shlex.join(command)}\n".encode(),
        Path.home() / "Library/LaunchAgents" / f"quadconnect.{name}.plist": plistlib.dumps(agent),
    }


def windows_files(
    name: str, argv: list[str], home: str | None, terminal: bool
) -> dict[Path, bytes]:
    lines = [
        "@echo off",
        "chcp 65001 >nul",
        *([f"set QC_HOME={_batch_escaped(home)}"] if home else []),
        f'"{argv[0].replace("%", "%%")}" {_batch_escaped(subprocess.list2cmdline(argv[1:]))}',
    ]
    menu = platformdirs.user_data_path(roaming=True) / "Microsoft/Windows/Start Menu/Programs"
    script = "".join(f"{line}\r\n" for line in lines).encode()
    return {folder / f"QuadConnect {name}.cmd": script for folder in (menu, menu / "Startup")}


def _at_home(argv: list[str], home: str | None) -> list[str]:
    return ["/usr/bin/env", f"QC_HOME={home}", *argv] if home else argv


def _desktop_quoted(argument: str) -> str:
    """Escaped twice, as the Desktop Entry format wants: as an argument, and then as a value."""
    quoted = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + quoted.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%") + '"'


def _batch_escaped(text: str) -> str:
    return re.sub(r'([&|<>()^"])', r"^\1", text).replace("%", "%%")
