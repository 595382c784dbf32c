"""Syncing again and again, through spells offline."""

import time
from collections.abc import Iterator

from storage.files import WriteError
from storage.store import Store
from storage.sync.report import SyncReport
from storage.sync.scope import Scope
from storage.sync.shared import UnreachableError
from storage.sync.transfer import sync


def watch(
    store: Store, target: str | None, scope: Scope, pause_seconds: float
) -> Iterator[SyncReport | str]:
    """Yields only news: a sync that is the first in a while or did something, or a new obstacle."""
    obstacle: str | None = "not tried yet"
    # Once it has been reached, a target that turns up empty is a bare mount point.
    may_start = True
    while True:
        try:
            report = sync(store, target, scope, may_start=may_start)
        except (UnreachableError, WriteError, OSError) as error:
            if obstacle != (obstacle := str(error)):
                yield obstacle
        else:
            if obstacle or report.sent or report.received or report.damaged:
                yield report
            obstacle, may_start = None, False
        time.sleep(pause_seconds)
