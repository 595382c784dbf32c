import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import settings

from engine.errors import QuadConnectError
from quadconnect_tui.serving.window import find_browser

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

QC = [sys.executable, "-m", "quadconnect_tui"]
BROWSER_FLAGS = [
    "--disable-3d-apis",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("QC_HOME", str(folder))
    monkeypatch.delenv("QC_EVENT", raising=False)
    return folder


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def qc():
    """Run `qc` as a real process. With `ok=False` it must refuse, and without a traceback."""

    def run(*arguments, stdin="", ok=True, **environment):
        done = subprocess.run(
            [*QC, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {name: str(value) for name, value in environment.items()},
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert (done.returncode == 0) == ok, done.stdout + done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def chromium():
    try:
        return find_browser()
    except QuadConnectError:
        pytest.skip("needs Chromium, Chrome or Edge")


@pytest.fixture
def browser(chromium):
    """Playwright's handle on a Chromium that has no GPU and can reach only the loopback."""
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)


def pytest_sessionfinish(session):
    """CI installs all that the tests need, so there a skip is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("QC_FORBID_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
