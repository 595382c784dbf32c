"""A process for the fault tests to kill: python -m tests.storage.store.worker JOB ROUNDS [PLACE]

It says `ready`, and then, line by line, what a user would have seen done.
"""

import sys
from pathlib import Path

import numpy as np

from engine.errors import QuadConnectError
from storage import archive, packs
from storage.exchange.importing import import_contents
from storage.exchange.reading import Hints, read_file
from storage.store import Store
from storage.sync.transfer import sync
from tests.games import PERSON, random_position


def play(store, plies=42):
    with store.begin("expo") as live:
        for column in random_position(np.random.default_rng(), plies).moves:
            live.record(column, PERSON, 1)
            print(live.game.id, live.game.moves, flush=True)


def pack(store):
    """Games so short that most of the time goes on packing and merging."""
    play(store, plies=1)


def import_(store, file):
    import_contents(store, read_file(Path(file), Hints("web", ("human",))), skip_bad=False)


def push(store, target):
    pack(store)
    sync(store, target, may_start=True)


def stall(store, target):
    """Sync, but wait for a line of input once the first pack is across."""

    def progress(task, done, total):
        if task == "Sending games" and done:
            print("half-way", flush=True)
            sys.stdin.readline()

    sync(store, target, may_start=True, progress=progress)


def main(job, rounds, *place):
    # Small packs and early merges, so that a short run has many moments to be caught in.
    archive.MAX_SMALL_PACKS, packs.FULL_PACK_BYTES = 4, 3000
    archive.SMALL_PACK_BYTES = 1500
    store = Store.open()
    store.begin("expo")
    print("ready", flush=True)
    for _ in range(int(rounds)):
        globals()[job](store, *place)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except QuadConnectError as error:
        sys.exit(str(error))
