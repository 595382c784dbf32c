"""One retraining of an event's clone, as a process of its own."""

import logging
import sys
from pathlib import Path

from quadconnect_tui.kiosk.supervision.children import stop_with_supervisor
from quadconnect_tui.kiosk.supervision.log import log_all_errors
from storage.store import Store

log = logging.getLogger("quadconnect_tui.kiosk.retraining")


def main(home: Path, event: str) -> None:
    log_all_errors(home)
    stop_with_supervisor()
    from agents.clones.people.booth import retrain_event

    games = [game for game in Store.open(home).games() if game.event == event]
    log.info(
        "Retrained on %d games of %s: %s", len(games), event, retrain_event(games, event).reason
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
