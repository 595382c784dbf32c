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


def import_notes(imported: Imported) -> list[str]:
    return [str(fault) for fault in imported.skipped] + [
        f"The event {event!r} holds games of this file too, so they now count in both. "
        "If that was a mistake, leave one out with `qc events exclude --event`."
        for event in imported.also_under
    ]


def import_json(imported: Imported) -> dict[str, object]:
    return {
        "games": imported.games,
        "moves": imported.moves,
        "new": imported.new,
        "grown": imported.grown,
        "events": imported.events,
        "also_under": imported.also_under,
        "skipped": [fault._asdict() for fault in imported.skipped],
    }
