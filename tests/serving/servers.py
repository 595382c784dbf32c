"""A real server in a process of its own, on a free port of the loopback interface."""

import subprocess
import sys
import time
from contextlib import contextmanager

from quadconnect_tui.serving import site
from quadconnect_tui.serving.access import Access
from quadconnect_tui.serving.server import serve
from tests.serving import echo_app

PATIENCE_SECONDS = 120
CAP = 2
SHELL_BAIT = "$(echo injected); 'a b'"
ECHO_SERVER = [sys.executable, "-m", "tests.serving.servers"]


@contextmanager
def serving(argv):
    """Gives the process and its link."""
    with subprocess.Popen(
        argv, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            link = server.stdout.readline().strip()
            assert link, server.stderr.read()
            yield server, link
        finally:
            server.terminate()


def wait_until(condition, pause=time.sleep):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        pause(0.02)
    return found


if __name__ == "__main__":
    site.MAX_BROWSERS = CAP
    screen = [sys.executable, echo_app.__file__, SHELL_BAIT]
    serve(screen, Access(serve=True, port=0), "kiosk", quit_code=echo_app.QUIT)
