"""How the kiosk's processes are started, and how they know when to stop."""

import os
import sys
import threading


def python_argv(module: str, *arguments: object) -> list[str]:
    # -P keeps the working folder off the path, where a folder called `storage` would hide ours.
    return [sys.executable, "-P", "-m", f"quadconnect_tui.kiosk.{module}", *map(str, arguments)]


def compute_on_one_thread() -> None:
    """In every process started from here on. Idle threads spin, on cores that a screen needs."""
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


def stop_with_supervisor() -> None:
    """Input is a pipe from the supervisor, which closes however that ends, `kill -9` included.

    Stopping dead is safe: every file that a chore writes is either whole or absent.
    """

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
