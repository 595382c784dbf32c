from typing import Annotated

import typer

from quadconnect_tui.commands.options import Events, Json, Names


def command(
    target: Annotated[
        str | None,
        typer.Argument(
            metavar="TARGET", help="A folder or a postgresql:// URL. Default: the last one."
        ),
    ] = None,
    events: Events = None,
    names: Names = False,
    push_only: Annotated[
        bool, typer.Option("--push-only", help="Send games, but receive none.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would move, and change nothing.")
    ] = False,
    keep_watching: Annotated[
        bool, typer.Option("--watch", help="Keep syncing, and retry quietly while offline.")
    ] = False,
    every: Annotated[
        float, typer.Option(min=0.1, max=86_400, metavar="SECONDS", help="The pause under --watch.")
    ] = 10,
    json: Json = False,
) -> None:
    """Swap games with a stick, a network folder or a PostgreSQL database.

    Only what is new is moved, and no game is ever deleted.

    Example: qc sync /media/stick
    """
    from dataclasses import asdict

    from engine.errors import QuadConnectError
    from quadconnect_tui.console import err, out, print_json, progress_bar
    from quadconnect_tui.reports.sync import damage_lines, sync_lines
    from storage.moments import local_time
    from storage.records import now_ms
    from storage.store import Store
    from storage.sync.report import SyncReport
    from storage.sync.scope import Scope
    from storage.sync.transfer import sync
    from storage.sync.watch import watch

    def show(report: SyncReport) -> None:
        for line in damage_lines(report):
            err.print(line)
        if json:
            print_json(asdict(report))
            out.file.flush()
        else:
            out.print("\n".join(sync_lines(report)), soft_wrap=True)

    store = Store.open()
    scope = Scope(events=events or (), names=names, receive=not push_only)
    if keep_watching:
        if dry_run:
            raise QuadConnectError("A dry run has nothing to watch. Leave out one of the two.")
        for outcome in watch(store, target, scope, every):
            if isinstance(outcome, SyncReport):
                err.print(local_time(now_ms()), style="dim")
                show(outcome)
            else:
                err.print(f"{outcome}\nTrying again every {every:g} s. Ctrl-C stops.")
        return
    with progress_bar() as progress:
        report = sync(store, target, scope, may_start=True, dry_run=dry_run, progress=progress)
    if events and not report.sent.games + report.received.games:
        # A mistyped event moves nothing, which must not pass for a good sync.
        store.require_events(events)
    show(report)
