"""What the store's tests do again and again."""

from pathlib import Path

from storage.packs import KINDS
from storage.shelf import DAMAGED
from storage.sync import transfer
from storage.sync.scope import Scope
from storage.sync.targets import open_target
from tests.games import MINIMAX, PERSON, make_game

HOUR = 3_600_000


def sync(store, target, *, dry_run=False, **scope):
    return transfer.sync(store, str(target), Scope(**scope), may_start=True, dry_run=dry_run)


def play(live, moves):
    for move in moves:
        live.record(int(move) - 1, (PERSON, MINIMAX)[len(live.game.moves) % 2], 250)
    return live


def game_at(hour, **fields):
    return make_game("44", played_at=(hour * HOUR, hour * HOUR + 1), **fields)


def standings(store):
    return {game.id: (game.event, game.excluded) for game in store.games(include_excluded=True)}


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def shared_files(target):
    folders = [DAMAGED, "devices", *(kind.folder for kind in KINDS)]
    with open_target(target) as shared:
        return {name: shared.get(name) for folder in folders for name in shared.files(folder)}


def mentions(files, text):
    return any(text.encode() in data for data in files.values())


def game_packs(store):
    return sorted(store.home.glob("games/*/*.json"))
