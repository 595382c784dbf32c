"""How the kiosk's processes are started, and how they know when to stop."""

import os
import sys
import threading


def python_argv(module: str, *arguments: object) -> list[str]:
    # -P keeps the working folder off the path, where a folder called `storage` would hide ours.
    return [sys.executable, "-P", "-m", f"quadconnect_tui.kiosk.{module}", *map(str, arguments)]


def keep_children_frugal() -> None:
    """For every process started from here on."""
    # Idle threads of NumPy and XGBoost spin, on cores that a screen needs.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # With a heap for each thread, glibc keeps the most that each ever held, and memory creeps up.
    os.environ["MALLOC_ARENA_MAX"] = "1"


def stop_with_supervisor() -> None:
    """Input is a pipe from the supervisor, which closes however that ends, `kill -9` included.

    Stopping dead is safe: every file that a chore writes is either whole or absent.
    """

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
