"""Syncing again and again, through spells offline."""

import time
from collections.abc import Iterator

from storage.store import Store
from storage.sync.report import SyncReport
from storage.sync.scope import Scope
from storage.sync.shared import UnreachableError
from storage.sync.transfer import sync


def watch(
    store: Store, target: str | None, scope: Scope, pause_seconds: float
) -> Iterator[SyncReport | UnreachableError]:
    """Yields only news: the first outcome, a sync that did something, going offline, and return."""
    was_online = None
    # Once it has been reached, a target that turns up empty is a bare mount point.
    may_start = True
    while True:
        try:
            report = sync(store, target, scope, may_start=may_start)
        except UnreachableError as error:
            if was_online is not False:
                yield error
            was_online = False
        else:
            if not was_online or report.sent or report.received or report.damaged:
                yield report
            was_online, may_start = True, False
        time.sleep(pause_seconds)
