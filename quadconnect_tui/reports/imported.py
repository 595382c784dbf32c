"""What an import did."""

from quadconnect_tui.reports.figures import counted
from storage.exchange.importing import Imported

EVENTS_SHOWN = 5


def import_summary(imported: Imported) -> str:
    events = ", ".join(imported.events)
    if len(imported.events) > EVENTS_SHOWN:
        events = counted(len(imported.events), "event")
    others = {
        "carried on": imported.grown,
        "already stored": imported.games - imported.new - imported.grown,
        "skipped as bad": len(imported.skipped),
    }
    outcomes = [f"{count:,} {outcome}" for outcome, count in others.items() if count]
    return (
        f"Read {counted(imported.games, 'game')} ({counted(imported.moves, 'move')}) of {events}: "
        f"{', '.join([f'{imported.new:,} new', *outcomes])}."
    )


def import_json(imported: Imported) -> dict[str, object]:
    return {
        "games": imported.games,
        "moves": imported.moves,
        "new": imported.new,
        "grown": imported.grown,
        "events": imported.events,
        "skipped": [fault._asdict() for fault in imported.skipped],
    }
